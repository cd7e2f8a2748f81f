/** The front page: a poster, a way into each game, and the player's own races and leagues. */

import { poster } from "../board/poster.js";
import { dailyStage, myLeagues } from "../leagues/home.js";
import { catalogue } from "../lib/catalogue.js";
import { h, loadStyles } from "../lib/dom.js";
import { attempt, failureNotice, whileBusy } from "../lib/failure.js";
import { filesButton } from "../lib/files.js";
import { t } from "../lib/i18n.js";
import { newGameOptions } from "../lib/options.js";
import { openTable } from "../table/commands.js";
import { myRaces } from "./my-races.js";

/** @import { Game } from "../lib/catalogue.js" */

loadStyles(import.meta.resolve("./home.css"));

const DOORS = [
  [
    "/new?online=1",
    t("Race your friends"),
    t("Share a link and ride from your own phones, live or a few moves a day."),
  ],
  [
    "/workshop",
    t("Workshop"),
    t("Design a stage, turn a GPX file into a board, and print it for the table."),
  ],
  ["/house-rules", t("House rules"), t("Enter the cards from your own box, or try out an idea.")],
  ["/score", t("Score keeper"), t("Playing on a real table? It does the sums and hands out the jerseys.")],
];

/** @type {import("../lib/router.js").Page} */
export default async function homePage({ signal }) {
  const [{ games }, races, daily, leagues] = await Promise.all([
    catalogue(),
    myRaces(signal),
    dailyStage(),
    // A quick race must not hang on the leagues' list.
    myLeagues(signal).catch((error) => failureNotice(error)),
  ]);
  // The order is settled once, so that nothing moves under the pointer.
  const waiting = [races.matches(".has-waiting") && races, !!leagues?.querySelector(".waiting") && leagues];
  return h(
    "div",
    { class: ["home", waiting.some(Boolean) && "awaited"] },
    h(
      "div",
      { class: "home-poster" },
      poster(),
      h("div", { class: "home-title" }, h("h1", null, "Maillot"), h("p", null, t("Two cycling board games"))),
    ),
    h(
      "div",
      { class: "page stack" },
      waiting,
      h("div", { class: "home-games" }, games.map(ticket)),
      [races, leagues].filter((section) => section && !waiting.includes(section)),
      daily,
      h(
        "section",
        { class: "stack" },
        h("h2", { class: "ruled" }, t("More ways to ride")),
        h("ul", { class: "home-doors bare" }, DOORS.map(door)),
        h(
          "p",
          { class: "row" },
          filesButton(t("Open a record"), ([file]) => attempt(() => openRecord(file))),
          h(
            "span",
            { class: "muted" },
            t("Replay a race that was saved as a file, or ride on from any move."),
          ),
        ),
      ),
      credits(games),
    ),
  );
}

/** @param {Game} game */
function ticket(game) {
  const start = (/** @type {boolean} */ guided) =>
    whileBusy(() => openTable({ game: game.id, guided, briefing: !guided, options: newGameOptions(game) }));
  return h(
    "section",
    { class: "home-ticket panel", "aria-label": game.title },
    h("h2", null, game.title),
    h("p", { class: "lede" }, game.about),
    h(
      "div",
      { class: "home-starts" },
      h("button", { type: "button", class: "primary large", onclick: start(false) }, t("Quick race")),
      h("button", { type: "button", onclick: start(true) }, t("Learn as you ride")),
      h("a", { class: "button", href: `/new?game=${game.id}` }, t("Set up a race")),
    ),
  );
}

/** @param {string[]} entry */
function door([href, title, about]) {
  return h("li", null, h("a", { href }, h("h3", null, title), h("p", null, about)));
}

/** @param {File} file */
const openRecord = async (file) => (await import("../race/open-record.js")).openRecord(file);

/** @param {Game[]} games */
function credits(games) {
  return h(
    "footer",
    { class: "home-credits" },
    games.map(({ id, title, credit }) =>
      h(
        "p",
        null,
        h("b", null, title),
        " · ",
        credit,
        " ",
        h("a", { href: `/rules/${id}`, "aria-label": t("{game} rulebook", { game: title }) }, t("Rulebook")),
      ),
    ),
    h(
      "p",
      null,
      t("Maillot is unofficial, with its own wording and artwork."),
      " ",
      t("The rules of both games survive only in part: the rulebooks mark where we filled the gaps."),
    ),
  );
}
