/** Leagues on the front page: the daily stage in one click, and the player's own leagues. */
import { get, post } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { h, loadStyles } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t, tn } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { canRide, ride, rideButton } from "./actions.js";
import { coming, OWN_ZONE } from "./times.js";
import { membersOf, progress } from "./words.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Listing } from "./shapes.js" */

loadStyles(import.meta.resolve("./cards.css"));

const FINISHED_AT_HOME = 2;

export async function dailyStage() {
  const { games } = await catalogue();
  return h(
    "section",
    { class: "daily-stage", "aria-label": t("Daily stage") },
    h(
      "div",
      null,
      h("h2", null, t("Daily stage")),
      h(
        "p",
        null,
        t(
          "A tour at a stage a day, five minutes each. Ride alone, or start a league with any number of friends.",
        ),
      ),
    ),
    h(
      "div",
      { class: "row" },
      games.map((game) =>
        h(
          "button",
          { type: "button", class: "primary", onclick: whileBusy(() => rideToday(game)) },
          t("Today’s stage: {game}", { game: game.title }),
        ),
      ),
      h("a", { class: "button", href: "/leagues/new" }, t("Start a league")),
    ),
  );
}

/** Once today's stage is ridden, this leads to its result. @param {Game} game */
async function rideToday(game) {
  const { id, me, stages, now } = await post("/api/leagues/daily", { game: game.id, zone: OWN_ZONE });
  const today = stages.findIndex(({ closes }) => closes === null || closes > now);
  if (me && canRide(me.next)) await ride(id, me.next.stage);
  else if (me?.next.errand === "settling") await ride(id, today);
  else navigate(`/league/${id}`);
}

/**
 * @param {AbortSignal} signal
 * @param {number} [finished] the most to show of those that are over
 */
export async function myLeagues(signal, finished = FINISHED_AT_HOME) {
  const [{ leagues, now }, { games }] = await Promise.all([get("/api/leagues", { signal }), catalogue()]);
  if (leagues.length === 0) return null;
  const running = leagues.filter(({ status }) => status !== "over");
  const shown = [
    ...running.toSorted((one, other) => Number(canRide(other.next)) - Number(canRide(one.next))),
    ...leagues.filter(({ status }) => status === "over").slice(0, finished),
  ];
  const titleOf = (/** @type {string} */ game) => games.find(({ id }) => id === game)?.title;
  return h(
    "section",
    { class: "stack" },
    h("h2", { class: "ruled" }, t("Your leagues")),
    h(
      "ul",
      { class: "league-cards bare" },
      shown.map((league) => card(league, titleOf(league.game), now)),
    ),
  );
}

/**
 * @param {Listing} league
 * @param {string | undefined} game
 * @param {number} now
 */
function card(league, game, now) {
  const { id, name, members, place, next, unread, stages } = league;
  const company =
    place && members > 1 ? t("{place:ordinal} of {count}", { place, count: members }) : membersOf(members);
  return h(
    "li",
    { class: canRide(next) && "waiting" },
    h(
      "a",
      { href: `/league/${id}` },
      h("span", { class: "display" }, h("bdi", null, name)),
      h("small", null, [game, company].join(" · ")),
      next.errand !== "done" && h("span", null, `${progress(league, next.stage, stages)} · ${next.name}`),
      h("small", null, whatNext(league, now)),
      unread > 0 && h("span", { class: "tag blue" }, tn("{n} new message", "{n} new messages", unread)),
    ),
    canRide(next) && rideButton(league, next, "primary small"),
  );
}

/**
 * @param {Listing} league
 * @param {number} now
 */
function whatNext({ status, next: { errand, until } }, now) {
  if (status === "over") return t("This league is over.");
  if (errand === "done") return t("You have ridden every stage.");
  if (errand === "settling") return t("A bot is riding the stages that you missed.");
  if (until === null) return t("Ride whenever you like.");
  const when = coming(until, now);
  if (errand === "resume") return t("Finish by {when}", { when });
  return errand === "wait" ? t("Opens {when}", { when }) : t("Closes {when}", { when });
}
