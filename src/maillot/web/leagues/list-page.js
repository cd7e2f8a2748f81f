/** The way into leagues: what one is, and the player's own. */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/router.js";
import { dailyStage, myLeagues } from "./home.js";

const STEPS = [
  [t("Pick a tour"), t("Choose the game, the route, the bots and a calendar. Then share the link.")],
  [
    t("Ride when you like"),
    t("Everybody rides the day’s stage against the same bots. Nobody waits for anybody."),
  ],
  [t("Compare"), t("See friends as ghosts on your road, replay their rides, and climb the table.")],
];

/** @type {import("../lib/router.js").Page} */
export default async function leaguesPage({ signal }) {
  setTitle(t("Leagues"));
  const [daily, mine] = await Promise.all([dailyStage(), myLeagues(signal, Number.POSITIVE_INFINITY)]);
  return h(
    "div",
    { class: "page stack league-list" },
    h("h1", null, t("Leagues")),
    mine,
    daily,
    h(
      "ol",
      { class: "league-steps bare" },
      STEPS.map(([title, about]) => h("li", null, h("h2", null, title), h("p", null, about))),
    ),
  );
}
