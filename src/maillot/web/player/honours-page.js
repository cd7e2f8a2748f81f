/** /honours: the player's wins and jerseys, and the bots that they have beaten. */
import { JERSEY_NAMES, jersey } from "../board/art.js";
import { get } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { h, loadStyles, refill } from "../lib/dom.js";
import { attempt, whileBusy } from "../lib/failure.js";
import { locale, number, t, tn } from "../lib/i18n.js";
import { editionName } from "../lib/options.js";
import { player } from "../lib/player.js";
import { setTitle } from "../lib/router.js";
import { botLabel } from "../table/bots.js";

/** @import { Catalogue, Game } from "../lib/catalogue.js" */
/** @import { Jersey, Schemas } from "../types.js" */
/** @typedef {Schemas["HonoursView"]} Honours */

loadStyles(import.meta.resolve("./player.css"));

const PAGE = 20;
const DAY = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const JERSEYS = /** @type {Jersey[]} */ (["yellow", "green", "polka_dot", "white"]);

/** @type {import("../lib/router.js").Page} */
export default async function honoursPage({ signal }) {
  setTitle(t("Your honours"));
  const offer = await catalogue();
  const page = h("div", { class: "page narrow stack player" });
  let limit = PAGE;

  async function refresh() {
    const honours = await get(`/api/me/honours?limit=${limit}`, { signal });
    const more = whileBusy(() => {
      limit += 5 * PAGE;
      return refresh();
    });
    const { name, team } = player();
    const races = honours.races.map((race) => raceRow(race, offer.games));
    refill(
      page,
      h(
        "div",
        { class: "stack" },
        h(
          "div",
          null,
          (name || team) && h("p", { class: "eyebrow" }, [name, team].filter(Boolean).join(" · ")),
          h("h1", null, t("Your honours")),
        ),
        honours.pending > 0 && h("p", { class: "notice", role: "status" }, t("Counting your earlier races…")),
        totals(honours),
      ),
      part(t("Jerseys won"), jerseys(honours)),
      part(t("Bots beaten"), ladder(honours, offer)),
      part(t("Your wins"), [
        races.length > 0 ? h("ul", { class: "player-list bare" }, races) : nothingYet(),
        honours.more &&
          h("p", null, h("button", { type: "button", id: "more", onclick: more }, t("Show more"))),
        h("small", null, t("Practice races, and races in which you took a move back, do not count.")),
      ]),
    );
    if (honours.pending > 0) attempt(refresh);
  }

  await refresh();
  return page;
}

/** @param {string} title @param {import("../lib/dom.js").Child} body */
const part = (title, body) => h("section", { class: "stack" }, h("h2", { class: "ruled" }, title), body);

const nothingYet = () =>
  h(
    "div",
    { class: "row spread" },
    h("p", null, t("None yet. The road is waiting.")),
    h("a", { class: "button primary", href: "/new" }, t("New race")),
  );

/** @param {Honours} honours */
function totals({ tours, one_day_races, stages, finished }) {
  /** @param {string} label @param {number} count */
  const figure = (label, count) =>
    h("div", null, h("dt", null, label), h("dd", { class: "display" }, number(count)));
  return h(
    "dl",
    { class: "panel honours-totals" },
    figure(t("Tours won"), tours),
    figure(t("Stages won"), stages),
    figure(t("One-day races won"), one_day_races),
    figure(t("Races finished"), finished),
  );
}

/** @param {Honours} honours */
function jerseys(honours) {
  const shirts = JERSEYS.map((kind) => {
    const count = honours.jerseys[kind] ?? 0;
    return h(
      "li",
      { class: count === 0 && "unwon" },
      h("span", { "aria-hidden": true }, jersey(kind)),
      h("strong", null, JERSEY_NAMES[kind]),
      h("small", null, count > 0 ? tn("{n} win", "{n} wins", count) : t("Not yet")),
    );
  });
  return h("ul", { class: "honours-jerseys bare" }, shirts);
}

/** @param {Honours} honours @param {Catalogue} offer */
function ladder({ beaten }, { games, bots }) {
  /** @param {string} bot @param {Game} game */
  function cell(bot, game) {
    const level = beaten.find((each) => each.bot === bot && each.game === game.id);
    if (!level) return h("td", { class: "muted" }, t("Not yet"));
    const tag = h("span", { class: "tag yellow" }, tn("{n} win", "{n} wins", level.times));
    return h(
      "td",
      null,
      tag,
      h("small", null, t("First on {date}", { date: DAY.format(level.first * 1000) })),
    );
  }
  const head = [t("Level"), ...games.map(({ title }) => title)].map((title) =>
    h("th", { scope: "col" }, title),
  );
  const rows = bots.map(({ name }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, botLabel(name)),
      games.map((game) => cell(name, game)),
    ),
  );
  return [
    h(
      "table",
      { class: "sheet honours-ladder" },
      h("thead", null, h("tr", null, head)),
      h("tbody", null, rows),
    ),
    h("small", null, t("To beat a level, win a race against it with one team that you ride yourself.")),
  ];
}

/** @param {Honours["races"][number]} race @param {Game[]} games */
function raceRow(race, games) {
  const { title, winner } = race;
  const facts = [
    games.find(({ id }) => id === race.game)?.title,
    editionName(race.edition),
    race.team,
    DAY.format(race.at * 1000),
    !race.over && t("not finished"),
    race.by_bot && t("ridden by a bot"),
  ];
  const shirts = race.jerseys.flatMap(({ jersey: won, rider }) =>
    JERSEYS.filter((kind) => kind === won).map((kind) =>
      h("span", { class: "honours-shirt" }, jersey(kind), rider),
    ),
  );
  const stages = race.stage_wins.map(({ name, rider }) => t("{stage} ({rider})", { stage: name, rider }));
  return h(
    "li",
    null,
    h(
      "div",
      null,
      h("h3", null, race.table ? h("a", { href: `/table/${race.table}` }, title) : title),
      winner && h("p", null, t("Won by {winner}", { winner })),
      shirts.length > 0 && h("p", { class: "row" }, shirts),
      stages.length > 0 &&
        h("p", null, tn("{n} stage: {stages:and}", "{n} stages: {stages:and}", stages.length, { stages })),
      h("small", null, facts.filter(Boolean).join(" · ")),
    ),
  );
}
