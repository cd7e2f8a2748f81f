/** Riders and teams as the result sheets name them. */
import { teamBadge } from "../board/art.js";
import { gameOf } from "../games/index.js";
import { h, loadStyles } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";

/** @import { Standings } from "../types.js" */

loadStyles(import.meta.resolve("./sheets.css"));

export const SAME_TIME = t("Same time");

/**
 * A rider's bib in his team's colours, his name and, where there is room, his team.
 * @param {Standings} standings
 * @param {number} id
 */
export function riderName(standings, id) {
  const { seat, bib, name } = standings.riders[id];
  return h(
    "span",
    { class: "entrant" },
    teamBadge(seat, bib),
    h("span", null, h("bdi", null, name), " ", h("small", { class: "entrant-team" }, standings.teams[seat])),
  );
}

/**
 * @param {string[]} teams
 * @param {number} seat
 */
export function teamName(teams, seat) {
  return h("span", { class: "entrant" }, teamBadge(seat), h("bdi", null, teams[seat]));
}

/**
 * Why a rider did not finish as usual.
 * @param {Standings} standings
 * @param {string} status
 */
export function statusWords({ game }, status) {
  return gameOf(game).words.statuses[status] ?? t("did not finish");
}

/** @param {number} points */
export const pointsOf = (points) => tn("{n} pt", "{n} pts", points);
