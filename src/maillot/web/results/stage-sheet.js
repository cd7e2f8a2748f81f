/** One stage's placings, and who scored at its summits and sprints. */
import { gameOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { duration, gap } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { pointsOf, riderName, SAME_TIME, statusWords } from "./names.js";
import { rankingSheet } from "./sheet.js";

/** @import { Placing, StageResult, Standings } from "../types.js" */

/**
 * @param {Standings} standings
 * @param {number} index
 * @param {{mine?: number[]}} [options]
 */
export function stageSheet(standings, index, { mine = [] } = {}) {
  const { name, placings, summits, sprints } = standings.stages[index];
  const climbed = placings.some((placing) => placing.mountain_points > 0);
  const scored = placings.some((placing) => placing.points > 0);
  const rows = placings.map((placing) => ({
    place: placing.place,
    name: [riderName(standings, placing.rider), remarks(standings, placing)],
    figures: [
      timeOf(placing),
      ...(scored ? [placing.points || ""] : []),
      ...(climbed ? [placing.mountain_points || ""] : []),
    ],
    mine: mine.includes(standings.riders[placing.rider].seat),
  }));
  const headings = [t("Rider"), t("Time"), ...(scored ? [t("Pts")] : []), ...(climbed ? [t("Climbs")] : [])];
  return h(
    "div",
    { class: "stack" },
    rankingSheet(t("Result of {stage}", { stage: name }), headings, rows),
    passings(standings, t("Summit"), summits),
    passings(standings, t("Sprint"), sprints),
  );
}

/** The winner's time, where the game has one, and everybody else's gap. @param {Placing} placing */
export function timeOf({ place, seconds, gap: behind }) {
  if (behind === null) return "–";
  if (place === 1) return seconds ? duration(seconds) : t("Winner");
  return gap(behind, SAME_TIME);
}

/**
 * @param {Standings} standings
 * @param {Placing} placing
 */
function remarks(standings, placing) {
  return [
    placing.status !== "finished" && h("span", { class: "tag red" }, statusWords(standings, placing.status)),
    gameOf(standings.game).results.remarks(placing),
  ];
}

/**
 * @param {Standings} standings
 * @param {string} kind
 * @param {StageResult["summits"]} marks
 */
function passings(standings, kind, marks) {
  return marks
    .filter(({ riders }) => riders.length > 0)
    .map(({ name, riders, points }) => {
      const rows = riders.map((rider, rank) => ({
        place: rank + 1,
        name: riderName(standings, rider),
        figures: [pointsOf(points[rank])],
      }));
      return h(
        "details",
        { class: "passing" },
        h(
          "summary",
          null,
          h("span", { class: "tag" }, kind),
          ` ${name} `,
          h("small", null, standings.riders[riders[0]].name),
        ),
        rankingSheet(name, [t("Rider"), t("Points")], rows),
      );
    });
}
