/** A few hundred bot races over the draft, and what they say of it. */
import { post } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { duration, percent } from "../lib/format.js";
import { number, t, tn } from "../lib/i18n.js";
import { figureList } from "./summary.js";
import { termsForm } from "./terms.js";
import { roundWords } from "./words.js";

/** @import { Schemas } from "../types.js" */
/** @import { Draft } from "./draft.js" */

const MOST_BARS = 16;
const MANY_OUT = 0.15;

/** @type {[number, string][]} The least share of riders close to the winner for each verdict. */
const VERDICTS = [
  [0.65, t("A day for the sprinters: the bunch mostly stays together.")],
  [0.5, t("An open race: the bunch splits, and a good attack can stay away.")],
  [0, t("A selective stage: the field comes home in pieces.")],
];

/** @type {Record<Schemas["Legend"]["unit"], (value: number) => string>} */
const UNITS = {
  rounds: (rounds) => number(rounds, 1),
  share: percent,
  seconds: duration,
  times: (times) => t("{times:.1f} times", { times }),
};

/** @param {Draft} draft */
export async function testRide(draft) {
  const stage = await draft.sound();
  const body = h("div", { class: "stack test-ride", "aria-live": "polite" });
  const terms = termsForm(draft);
  const asking = new AbortController();

  const ride = async () => {
    const rules = terms.ruleSetName();
    fill(body, h("p", null, t("The bots are racing…")), h("progress", { "aria-label": t("Racing") }));
    try {
      const report = await post("/api/workshop/test-ride", { stage, ...terms.chosen() }, asking);
      fill(body, findings(report, draft.game.round_word), footnote(report, rules));
    } catch (error) {
      fill(body, failureNotice(error, ride));
    }
  };

  const again = h("button", { type: "button", class: "primary", onclick: whileBusy(ride) }, t("Ride again"));
  terms.element.append(h("div", { class: "row ride-again" }, again));
  const dialog = openDialog(t("Test ride: {name}", { name: stage.name }), [body, terms.element]);
  dialog.addEventListener("close", () => asking.abort());
  again.click();
}

/**
 * @param {Schemas["RideReport"]} report
 * @param {string} roundWord
 */
function findings({ races, legend, fates, stages: [stage] }, roundWord) {
  if (!stage.winner_rounds.counts.length) {
    return h("p", { class: "notice bad" }, t("Nobody finished any of the races. Make the stage kinder."));
  }
  const trial = stage.kind === "trial";
  const words = roundWords(trial ? "throw" : roundWord);
  const verdict = VERDICTS.find(([least]) => stage.within_one_round >= least)?.[1];
  const ifAny = (/** @type {unknown} */ share) =>
    Number(share) >= 0.0005 && t("{share:.1f}%", { share: 100 * Number(share) });
  /** @type {[string, string | false][]} */
  const lost = Object.entries(fates).map(([fate, title]) => [title, ifAny(stage[fate])]);
  const shape = legend.flatMap(({ id, title, unit }) => {
    const value = stage.shape[id];
    if (typeof value !== "number") return [];
    return h("tr", null, h("th", { scope: "row" }, title), h("td", { class: "number" }, UNITS[unit](value)));
  });
  return [
    h("p", { class: "lede" }, trial ? t("Each rider alone against the clock.") : verdict),
    Object.keys(fates).some((fate) => Number(stage[fate]) > MANY_OUT) &&
      h("p", { class: "notice bad" }, t("Many riders are out of the race by the end of this stage.")),
    figureList([
      [t("The winner needs"), words.mean(stage.winner_rounds.mean)],
      [t("First to last"), words.mean(stage.first_to_last.mean)],
      [t("Winning margin"), duration(stage.winning_margin.mean)],
      [words.within, percent(stage.within_one_round)],
      ...lost,
    ]),
    shape.length > 0 &&
      h(
        "table",
        { class: "race-shape" },
        h("caption", null, t("The shape of the race")),
        h("tbody", null, shape),
      ),
    histogram(words.winner, stage.winner_rounds.counts, races),
    histogram(words.spread, stage.first_to_last.counts, races),
  ];
}

/**
 * @param {Schemas["RideReport"]} report
 * @param {string} [rules] the name of the rule set
 */
function footnote({ races, seats, edition }, rules) {
  return h(
    "small",
    null,
    [
      tn("Averages of {n} race between club bots.", "Averages of {n} races between club bots.", races),
      rules
        ? t("Edition {edition}, under “{rules}”.", { edition, rules })
        : t("Edition {edition}, under the standard rules.", { edition }),
      t("Wins by seat: {shares:and}.", { shares: seats.map(({ share }) => percent(share)) }),
    ].join(" "),
  );
}

/**
 * @param {string} title
 * @param {number[][]} counts each value, and the races that had it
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
      { class: "histogram", role: "img", "aria-label": t("Share of races. {shares}", { shares: spoken }) },
      bars.map(({ value, count }) =>
        h(
          "span",
          { style: { "--height": count / tallest }, title: tn("{n} race", "{n} races", count) },
          value,
        ),
      ),
    ),
  );
}
