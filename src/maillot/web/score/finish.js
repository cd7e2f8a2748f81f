/** Entering the arrivals: tap riders as they cross the line, then add what the game needs to know of each. */
import { h, refill } from "../lib/dom.js";
import { ordinal, t } from "../lib/i18n.js";
import { arrivalList, finishersOf } from "./arrivals.js";
import { numberBox } from "./number-box.js";
import { riderPad } from "./pad.js";

/** @import { Arrival, Sheet } from "./book.js" */
/** @import { Desk } from "./entry.js" */

/** @typedef {{round: number | null, out: boolean}} Stroke What a tap writes. */

/**
 * @typedef {object} Pen
 * @property {Stroke} next
 * @property {Map<number, {arrival: Arrival, index: number, stroke: Stroke}>} aside Riders who were tapped off.
 * @property {number | null} last The rider who was tapped last.
 */

/** @param {Sheet} sheet @returns {Pen} */
export const penFor = ({ arrivals }) => ({
  next: { round: Math.max(1, ...arrivals.map(({ round }) => round ?? 0)), out: false },
  aside: new Map(),
  last: null,
});

/**
 * A rider who is tapped off and on again keeps his figures, and his round unless the pen has moved.
 * If nobody was tapped in between, he keeps his place too.
 * @param {Sheet} sheet
 * @param {Pen} pen
 * @param {number} rider
 */
function tap({ arrivals }, pen, rider) {
  const index = arrivals.findIndex((arrival) => arrival.rider === rider);
  const was = pen.aside.get(rider);
  if (index >= 0) {
    pen.aside.set(rider, { arrival: arrivals.splice(index, 1)[0], index, stroke: pen.next });
  } else if (was?.stroke === pen.next) {
    arrivals.splice(pen.last === rider ? was.index : arrivals.length, 0, was.arrival);
  } else {
    arrivals.push({ ...was?.arrival, rider, ...pen.next });
  }
  pen.last = rider;
}

/** @param {Desk} desk @param {Pen} pen */
export function finishStep(desk, pen) {
  const { book, page, change } = desk;
  const pad = h("div");
  /** @param {number} rider */
  function markOf(rider) {
    const arrival = book.sheet.arrivals.find((each) => each.rider === rider);
    if (!arrival) return "";
    if (arrival.out) return t("Out");
    if (page.round.alone) return `${arrival.round ?? "?"}`;
    return arrival.round === null ? "?" : ordinal(finishersOf(desk).indexOf(arrival) + 1);
  }
  const onTap = (/** @type {number} */ rider) => change((sheet) => tap(sheet, pen, rider));
  const drawPad = () => refill(pad, riderPad(page.before, markOf, onTap));
  drawPad();
  return [h("p", null, page.round.ask), penControls(desk, pen), pad, arrivalList(desk, drawPad)];
}

/** @param {Desk} desk @param {Pen} pen */
function penControls({ page, redraw }, pen) {
  const { label, next } = page.round;
  const out = page.columns.find(({ kind }) => kind === "out");
  /** @param {string} key @param {string} text @param {number} step @param {object} more */
  function button(key, text, step, more) {
    const onclick = () => {
      pen.next = { round: Math.max(1, (pen.next.round ?? 0) + step), out: key === "out" && !pen.next.out };
      redraw();
    };
    return h("button", { type: "button", "data-key": key, onclick, ...more }, text);
  }
  const box = numberBox(label, pen.next.round, (round) => {
    pen.next = { ...pen.next, round };
  });
  return h(
    "div",
    { class: "score-pen" },
    h("label", { class: "display" }, label, box),
    button("earlier", "−", -1, { "aria-label": t("{count}: one less", { count: label }) }),
    button("later", next, 1, { class: "score-next" }),
    out &&
      button("out", out.label, 0, {
        "aria-pressed": pen.next.out,
        title: t("Tap riders who did not finish"),
      }),
  );
}
