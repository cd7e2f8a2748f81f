/** The list of arrivals, with a box for each figure that the game asks of a rider. */
import { openDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { locale, t } from "../lib/i18n.js";
import { riderName } from "../results/names.js";
import { ridersUnder, toggled } from "./book.js";
import { numberBox } from "./number-box.js";
import { riderPad } from "./pad.js";

/** @import { Arrival, Column, Slip } from "./book.js" */
/** @import { Desk } from "./entry.js" */

/** A fault's cause is written to follow a file's name and line. @param {string} cause */
export const asSentence = (cause) => `${cause.charAt(0).toLocaleUpperCase(locale)}${cause.slice(1)}.`;

/** A column's question about one rider. @param {Column} column @param {string} name */
export const askAbout = ({ ask }, name) => ask.replaceAll(/\{rider[^}]*\}/g, () => name);

/** Those who were not out, in the order of crossing. Any whose round is missing come last. @param {Desk} desk */
export function finishersOf({ book, page }) {
  const finishers = book.sheet.arrivals.filter(({ out }) => !out);
  const when = (/** @type {Arrival} */ { round }) => round ?? Number.MAX_SAFE_INTEGER;
  return page.round.alone ? finishers : finishers.toSorted((one, other) => when(one) - when(other));
}

/** @param {Desk} desk @param {() => unknown} onRound */
export function arrivalList(desk, onRound) {
  const { round, columns, before } = desk.page;
  const arrivals = [...finishersOf(desk), ...desk.book.sheet.arrivals.filter(({ out }) => out)];
  if (arrivals.length === 0) return null;
  const own = columns.filter(({ kind }) => kind === "number" || kind === "riders");
  const rows = arrivals.flatMap((arrival, place) => {
    const { rider, out } = arrival;
    /** @param {string} key @param {string} column @param {(value: number | null) => unknown} write */
    function box(key, column, write) {
      const label = t("{column}, {rider}", { column, rider: before.riders[rider].name });
      const value = arrival[key];
      const input = numberBox(label, typeof value === "number" || value === null ? value : 0, write);
      Object.assign(input.dataset, { key: `${key}:${rider}`, entry: `${key}:${rider}` });
      return input;
    }
    const writeRound = (/** @type {number | null} */ value) => {
      desk.note(() => Object.assign(arrival, { round: value }));
      onRound();
    };
    const cells = own.map((column) => {
      if (out && !column.when_out) return null;
      if (column.kind === "riders") return ridersButton(desk, arrival, column);
      return box(column.key, column.label, (value) =>
        desk.note(() => Object.assign(arrival, { [column.key]: value ?? 0 })),
      );
    });
    const name = [riderName(before, rider), aheadButton(desk, arrival, arrivals[place - 1])];
    return [
      h(
        "tr",
        null,
        h("th", { scope: "row" }, h("div", { class: "score-who" }, name)),
        h(
          "td",
          null,
          out ? h("span", { class: "tag red" }, t("Out")) : box("round", round.label, writeRound),
        ),
        cells.map((cell) => h("td", null, cell)),
      ),
      h(
        "tr",
        { class: "score-slip", "data-slip": rider, hidden: true },
        h("td", { colspan: own.length + 2, id: `score-slip-${rider}` }),
      ),
    ];
  });
  const head = [t("Rider"), round.label, ...own.map(({ label }) => label)];
  return [
    h(
      "table",
      { class: "sheet score-arrivals" },
      h("caption", null, t("Arrivals")),
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          head.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h("tbody", null, rows),
    ),
    own.length > 0 && h("small", null, own.map(({ help }) => help).join(" ")),
  ];
}

/**
 * Shows each fault under its rider's row, and marks the box that holds it.
 * @param {Element} list
 * @param {Slip[]} slips
 * @param {Column[]} columns
 * @returns {Slip[]} those that belong to no row
 */
export function markSlips(list, slips, columns) {
  const inRow = (/** @type {Slip} */ { rider, key }) =>
    rider !== null && columns.find((column) => column.key === key)?.kind !== "group";
  for (const row of list.querySelectorAll("[data-slip]")) {
    const his = slips.filter((slip) => inRow(slip) && `${slip.rider}` === row.getAttribute("data-slip"));
    row.toggleAttribute("hidden", his.length === 0);
    row.children[0].textContent = his.map(({ cause }) => asSentence(cause)).join(" ");
  }
  for (const box of list.querySelectorAll("[data-entry]")) {
    const slip = slips.find(({ key, rider }) => box.getAttribute("data-entry") === `${key}:${rider}`);
    box.setAttribute("aria-invalid", `${Boolean(slip)}`);
    if (slip) box.setAttribute("aria-describedby", `score-slip-${slip.rider}`);
    else box.removeAttribute("aria-describedby");
  }
  return slips.filter((slip) => !inRow(slip));
}

/**
 * Swaps a rider with the one before him, where only the order of tapping parts them.
 * @param {Desk} desk
 * @param {Arrival} arrival
 * @param {Arrival | undefined} ahead
 */
function aheadButton({ page, change }, arrival, ahead) {
  if (!ahead || ahead.out !== arrival.out || (!arrival.out && ahead.round !== arrival.round)) return null;
  const onclick = () =>
    change(({ arrivals }) => {
      const [mine, his] = [arrivals.indexOf(arrival), arrivals.indexOf(ahead)];
      [arrivals[mine], arrivals[his]] = [ahead, arrival];
    });
  const label = t("Move {rider} up", { rider: page.before.riders[arrival.rider].name });
  const key = `up:${arrival.rider}`;
  return h(
    "button",
    { type: "button", class: "small quiet", "aria-label": label, title: label, "data-key": key, onclick },
    "↑",
  );
}

/** @param {Desk} desk @param {Arrival} arrival @param {Column} column */
function ridersButton({ page, change }, arrival, column) {
  const { name } = page.before.riders[arrival.rider];
  const pad = h("div");
  function draw() {
    const chosen = ridersUnder(arrival, column);
    /** @param {number} rider */
    const tap = (rider) => {
      if (rider !== arrival.rider)
        change(() => Object.assign(arrival, { [column.key]: toggled(chosen, rider) }));
      draw();
    };
    refill(
      pad,
      riderPad(page.before, (rider) => (chosen.includes(rider) ? "✓" : ""), tap),
    );
  }
  function ask() {
    draw();
    const dialog = openDialog(column.title, [
      h("p", null, askAbout(column, name)),
      pad,
      h("form", { method: "dialog", class: "row end" }, h("button", { class: "primary" }, t("Done"))),
    ]);
    // The list is drawn afresh at each tap, so the browser has lost the button to go back to.
    dialog.addEventListener("close", () => document.getElementById(id)?.focus());
  }
  const id = `score-${column.key}-${arrival.rider}`;
  const count = ridersUnder(arrival, column).length;
  const label = t("{column}, {rider}", { column: column.title, rider: name });
  return h(
    "button",
    { id, type: "button", class: "small", "aria-pressed": count > 0, "aria-label": label, onclick: ask },
    count || "+",
  );
}
