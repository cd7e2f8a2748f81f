/** Every classification of a game, a tab each. */
import { jersey } from "../board/art.js";
import { tabs } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { duration, gap } from "../lib/format.js";
import { number, t, tn } from "../lib/i18n.js";
import { pointsOf, riderName, SAME_TIME, statusWords, teamName } from "./names.js";
import { rankingSheet } from "./sheet.js";

/** @import { Classification, ClassificationRow, Standings } from "../types.js" */

/** A game that counts only the time lost has no figure for its leader. @param {number} seconds */
const bestTime = (seconds) => (seconds ? duration(seconds) : t("Best time"));

/** @type {Record<Classification["unit"], {heading: string, figure: (row: ClassificationRow) => string}>} */
const UNITS = {
  time: {
    heading: t("Time"),
    figure: (row) => (row.place === 1 ? bestTime(row.value) : gap(row.gap, SAME_TIME)),
  },
  points: { heading: t("Points"), figure: (row) => pointsOf(row.value) },
  average: { heading: t("Average place"), figure: (row) => number(row.value, 2) },
  wins: { heading: t("Wins"), figure: (row) => tn("{n} win", "{n} wins", row.value) },
};

/**
 * @param {Classification} classification
 * @param {ClassificationRow} row
 */
export function figureOf({ unit }, row) {
  return UNITS[unit].figure(row);
}

/**
 * @param {Standings} standings
 * @param {ClassificationRow} row
 */
export function nameOf(standings, { rider, seat }) {
  return rider === null ? teamName(standings.teams, seat) : riderName(standings, rider);
}

/**
 * @param {Standings} standings
 * @param {{mine?: number[], chosen?: string, onChoose?: (id: string) => unknown}} [options]
 */
export function classificationSheets(standings, { mine = [], ...choice } = {}) {
  if (!standings.stages.some((stage) => stage.counts)) {
    return h("p", { class: "muted" }, t("The classifications open after the first stage."));
  }
  const pages = standings.classifications.map((classification) => ({
    id: classification.id,
    label: [
      classification.jersey && h("span", { "aria-hidden": true }, jersey(classification.jersey)),
      classification.title,
    ],
    draw: () => [classificationSheet(standings, classification, mine), abandons(standings)],
  }));
  return h("div", { class: "classifications" }, tabs(t("Classifications"), pages, choice));
}

/**
 * @param {Standings} standings
 * @param {Classification} classification
 * @param {number[]} mine
 */
function classificationSheet(standings, classification, mine) {
  const { title, unit, of, rows } = classification;
  if (rows.length === 0) return h("p", { class: "muted" }, t("Nobody is classified."));
  return rankingSheet(
    title,
    [of === "teams" ? t("Team") : t("Rider"), UNITS[unit].heading],
    rows.map((row) => ({
      place: row.place,
      name: nameOf(standings, row),
      figures: [figureOf(classification, row)],
      mine: mine.includes(row.seat),
    })),
  );
}

/** @param {Standings} standings */
function abandons(standings) {
  const gone = standings.riders.flatMap(({ name, out }) =>
    out ? `${name} (${statusWords(standings, out)})` : [],
  );
  return (
    gone.length > 0 && h("p", { class: "footnote" }, t("Out of the race: {riders:and}.", { riders: gone }))
  );
}
