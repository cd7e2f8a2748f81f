/** What the rules make of the draft: its figures, its climbs and its faults. */

import { h } from "../lib/dom.js";
import { duration } from "../lib/format.js";
import { t, tNodes, tn } from "../lib/i18n.js";
import { causeOf } from "./fields.js";
import { noteList } from "./importing.js";
import { lengthOf, spaceOf, spans } from "./road.js";
import { labelOf, spaceWords, wordOf } from "./words.js";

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
    [t("Length"), spaceWords(game).count(lengthOf(road))],
    [t("Distance"), course?.km && course.km !== course.length && t("{km} km", { km: course.km })],
    [t("Kind"), course && wordOf(game, course.kind)],
    [t("Winner’s time"), course?.winner_seconds ? duration(course.winner_seconds) : null],
    [t("Average speed"), course?.speed ? t("{speed:.1f} km/h", { speed: course.speed }) : null],
    [t("Time limit"), course?.limit ? duration(course.limit) : null],
  ]);
}

/** @param {Draft} draft */
export function climbSheet({ course, game }) {
  if (!course?.summits.length) return h("p", { class: "muted" }, t("No climbs yet. Paint one on the strip."));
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
    { class: "sheet", "aria-label": t("Climbs") },
    h("thead", null, row("th", t("Climb"), spaceWords(game).title, t("Length"), t("Cat."), t("Points"))),
    h("tbody", null, rows),
  );
}

/** @param {Draft} draft */
export function realRoad({ real, warnings }) {
  if (!real && !warnings.length) return null;
  return h(
    "div",
    { class: "notice" },
    real && h("p", null, t("The line is the real road: {km:.1f} km, with {ascent} m of climbing.", real)),
    noteList([...(real?.notes ?? []), ...warnings]),
  );
}

/**
 * @param {Draft} draft
 * @param {(fault: Fault, section: number | null) => unknown} onVisit
 */
export function faultList({ faults, road, game, bounds }, onVisit) {
  if (!faults.length) return null;
  const where = spans(road);
  const items = faults.map((fault) => {
    const [, index, key] = /^road\[(\d+)\]\.?(.*)/.exec(fault.place) ?? [];
    const section = index === undefined ? null : Number(index);
    const span = section === null ? null : where[section];
    const place = span
      ? spaceWords(game).at(labelOf(key || "section"), spaceOf(key, span))
      : (bounds.settings[fault.place]?.label ?? labelOf(fault.place || "stage"));
    const visit = () => onVisit(fault, span ? section : null);
    const link = h("button", { type: "button", class: "link", onclick: visit }, place);
    return h("li", null, tNodes("{place}: {cause}", { place: link, cause: causeOf(fault) }));
  });
  return h(
    "div",
    { class: "notice bad" },
    h("b", null, tn("{n} fault", "{n} faults", faults.length)),
    h("ul", { class: "bare" }, items),
  );
}
