/** The podium of a stage or of the whole game, and the leader of each classification. */
import { jersey } from "../board/art.js";
import { gameOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { figureOf, nameOf } from "./classifications.js";
import { podium } from "./podium.js";
import { timeOf } from "./stage-sheet.js";

/** @import { Standings } from "../types.js" */

/**
 * @param {Standings} standings
 * @param {number} index
 */
export function stagePodium(standings, index) {
  const { name, counts, placings } = standings.stages[index];
  const best = placings
    .filter(({ place }) => place !== null)
    .map((placing) => ({
      rider: placing.rider,
      figure: timeOf(placing),
      jersey: !counts && placing.place === 1 ? gameOf(standings.game).results.champion : null,
    }));
  return podium(standings, name, best);
}

/** The classification that decides the game, each rider in the first jersey that he has won. @param {Standings} standings */
export function finalPodium(standings) {
  const [overall] = standings.classifications;
  const best = overall.rows.map((row) => ({
    rider: Number(row.rider),
    figure: figureOf(overall, row),
    jersey: standings.classifications.find(({ jersey, rows }) => jersey && rows[0]?.rider === row.rider)
      ?.jersey,
  }));
  return podium(standings, standings.title, best);
}

/** @param {Standings} standings */
export function leaders(standings) {
  const cards = standings.classifications
    .filter(({ rows, unit }) => rows.length > 0 && (unit === "time" || unit === "points"))
    .map((classification) => {
      const [first] = classification.rows;
      return h(
        "li",
        null,
        classification.jersey && jersey(classification.jersey),
        h("div", null, h("small", { class: "display" }, classification.title), nameOf(standings, first)),
      );
    });
  return (
    cards.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h3", { class: "ruled" }, standings.over ? t("Honours") : t("Leaders")),
      h("ul", { class: "leaders bare" }, cards),
    )
  );
}
