/** Races bots under the house rules and under the default, and sets the figures side by side. */
import { post } from "../lib/api.js";
import { field, segmented, select } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { duration, percent } from "../lib/format.js";
import { locale, number, t, tn } from "../lib/i18n.js";
import { libraryItems } from "../lib/library.js";
import { editionName, optionFields } from "../lib/options.js";

/** @import { Game } from "../lib/catalogue.js" */

/** @typedef {import("../types.js").Schemas["Preview"]} Figures */

const RACES = ["50", "200", "500"].map((count) => ({ value: count, label: count }));

/** @param {Game} game @param {import("./inputs.js").Table} rules */
export function openComparison(game, rules) {
  const own = libraryItems("stages", game.id);
  const stages = [...own, ...game.stages].map(({ id, name }) => ({ value: id, label: name }));
  const chosen = select(stages, game.quick, () => fill(results));
  const results = h("div", { class: "stack", "aria-live": "polite" });

  /** @type {import("../lib/options.js").Options} */
  const options = {};
  let races = 200;
  const setRaces = (/** @type {string} */ count) => {
    races = Number(count);
  };

  async function race() {
    const stage = own.find((item) => item.id === chosen.value)?.data ?? chosen.value;
    fill(
      results,
      h(
        "p",
        { class: "muted" },
        tn("Riding {n} race under each rule set…", "Riding {n} races under each rule set…", races),
      ),
    );
    try {
      const raced = await post("/api/house-rules/compare", { game: game.id, rules, stage, options, races });
      fill(results, figuresTable(raced.default, raced.house));
    } catch (error) {
      fill(results, failureNotice(error));
    }
  }

  openDialog(t("House rules against the default"), [
    h(
      "form",
      { class: "stack", onsubmit: whileBusy(race) },
      field(t("Stage"), chosen),
      h(
        "details",
        null,
        h("summary", null, t("Options")),
        h(
          "div",
          { class: "stack" },
          optionFields(game, {}, (name, value) => Object.assign(options, { [name]: value })),
        ),
      ),
      segmented(
        t("Races"),
        RACES,
        `${races}`,
        setRaces,
        t("Club bots ride this many under each rule set, from the same seeds."),
      ),
      h("div", { class: "row" }, h("button", { class: "primary" }, t("Ride the races"))),
    ),
    results,
  ]);
}

/** @param {number} mean */
const tenths = (mean) => number(mean, 1);

/** @type {Record<Figures["legend"][number]["unit"], (value: number) => string>} */
const UNITS = {
  share: new Intl.NumberFormat(locale, { style: "percent", minimumFractionDigits: 1 }).format,
  seconds: duration,
  rounds: tenths,
  times: (value) => `${tenths(value)} ×`,
};

/**
 * @param {Figures} usual
 * @param {Figures} house
 */
function figuresTable(usual, house) {
  /**
   * @param {string} label
   * @param {(figures: Figures) => import("../lib/dom.js").Child} show
   */
  const line = (label, show) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, label),
      [usual, house].map((figures) => h("td", { class: "number" }, show(figures))),
    );
  const shape = house.legend
    .filter(({ id }) => [usual, house].some(({ stages }) => typeof stages[0].shape[id] === "number"))
    .map(({ id, title, unit }) =>
      line(title, ({ stages }) => {
        const value = stages[0].shape[id];
        return typeof value === "number" ? UNITS[unit](value) : "–";
      }),
    );
  const wins = usual.seats.map((_, seat) =>
    line(t("Wins from seat {number}", { number: seat + 1 }), ({ seats }) => {
      const { share, interval } = seats[seat];
      return [
        percent(share),
        h("small", null, ` (${Math.round(interval[0] * 100)}–${percent(interval[1])})`),
      ];
    }),
  );
  const heads = [editionName(usual.edition), t("Your rules")].map((name) =>
    h("th", { scope: "col", class: "number" }, name),
  );
  return [
    h(
      "table",
      { class: "sheet rule-figures" },
      h("thead", null, h("tr", null, h("th", { scope: "col" }, t("On average")), heads)),
      h(
        "tbody",
        null,
        line(t("Moves that the winner needs"), ({ stages }) => tenths(stages[0].winner_rounds.mean)),
        line(t("Winning margin"), ({ stages }) => duration(stages[0].winning_margin.mean)),
        line(t("From first to last, in moves"), ({ stages }) => tenths(stages[0].first_to_last.mean)),
        line(t("Riders within a move of the winner"), ({ stages }) => percent(stages[0].within_one_round)),
        shape,
        wins,
      ),
    ),
    h(
      "small",
      null,
      t("In brackets, the 95% interval: where two overlap widely, the difference may be luck."),
    ),
  ];
}
