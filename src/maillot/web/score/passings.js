/** Entering who passed a summit or a sprint, and who rides for the white jersey. */
import { h } from "../lib/dom.js";
import { listed, ordinal } from "../lib/format.js";
import { toggled } from "./book.js";
import { riderPad } from "./pad.js";

/** @import { Mark, Sheet } from "./book.js" */
/** @import { Desk } from "./entry.js" */

/** @param {Sheet} sheet @param {Mark} mark */
export const orderAt = (sheet, { kind, index }) => sheet[`${kind}s`][index] ?? [];

/** @param {Desk} desk @param {Mark} mark */
export function passingStep({ book, page, change }, mark) {
  const order = orderAt(book.sheet, mark);
  const { kind, index, points } = mark;
  /** @param {number} rider */
  const tap = (rider) =>
    change((sheet) => {
      const orders = sheet[`${kind}s`];
      while (orders.length < index) orders.push([]);
      orders[index] = toggled(order, rider);
    });
  return [
    h("p", null, `Tap riders as they reach it, the first one first. Points: ${listed(points.map(String))}.`),
    riderPad(page.before, (rider) => (order.includes(rider) ? ordinal(order.indexOf(rider) + 1) : ""), tap),
  ];
}

/** @param {Desk} desk */
export function whiteStep({ book, page, change }) {
  const { riders } = page.before;
  const named = book.sheet.white ?? [];
  /** @param {number} rider */
  const tap = (rider) =>
    change((sheet) => {
      sheet.white = toggled(named, rider).filter(
        (id) => id === rider || riders[id].seat !== riders[rider].seat,
      );
    });
  return [
    h("p", null, "Tap the rider whom each team names for the white jersey."),
    riderPad(page.before, (rider) => (named.includes(rider) ? "White" : ""), tap),
  ];
}
