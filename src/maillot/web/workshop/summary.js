/** What the rules make of the draft: its figures, its climbs and its faults. */
import { h } from "../lib/dom.js";
import { duration, plural } from "../lib/format.js";
import { causeOf } from "./fields.js";
import { lengthOf, spans } from "./road.js";
import { labelOf } from "./stage-form.js";

/** @import { Fault } from "../lib/api.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Draft } from "./draft.js" */

/**
 * Large figures under small names. One without a value is left out.
 * @param {[string, Child][]} figures
 */
export function figureList(figures) {
  const shown = figures.filter(([, value]) => value);
  return h(
    "dl",
    { class: "figures" },
    shown.map(([name, value]) => h("div", null, h("dt", null, name), h("dd", { class: "display" }, value))),
  );
}

/** @param {Draft} draft */
export function stageFigures({ course, road, game }) {
  return figureList([
    ["Length", plural(lengthOf(road), game.space_word)],
    ["Distance", course?.km && course.km !== course.length && `${course.km} km`],
    ["Kind", course && labelOf(course.kind)],
    ["Winner’s time", course?.winner_seconds ? duration(course.winner_seconds) : null],
    ["Average speed", course?.speed ? `${course.speed.toFixed(1)} km/h` : null],
    ["Time limit", course?.limit ? duration(course.limit) : null],
  ]);
}

/** @param {Draft} draft */
export function climbSheet({ course, game }) {
  if (!course?.summits.length) return h("p", { class: "muted" }, "No climbs yet. Paint one on the strip.");
  /** @type {(tag: "th" | "td", name: Child, ...figures: Child[]) => HTMLElement} */
  const row = (tag, name, ...figures) =>
    h(
      "tr",
      null,
      h(tag, null, name),
      figures.map((figure) => h(tag, { class: "number" }, figure)),
    );
  const rows = course.summits.map(({ name, at, length, category, points }) =>
    row("td", name, at, length, category || "–", points[0] ?? "–"),
  );
  return h(
    "table",
    { class: "sheet", "aria-label": "Climbs" },
    h("thead", null, row("th", "Climb", game.space_word, "Length", "Cat.", "Points")),
    h("tbody", null, rows),
  );
}

/** @param {Draft} draft */
export function realRoad({ real }) {
  if (!real) return null;
  const measured = `${real.km.toFixed(1)} km, with ${real.ascent.toLocaleString("en")} m of climbing`;
  return h("p", { class: "notice" }, `The line is the real road: ${measured}. ${real.notes.join(" ")}`);
}

/**
 * @param {Draft} draft
 * @param {(fault: Fault, section: number | null) => unknown} onVisit
 */
export function faultList({ faults, road, game }, onVisit) {
  if (!faults.length) return null;
  const where = spans(road);
  const items = faults.map((fault) => {
    const [, index, key] = /^road\[(\d+)\]\.?(.*)/.exec(fault.place) ?? [];
    const section = index === undefined ? null : Number(index);
    const span = section === null ? null : where[section];
    const place = span
      ? `${labelOf(key || "section")} at ${game.space_word} ${span.from}`
      : labelOf(fault.place || "stage");
    const visit = () => onVisit(fault, span ? section : null);
    return h(
      "li",
      null,
      h("button", { type: "button", class: "link", onclick: visit }, place),
      ": ",
      causeOf(fault),
    );
  });
  return h(
    "div",
    { class: "notice bad" },
    h("b", null, plural(faults.length, "fault")),
    h("ul", { class: "bare" }, items),
  );
}
