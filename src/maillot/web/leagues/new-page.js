/** Starting a league: the game, the route, the calendar, the rivals and the rules. */
import { get, post } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { field, segmented, select } from "../lib/controls.js";
import { fill, h, loadStyles, refill } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { t, tn } from "../lib/i18n.js";
import { player } from "../lib/player.js";
import { navigate, setTitle } from "../lib/router.js";
import { Draft } from "../pages/setup-draft.js";
import { pickCard, routePicker, stageList } from "../pages/setup-route.js";
import { ruleFields, ruleTags } from "../pages/setup-rules.js";
import { botChoices, botLevels } from "../table/bots.js";
import { unreachableNotice } from "../table/share.js";
import { CalendarForm } from "./calendar-form.js";
import { nameBox, rememberName } from "./join.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Catalogue } from "../lib/catalogue.js" */
/** @import { Schemas } from "../types.js" */

loadStyles(import.meta.resolve("../pages/setup.css"));
loadStyles(import.meta.resolve("../table/table.css"));
loadStyles(import.meta.resolve("./league.css"));

/** @type {import("../lib/router.js").Page} */
export default async function newLeaguePage({ query, signal }) {
  const [offer, { capacities }] = await Promise.all([catalogue(), get("/api/leagues", { signal })]);
  setTitle(t("New league"));
  const page = h("div", { class: "page stack" });
  // These outlast a change of game.
  const calendar = new CalendarForm();
  const name = nameBox("");
  const organiser = nameBox(player().name, { required: true });
  const rivals = rivalsPicker(offer, capacities);

  /** @param {URLSearchParams} wishes */
  function draw(wishes) {
    const game = offer.games.find(({ id }) => id === wishes.get("game")) ?? offer.games[0];
    const draft = new Draft(game, wishes);
    const stages = () => [...draft.openers(), ...draft.route().stages];
    const date = () => {
      calendar.stages = stages().map(({ name }) => name);
    };
    date();
    draft.watch(date, ["format", "route", "options"]);
    /** @type {(draw: () => Child, ...topics: import("../pages/setup-draft.js").Topic[]) => HTMLElement} */
    const part = (draw, ...topics) => {
      const element = h("div", { class: "stack" }, draw());
      draft.watch(() => refill(element, draw()), topics);
      return element;
    };
    const games = offer.games.map(({ id, title, about }) =>
      pickCard(
        { type: "radio", name: "game", key: id, title, checked: id === game.id },
        [h("small", null, about)],
        () => draw(new URLSearchParams({ game: id })),
      ),
    );
    const summary = () => [
      h("div", null, h("p", { class: "eyebrow" }, game.title), h("h2", null, draft.route().name)),
      stageList(stages()),
      ruleTags(draft),
    ];
    const refusal = h("div", { class: "setup-refusal" });
    const submit = whileBusy(async () => {
      fill(refusal);
      try {
        const who = { name: name.value, organiser: { name: organiser.value } };
        const wish = { ...race(draft), ...who, bot: rivals.bot(), calendar: calendar.request() };
        const league = await post("/api/leagues", /** @type {Schemas["NewLeague"]} */ (wish));
        await rememberName(organiser.value);
        navigate(`/league/${league.id}`);
      } catch (error) {
        fill(refusal, failureNotice(error));
      }
    });
    const names = h(
      "div",
      { class: "setup-fields" },
      field(t("The league’s name"), name, t("Left blank, it takes the name of the race.")),
      field(t("Your name"), organiser, t("As the table will show it.")),
    );
    refill(
      page,
      h("h1", null, t("New league")),
      h(
        "form",
        { class: "setup", onsubmit: submit, oninput: () => fill(refusal) },
        h(
          "div",
          { class: "stack setup-steps" },
          step(t("The league"), names, !offer.reachable && unreachableNotice()),
          step(t("The game"), h("div", { class: "setup-cards" }, games)),
          step(
            t("The route"),
            part(() => routePicker(draft), "format"),
          ),
          step(t("The calendar"), calendar.element),
          step(
            t("The rivals"),
            rivals.element,
            part(() => fieldSize(draft), "teams"),
          ),
          step(
            t("The rules"),
            part(() => ruleFields(draft), "teams"),
          ),
        ),
        h(
          "aside",
          { class: "setup-summary panel", "aria-label": t("Your league") },
          part(summary, "format", "route", "options"),
          refusal,
          h("button", { class: "primary large" }, t("Start the league")),
        ),
      ),
    );
  }

  draw(query);
  return page;
}

/**
 * @param {string} title
 * @param {...Child} body
 */
function step(title, ...body) {
  const legend = h("legend", null, h("h2", { class: "ruled" }, title));
  return h("fieldset", null, legend, h("div", { class: "stack" }, ...body));
}

/**
 * @param {Catalogue} offer
 * @param {Record<string, number>} capacities
 */
function rivalsPicker({ bots }, capacities) {
  const limit = h("p", { role: "status" });
  const most = Math.max(...Object.values(capacities));
  /** @param {string} bot */
  function state(bot) {
    const holds = capacities[bot];
    limit.className = holds < most ? "notice" : "muted";
    limit.textContent =
      holds < most
        ? tn(
            "These bots think for long, so a league against them holds only {n} member.",
            "These bots think for long, so a league against them holds only {n} members.",
            holds,
          )
        : tn(
            "A league against these bots holds {n} member.",
            "A league against these bots holds {n} members.",
            holds,
          );
  }
  const choice = select(botChoices(bots), "club", state);
  state(choice.value);
  const level = h("div", { class: "setup-fields" }, field(t("The bots’ level"), choice));
  return { element: h("div", { class: "stack" }, level, limit, botLevels(bots)), bot: () => choice.value };
}

/** @param {Draft} draft */
function fieldSize(draft) {
  /** @type {(legend: string, numbers: number[], value: number, set: (value: number) => unknown) => Child} */
  const picker = (legend, numbers, value, set) =>
    numbers.length > 1 &&
    segmented(
      legend,
      numbers.map((n) => ({ value: `${n}`, label: n })),
      `${value}`,
      (chosen) => set(Number(chosen)),
    );
  const { team_counts: counts, team_sizes: sizes } = draft.game;
  return h(
    "div",
    { class: "setup-fields" },
    picker(t("Teams, with the member’s own"), counts, draft.teamCount, (teamCount) =>
      draft.resize({ teamCount }),
    ),
    picker(t("Riders in a team"), sizes, draft.teamSize, (teamSize) => draft.resize({ teamSize })),
  );
}

/** @param {Draft} draft */
function race(draft) {
  const { name, stages, request } = draft.route();
  if (stages.length === 0) throw new Error(t("Choose at least one race."));
  const route = draft.format === "stage" ? { tour: { name, stages: [stages[0].entry] } } : request;
  return { game: draft.game.id, ...route, teams: draft.teamCount, riders: draft.teamSize, ...draft.terms() };
}
