/** Entering the arrivals: tap riders as they cross the line, then add what the game needs to know of each. */
import { openDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { ordinal, sentence } from "../lib/format.js";
import { riderName } from "../results/names.js";
import { toggled } from "./book.js";
import { numberBox } from "./number-box.js";
import { riderPad } from "./pad.js";

/** @import { Arrival, Sheet } from "./book.js" */
/** @import { Desk } from "./entry.js" */

/** @typedef {{round: number, out: boolean}} Pen What the next tap writes. */

/** @param {Sheet} sheet @returns {Pen} */
export const penFor = ({ arrivals }) => ({
  round: Math.max(1, ...arrivals.map(({ round }) => round)),
  out: false,
});

/** @param {Desk} desk @param {Pen} pen */
export function finishStep(desk, pen) {
  const { book, page, change } = desk;
  const { arrivals } = book.sheet;
  const finishers = arrivals.filter(({ out }) => !out).toSorted((one, other) => one.round - other.round);
  /** @param {number} rider */
  function markOf(rider) {
    const place = finishers.findIndex((arrival) => arrival.rider === rider) + 1;
    if (place) return ordinal(place);
    return arrivals.some((arrival) => arrival.rider === rider) ? "Out" : "";
  }
  /** @param {number} rider */
  const tap = (rider) =>
    change((sheet) => {
      const others = sheet.arrivals.filter((arrival) => arrival.rider !== rider);
      sheet.arrivals = markOf(rider) ? others : [...others, { rider, ...pen }];
    });
  const advice = desk.isTrial
    ? "Set a rider's throws, then tap him."
    : `Tap riders as they cross the line. Only the differences between ${desk.game.round_word}s count.`;
  return [
    h("p", null, advice),
    penControls(desk, pen),
    riderPad(page.before, markOf, tap),
    arrivals.length > 0 && arrivalList(desk, [...finishers, ...arrivals.filter(({ out }) => out)]),
  ];
}

/** @param {Desk} desk */
const roundWord = ({ game, isTrial }) => (isTrial ? "throws" : game.round_word);

/** @param {Desk} desk @param {Pen} pen */
function penControls(desk, pen) {
  const word = roundWord(desk);
  /** @param {string} key @param {string} text @param {Partial<Pen>} changes @param {object} more */
  function button(key, text, changes, more) {
    const onclick = () => {
      Object.assign(pen, { round: Math.max(1, pen.round + (changes.round ?? 0)), out: changes.out ?? false });
      desk.redraw();
    };
    return h("button", { type: "button", "data-key": key, onclick, ...more }, text);
  }
  const box = numberBox(sentence(word), pen.round, (round) => Object.assign(pen, { round: round ?? 1 }));
  return h(
    "div",
    { class: "score-pen" },
    h("label", { class: "display" }, sentence(word), box),
    button("earlier", "−", { round: -1 }, { "aria-label": `${sentence(word)}: one less` }),
    button("later", desk.isTrial ? "+" : `Next ${word}`, { round: 1 }, { class: "score-next" }),
    desk.page.keys.includes("out") &&
      button(
        "out",
        "Out",
        { out: !pen.out },
        { "aria-pressed": pen.out, title: "Tap riders who did not finish" },
      ),
  );
}

/** @param {Desk} desk @param {Arrival[]} arrivals */
function arrivalList(desk, arrivals) {
  const { keys, before } = desk.page;
  /** @type {["round" | "beyond" | "cards", string, string][]} */
  const possible = [
    ["round", sentence(roundWord(desk)), ""],
    ["beyond", "Beyond", `${desk.game.space_word}s past the line`],
    ["cards", "Cards", "sprint and escape cards played"],
  ];
  const columns = possible.filter(([key]) => key === "round" || keys.includes(key));
  const rows = arrivals.map((arrival) => {
    const { name } = before.riders[arrival.rider];
    const cells = columns.map(([key, heading]) => {
      if (arrival.out && key !== "cards") return key === "round" && h("span", { class: "tag red" }, "Out");
      const write = (/** @type {number | null} */ value) =>
        desk.note(() => Object.assign(arrival, { [key]: value ?? 0 }));
      return numberBox(`${heading}, ${name}`, arrival[key] ?? 0, write);
    });
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, riderName(before, arrival.rider)),
      cells.map((cell) => h("td", null, cell)),
      keys.includes("with") && h("td", null, !arrival.out && zoneButton(desk, arrival)),
    );
  });
  const headings = [
    "Rider",
    ...columns.map(([, heading]) => heading),
    ...(keys.includes("with") ? ["Zone"] : []),
  ];
  const legend = columns.flatMap(([, heading, meaning]) => (meaning ? `${heading}: ${meaning}.` : []));
  if (keys.includes("with")) legend.push("Zone: a fall or puncture in the protective zone.");
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  return [
    h(
      "table",
      { class: "sheet score-arrivals" },
      h("caption", null, "Arrivals"),
      h("thead", null, h("tr", null, head)),
      h("tbody", null, rows),
    ),
    legend.length > 0 && h("small", null, legend.join(" ")),
  ];
}

/** @param {Desk} desk @param {Arrival} arrival */
function zoneButton({ page, change }, arrival) {
  const { name } = page.before.riders[arrival.rider];
  const pad = h("div");
  function draw() {
    const near = arrival.with ?? [];
    /** @param {number} rider */
    const tap = (rider) => {
      if (rider !== arrival.rider) change(() => Object.assign(arrival, { with: toggled(near, rider) }));
      draw();
    };
    refill(
      pad,
      riderPad(page.before, (rider) => (near.includes(rider) ? "Near" : ""), tap),
    );
  }
  function ask() {
    draw();
    const dialog = openDialog("Mishap in the zone", [
      h("p", null, `Tap the riders who were near ${name} when that round began. He may be given their time.`),
      h("small", null, "After more than one mishap, tap the group that finished best."),
      pad,
      h("form", { method: "dialog", class: "row end" }, h("button", { class: "primary" }, "Done")),
    ]);
    // The list is drawn afresh at each tap, so the browser has lost the button to go back to.
    dialog.addEventListener("close", () => document.getElementById(id)?.focus());
  }
  const id = `score-zone-${arrival.rider}`;
  const count = arrival.with?.length ?? 0;
  const attributes = { id, type: "button", class: "small", "aria-pressed": count > 0, onclick: ask };
  return h("button", { ...attributes, "aria-label": `Mishap in the zone, ${name}` }, count || "+");
}
