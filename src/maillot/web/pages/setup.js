/** The set-up page: the game, the route, the teams, the rules and the table. */

import { catalogue } from "../lib/catalogue.js";
import { checkbox, segmented } from "../lib/controls.js";
import { fill, h, loadStyles, refill } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { t, tn } from "../lib/i18n.js";
import { adoptTeam, player } from "../lib/player.js";
import { replaceAddress, setTitle } from "../lib/router.js";
import { openTable } from "../table/commands.js";
import { clockField, HINTS_HELP } from "../table/settings.js";
import { unreachableNotice } from "../table/share.js";
import { Draft } from "./setup-draft.js";
import { lastGame, recall, remember } from "./setup-memory.js";
import { pickCard, routePicker, stageList } from "./setup-route.js";
import { ruleFields, ruleTags } from "./setup-rules.js";
import { teamPicker } from "./setup-teams.js";

export { ruleFields };

/** @import { Catalogue } from "../lib/catalogue.js" */
/** @import { Child } from "../lib/dom.js" */

loadStyles(import.meta.resolve("./setup.css"));

/** @type {import("../lib/router.js").Page} */
export default async function setupPage({ query }) {
  const offer = await catalogue();
  const page = h("div", { class: "page stack" });
  setTitle(t("New race"));

  /**
   * @param {URLSearchParams} wishes
   * @returns {Draft}
   */
  function draw(wishes) {
    const wanted = wishes.get("game") ?? lastGame();
    const game = offer.games.find(({ id }) => id === wanted) ?? offer.games[0];
    const draft = new Draft(game, wishes);
    /** @param {string} id */
    const link = (id) => new URLSearchParams(draft.online ? { game: id, online: "1" } : { game: id });
    recall(draft, wishes);
    const { team, riders } = player();
    if (team || riders.some(Boolean)) draft.own = { name: team, riders: [...riders] };
    draft.watch(() => {
      remember(draft);
      replaceAddress(`/new?${link(game.id)}`);
    });
    const games = offer.games.map(({ id, title, about }) =>
      pickCard(
        { type: "radio", name: "game", key: id, title, checked: id === game.id },
        [h("small", null, about)],
        () => draw(link(id)).set({}),
      ),
    );
    refill(
      page,
      h("h1", null, t("New race")),
      setupForm(offer, draft, h("div", { class: "setup-cards" }, games)),
    );
    return draft;
  }

  draw(query);
  return page;
}

/**
 * @param {Catalogue} offer
 * @param {Draft} draft
 * @param {HTMLElement} gamePicker
 */
function setupForm(offer, draft, gamePicker) {
  /**
   * A part of the form that is drawn again when one of the things that it depends on changes.
   * @param {() => Child} draw
   * @param {...import("./setup-draft.js").Topic} topics
   */
  function part(draw, ...topics) {
    const element = h("div", { class: "stack" }, draw());
    draft.watch(() => refill(element, draw()), topics);
    return element;
  }

  const refusal = h("div", { class: "setup-refusal" });
  draft.watch(() => fill(refusal));
  const submit = whileBusy(async () => {
    fill(refusal);
    try {
      const request = draft.request();
      const { name, riders } = draft.givenNames();
      await adoptTeam(name, riders);
      await openTable({ ...request, briefing: draft.needsBriefing() });
    } catch (error) {
      fill(refusal, failureNotice(error));
    }
  });
  return h(
    "form",
    { class: "setup", onsubmit: submit },
    h(
      "div",
      { class: "stack setup-steps" },
      step(t("The game"), gamePicker),
      step(
        t("The route"),
        part(() => routePicker(draft), "format"),
      ),
      step(
        t("The table"),
        part(() => tableFields(draft, offer.reachable), "table"),
      ),
      step(
        t("The teams"),
        part(() => teamPicker(draft, offer.bots), "table", "teams"),
      ),
      step(
        t("The rules"),
        part(() => ruleFields(draft), "teams"),
      ),
    ),
    h(
      "aside",
      { class: "setup-summary panel", "aria-label": t("Your race") },
      part(() => summary(draft), "format", "route", "table", "teams", "options"),
      refusal,
      part(
        () =>
          h("button", { class: "primary large" }, draft.online ? t("Open the table") : t("Start the race")),
        "table",
      ),
    ),
  );
}

/**
 * @param {string} title
 * @param {HTMLElement} body
 */
function step(title, body) {
  return h("fieldset", null, h("legend", null, h("h2", { class: "ruled" }, title)), body);
}

/**
 * @param {Draft} draft
 * @param {boolean} reachable
 */
function tableFields(draft, reachable) {
  const places = [
    { value: "here", label: t("On this screen") },
    { value: "online", label: t("Online") },
  ];
  const help = draft.online
    ? t("You get a link to share. Friends pick an open seat, and anyone else with the link can watch.")
    : t("Alone against bots, or several people taking turns.");
  const hints = checkbox(t("Allow hints"), draft.hints, (on) => draft.set({ hints: on }), HINTS_HELP);
  return [
    segmented(
      t("Where do you play?"),
      places,
      draft.online ? "online" : "here",
      (place) => draft.playOnline(place === "online"),
      help,
    ),
    draft.online && !reachable && unreachableNotice(),
    h(
      "div",
      { class: "setup-fields" },
      draft.online && clockField(draft.clock, (clock) => draft.set({ clock })),
      hints,
    ),
  ];
}

/** @param {Draft} draft */
function summary(draft) {
  const { name, stages: route } = draft.route();
  const stages = [...draft.openers(), ...route];
  const length =
    draft.format === "classics"
      ? tn("{n} race", "{n} races", stages.length)
      : tn("{n} stage", "{n} stages", stages.length);
  const teams = tn("{n} team of {size}", "{n} teams of {size}", draft.teamCount, { size: draft.teamSize });
  return [
    h(
      "div",
      null,
      h("p", { class: "eyebrow" }, draft.game.title),
      h("h2", null, name),
      h("p", { class: "muted" }, `${length} · ${teams}`),
    ),
    stageList(stages),
    ruleTags(draft),
  ];
}
