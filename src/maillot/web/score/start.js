/** Starting a score book: the game, the route, the teams and the rules, as on the set-up page. */
import { post } from "../lib/api.js";
import { segmented } from "../lib/controls.js";
import { fill, h, refill } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { Draft } from "../pages/setup-draft.js";
import { routePicker } from "../pages/setup-route.js";
import { ruleFields } from "../pages/setup-rules.js";
import { teamPicker } from "../pages/setup-teams.js";
import { exportSheet, importButton } from "./sheet-file.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Contents } from "./book.js" */

/**
 * @param {Game[]} games
 * @param {(contents: Contents, warnings?: string[]) => unknown} onBook
 */
export function startForm(games, onBook) {
  const form = h("form", { class: "stack score-start" });
  const refusal = h("div");
  const titles = games.map(({ id, title }) => ({ value: id, label: title }));
  let draft = new Draft(games[0], new URLSearchParams());

  /** @param {(contents: Contents) => unknown} use */
  const withBook = (use) =>
    whileBusy(async () => {
      fill(refusal);
      try {
        await use(await post("/api/score/books", request(draft)));
      } catch (error) {
        fill(refusal, failureNotice(error));
      }
    });

  /** @param {"xlsx" | "csv"} format */
  const blank = (format) => withBook((contents) => exportSheet(contents, format));

  /** @param {string} id */
  function choose(id) {
    draft = new Draft(games.find((game) => game.id === id) ?? games[0], new URLSearchParams());
    draft.watch(draw, ["format", "teams"]);
    draw();
  }

  function draw() {
    /** @param {string} title @param {import("../lib/dom.js").Child} body */
    const part = (title, body) => h("section", { class: "stack" }, h("h2", { class: "ruled" }, title), body);
    refill(
      form,
      h(
        "p",
        { class: "lede" },
        t(
          "Playing on a real table? Tap in the arrivals, and get the times, the classifications and the jerseys without doing a sum.",
        ),
      ),
      h(
        "div",
        { class: "row spread score-game" },
        segmented(t("Game"), titles, draft.game.id, choose),
        importButton(draft.game.id, onBook),
      ),
      part(t("The route"), routePicker(draft)),
      part(t("The teams"), teamPicker(draft)),
      part(t("The rules"), ruleFields(draft)),
      refusal,
      h(
        "div",
        { class: "row" },
        h("button", { class: "primary large" }, t("Keep score")),
        h("button", { type: "button", onclick: blank("xlsx") }, t("Blank sheet for a spreadsheet")),
        h("button", { type: "button", onclick: blank("csv") }, t("Blank as CSV")),
      ),
    );
  }

  form.addEventListener("submit", withBook(onBook));
  choose(games[0].id);
  return form;
}

/** @param {Draft} draft */
function request(draft) {
  const { game, riders, options, rules, seats, ...race } = draft.request();
  const alone = { game, name: draft.route().name, stages: [Reflect.get(race, "stage")] };
  /** @type {string | Record<string, unknown>} */
  const tour = Reflect.get(race, "tour") ?? alone;
  return { game, tour, riders, options, rules, teams: seats.map(({ name, riders }) => ({ name, riders })) };
}
