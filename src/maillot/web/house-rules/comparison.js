/** Races bots under the house rules and under the default, and sets the figures side by side. */
import { post } from "../lib/api.js";
import { field, segmented, select } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { duration, percent, sentence } from "../lib/format.js";
import { libraryItems } from "../lib/library.js";
import { optionFields } from "../lib/options.js";

/** @import { Game } from "../lib/catalogue.js" */

/**
 * @typedef {object} Figures
 * @property {{seat: number, share: number, interval: [number, number]}[]} seats
 * @property {number | null} teams_expelled
 * @property {(Record<"winner_rounds" | "first_to_last" | "winning_margin", {mean: number}>
 *   & Record<"within_one_round" | "broom_wagon" | "outside_limit", number>)[]} stages
 */

const RACES = ["50", "200", "500"].map((count) => ({ value: count, label: count }));

/** @param {Game} game @param {import("./inputs.js").Table} rules */
export function openComparison(game, rules) {
  const own = libraryItems("stages", game.id);
  const stages = [...own, ...game.stages].map(({ id, name }) => ({ value: id, label: name }));
  const chosen = select(stages, game.quick, () => fill(results));
  const results = h("div", { class: "stack", "aria-live": "polite" });

  /** @type {Record<string, unknown>} */
  const options = {};
  let races = 200;
  const setRaces = (/** @type {string} */ count) => {
    races = Number(count);
  };

  async function race() {
    const stage = own.find((item) => item.id === chosen.value)?.data ?? chosen.value;
    fill(results, h("p", { class: "muted" }, `Riding ${races} races under each rule set…`));
    try {
      /** @type {{default: Figures, house: Figures}} */
      const raced = await post("/api/house-rules/compare", { game: game.id, rules, stage, options, races });
      fill(results, figuresTable(game, raced.default, raced.house));
    } catch (error) {
      fill(results, failureNotice(error));
    }
  }

  openDialog("House rules against the default", [
    h(
      "form",
      { class: "stack", onsubmit: whileBusy(race) },
      field("Stage", chosen),
      h(
        "details",
        null,
        h("summary", null, "Options"),
        h(
          "div",
          { class: "stack" },
          optionFields(game, {}, (name, value) => Object.assign(options, { [name]: value })),
        ),
      ),
      segmented(
        "Races",
        RACES,
        `${races}`,
        setRaces,
        "Club bots ride this many under each rule set, from the same seeds.",
      ),
      h("div", { class: "row" }, h("button", { class: "primary" }, "Ride the races")),
    ),
    results,
  ]);
}

/** @param {Game} game @param {Figures} usual @param {Figures} house */
function figuresTable(game, usual, house) {
  const round = game.round_word;
  /** @param {number} mean */
  const tenths = (mean) => mean.toFixed(1);
  /** @param {number} share */
  const finePercent = (share) => `${tenths(share * 100)}%`;
  /** @type {[string, (figures: Figures) => number, (value: number) => string][]} */
  const measures = [
    [`${sentence(round)}s that the winner needs`, (f) => f.stages[0].winner_rounds.mean, tenths],
    [`${sentence(round)}s from first to last`, (f) => f.stages[0].first_to_last.mean, tenths],
    ["Winning margin", (f) => f.stages[0].winning_margin.mean, duration],
    [`Riders within a ${round} of the winner`, (f) => f.stages[0].within_one_round, percent],
    ["Caught by the broom wagon", (f) => f.stages[0].broom_wagon, finePercent],
    ["Outside the time limit", (f) => f.stages[0].outside_limit, finePercent],
    ["Teams expelled", (f) => f.teams_expelled ?? 0, finePercent],
  ];
  /** @param {Figures["seats"][number]} seat */
  const wins = ({ share, interval }) => [
    percent(share),
    h("small", null, ` (${Math.round(interval[0] * 100)}–${percent(interval[1])})`),
  ];
  /** @param {string} label @param {import("../lib/dom.js").Child[]} values */
  const line = (label, values) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      values.map((value) => h("td", { class: "number" }, value)),
    );
  const heads = ["Default", "House"].map((name) => h("th", { scope: "col", class: "number" }, name));
  return [
    h(
      "table",
      { class: "sheet" },
      h("thead", null, h("tr", null, h("th", { scope: "col" }, "On average"), heads)),
      h(
        "tbody",
        null,
        measures
          .filter(([, read]) => read(usual) || read(house))
          .map(([label, read, show]) => line(label, [show(read(usual)), show(read(house))])),
        usual.seats.map((seat, n) => line(`Wins from seat ${n + 1}`, [wins(seat), wins(house.seats[n])])),
      ),
    ),
    h("small", null, "In brackets, the 95% interval: where two overlap widely, the difference may be luck."),
  ];
}
