/** Entering who passed a summit or a sprint, and whom each team names before the start. */
import { h } from "../lib/dom.js";
import { ordinal, t } from "../lib/i18n.js";
import { ridersUnder, toggled } from "./book.js";
import { riderPad } from "./pad.js";

/** @import { Column, Mark, Sheet } from "./book.js" */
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
    h("p", null, t("Tap riders as they reach it, the first one first. Points: {points:and}.", { points })),
    riderPad(page.before, (rider) => (order.includes(rider) ? ordinal(order.indexOf(rider) + 1) : ""), tap),
  ];
}

/** @param {Desk} desk @param {Column} column */
export function nomineeStep({ book, page, change }, column) {
  const { riders } = page.before;
  const named = ridersUnder(book.sheet, column);
  /** @param {number} rider */
  const tap = (rider) =>
    change((sheet) => {
      sheet[column.key] = toggled(named, rider).filter(
        (id) => id === rider || riders[id].seat !== riders[rider].seat,
      );
    });
  return [
    h("p", null, column.ask),
    riderPad(page.before, (rider) => (named.includes(rider) ? "✓" : ""), tap),
  ];
}
