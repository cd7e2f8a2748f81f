/** Every classification of a game, a tab each. */
import { jersey } from "../board/art.js";
import { tabs } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { duration, gap, plural } from "../lib/format.js";
import { riderName, SAME_TIME, statusWords, teamName } from "./names.js";
import { rankingSheet } from "./sheet.js";

/** @import { Classification, ClassificationRow, Standings } from "../types.js" */

/** A game that counts only the time lost has no figure for its leader. @param {number} seconds */
const bestTime = (seconds) => (seconds ? duration(seconds) : "Best time");

/** @type {Record<Classification["unit"], {heading: string, figure: (row: ClassificationRow) => string}>} */
const UNITS = {
  time: {
    heading: "Time",
    figure: (row) => (row.place === 1 ? bestTime(row.value) : gap(row.gap, SAME_TIME)),
  },
  points: { heading: "Points", figure: (row) => plural(row.value, "pt") },
  average: { heading: "Average place", figure: (row) => row.value.toFixed(2) },
  wins: { heading: "Wins", figure: (row) => plural(row.value, "win") },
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
    return h("p", { class: "muted" }, "The classifications open after the first stage.");
  }
  const pages = standings.classifications.map((classification) => ({
    id: classification.id,
    label: [
      classification.jersey && h("span", { "aria-hidden": true }, jersey(classification.jersey)),
      classification.title,
    ],
    draw: () => [classificationSheet(standings, classification, mine), abandons(standings)],
  }));
  return h("div", { class: "classifications" }, tabs("Classifications", pages, choice));
}

/**
 * @param {Standings} standings
 * @param {Classification} classification
 * @param {number[]} mine
 */
function classificationSheet(standings, classification, mine) {
  const { title, unit, of, rows } = classification;
  if (rows.length === 0) return h("p", { class: "muted" }, "Nobody is classified.");
  return rankingSheet(
    title,
    [of === "teams" ? "Team" : "Rider", UNITS[unit].heading],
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
  const gone = standings.riders.flatMap(({ name, out }) => (out ? `${name} (${statusWords(out)})` : []));
  return gone.length > 0 && h("p", { class: "footnote" }, `Out of the race: ${gone.join(", ")}.`);
}
