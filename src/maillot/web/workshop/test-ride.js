/** A few hundred bot races over the draft, and what they say of it. */
import { post } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { duration, percent, plural } from "../lib/format.js";
import { libraryItems } from "../lib/library.js";
import { optionFields, ruleSetField } from "../lib/options.js";
import { figureList } from "./summary.js";

/** @import { Draft } from "./draft.js" */

/** @typedef {{mean: number, low: number, high: number, counts: [number, number][]}} Spread */

/**
 * @typedef {object} Balance
 * @property {string} kind
 * @property {Spread} winner_rounds
 * @property {Spread} first_to_last
 * @property {Omit<Spread, "counts">} winning_margin
 * @property {number} within_one_round
 * @property {number} outside_limit
 * @property {number} broom_wagon
 */

/** @typedef {{races: number, seats: {share: number}[], stages: Balance[]}} Report */

const MOST_BARS = 16;
const MANY_OUT = 0.15;

/** @type {[number, string][]} The least share of riders close to the winner for each verdict. */
const VERDICTS = [
  [0.65, "A day for the sprinters: the bunch mostly stays together."],
  [0.5, "An open race: the bunch splits, and a good attack can stay away."],
  [0, "A selective stage: the field comes home in pieces."],
];

/** @param {Draft} draft */
export async function testRide(draft) {
  const stage = await draft.sound();
  const { game } = draft;
  const body = h("div", { class: "stack test-ride", "aria-live": "polite" });
  const own = libraryItems("rules", game.id);
  let ruleSet = "";
  /** @type {Record<string, import("../lib/catalogue.js").Setting>} */
  const options = {};

  const ride = async () => {
    const house = own.find(({ id }) => id === ruleSet);
    fill(body, h("p", null, "The bots are racing…"), h("progress", { "aria-label": "Racing" }));
    try {
      const report = await post("/api/workshop/test-ride", { stage, options, rules: house?.data });
      fill(body, findings(report, game.round_word, house ? `“${house.name}”` : "the standard rules"));
    } catch (error) {
      fill(body, failureNotice(error, ride));
    }
  };

  const again = h("button", { type: "button", class: "primary", onclick: whileBusy(ride) }, "Ride again");
  openDialog(`Test ride: ${stage.name}`, [
    body,
    h(
      "details",
      null,
      h("summary", null, "Options and house rules"),
      h(
        "div",
        { class: "stack" },
        optionFields(game, options, (name, value) => Object.assign(options, { [name]: value })),
        ruleSetField(game, ruleSet, (id) => (ruleSet = id)),
        h("div", { class: "row" }, again),
      ),
    ),
  ]);
  again.click();
}

/**
 * @param {Report} report
 * @param {string} roundWord
 * @param {string} rules what to call the rule set
 */
function findings({ races, seats, stages: [stage] }, roundWord, rules) {
  if (!stage.winner_rounds.counts.length) {
    return h(
      "p",
      { class: "notice bad" },
      `Nobody finished in ${plural(races, "race")}. Make the stage kinder.`,
    );
  }
  const trial = stage.kind === "trial";
  const round = trial ? "throw" : roundWord;
  const verdict = VERDICTS.find(([least]) => stage.within_one_round >= least)?.[1];
  const rounds = (/** @type {Spread} */ { mean }) => `${mean.toFixed(1)} ${round}s`;
  const ifAny = (/** @type {number} */ share) => share >= 0.0005 && `${(100 * share).toFixed(1)}%`;
  return [
    h("p", { class: "lede" }, trial ? "Each rider alone against the clock." : verdict),
    stage.outside_limit > MANY_OUT &&
      h("p", { class: "notice bad" }, "Many riders miss the time limit. In a tour they would be out."),
    figureList([
      ["The winner needs", rounds(stage.winner_rounds)],
      ["First to last", rounds(stage.first_to_last)],
      ["Winning margin", duration(stage.winning_margin.mean)],
      [`Within one ${round}`, percent(stage.within_one_round)],
      ["Outside the limit", ifAny(stage.outside_limit)],
      ["In the broom wagon", ifAny(stage.broom_wagon)],
    ]),
    histogram(`The winner’s ${round}s`, stage.winner_rounds.counts, races),
    histogram(`From first to last, in ${round}s`, stage.first_to_last.counts, races),
    h(
      "small",
      null,
      `Averages of ${plural(races, "race")} between ${seats.length} teams of club bots, under ${rules}. `,
      `Wins by seat: ${seats.map(({ share }) => percent(share)).join(", ")}.`,
    ),
  ];
}

/**
 * @param {string} title
 * @param {[number, number][]} counts each value, and the races that had it
 * @param {number} races
 */
function histogram(title, counts, races) {
  const values = counts.map(([value]) => value);
  const lowest = Math.min(...values);
  const range = Math.max(...values) - lowest + 1;
  const step = Math.ceil(range / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(range / step) }, (_, bar) => ({
    value: lowest + bar * step,
    count: 0,
  }));
  for (const [value, count] of counts) bars[Math.floor((value - lowest) / step)].count += count;
  const tallest = Math.max(...bars.map(({ count }) => count));
  const spoken = bars.map(({ value, count }) => `${value}: ${percent(count / races)}`).join(", ");
  return h(
    "figure",
    null,
    h("figcaption", null, h("b", null, title)),
    h(
      "div",
      { class: "histogram", role: "img", "aria-label": `Share of races. ${spoken}` },
      bars.map(({ value, count }) =>
        h("span", { style: { "--height": count / tallest }, title: plural(count, "race") }, value),
      ),
    ),
  );
}
