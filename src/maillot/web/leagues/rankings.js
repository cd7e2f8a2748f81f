/** The league's table with its other classifications, and the ranking by skill. */
import { jersey } from "../board/art.js";
import { get } from "../lib/api.js";
import { tabs } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t, tc, tn } from "../lib/i18n.js";
import { rankingSheet } from "../results/sheet.js";
import { NONE, OUT, UNITS } from "./words.js";

/** @import { Jersey } from "../types.js" */
/** @import { League, Ranking } from "./shapes.js" */

/** @type {Record<string, string>} */
const ABOUT = {
  time: t("Each member’s best time against the best bot’s. A minus is ahead of it."),
  points: t("The points of each member’s best rider."),
  average: t("The average place of each member’s best rider."),
  wins: t("The wins of each member’s team."),
  skill: t(
    "The coach’s mark out of 100 for the member’s own choices, averaged over their stages. A bot’s ride earns 0.",
  ),
};

/**
 * @param {League} league
 * @param {{chosen?: string, onChoose?: (id: string) => unknown}} choice
 */
export function classifications(league, choice) {
  const pages = league.rankings
    .filter(({ unit }) => unit !== "skill")
    .map((ranking) => ({
      id: ranking.id,
      label: [ranking.jersey && h("span", { "aria-hidden": true }, shirt(ranking)), ranking.title],
      draw: () => listed(league, ranking),
    }));
  return [
    h("h2", null, tc("league", "The table")),
    h("div", { class: "classifications" }, tabs(t("Classifications"), pages, choice)),
  ];
}

/** @param {League} league */
export function skillRanking(league) {
  return [h("h2", null, t("Skill")), h("div", null, listed(league, league.rankings[1]))];
}

/** @param {Ranking} ranking */
const shirt = (ranking) => jersey(/** @type {Jersey} */ (ranking.jersey));

/**
 * @param {League} league
 * @param {Ranking} ranking
 */
function listed(league, ranking) {
  const { id, title, count, rows, unit } = ranking;
  const showAll = whileBusy(async () => {
    openDialog(title, sheet(league, await get(`/api/leagues/${league.id}/rankings/${id}`)));
  });
  const all = t("Show all {count}", { count });
  return [
    rows.length > 0 ? sheet(league, ranking) : h("p", { class: "muted" }, t("Nobody is ranked yet.")),
    count > rows.length &&
      h(
        "button",
        { type: "button", class: "small league-more", "data-key": `all:${id}`, onclick: showAll },
        all,
      ),
    h("p", { class: "footnote" }, ABOUT[unit]),
  ];
}

/**
 * @param {League} league
 * @param {Ranking} ranking
 */
function sheet(league, ranking) {
  const { heading, figure } = UNITS[ranking.unit];
  const decides = ranking.id === league.rankings[0].id;
  const rows = ranking.rows.map(({ place, member, name, team, value, ridden, by_bot: byBot, out }) => ({
    place,
    mine: member === league.me?.number,
    name: h(
      "span",
      { class: "league-name" },
      place === 1 && value !== null && ranking.jersey && shirt(ranking),
      h("bdi", null, name),
      decides && team !== name && h("small", { class: "entrant-team" }, h("bdi", null, team)),
      decides && byBot > 0 && h("span", { class: "tag" }, tn("{n} by bot", "{n} by bot", byBot)),
    ),
    figures: [...(decides ? [ridden] : []), value === null ? (out ? OUT : NONE) : figure(value)],
  }));
  const ridden = league.format === "classics" ? t("Races") : t("Stages");
  return rankingSheet(ranking.title, [t("Member"), ...(decides ? [ridden] : []), heading], rows);
}
