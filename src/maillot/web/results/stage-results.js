/** Everything that is posted after a stage, and after the last one. */
import { gameOf } from "../games/index.js";
import { get } from "../lib/api.js";
import { field, select, tabs } from "../lib/controls.js";
import { fill, h, loadStyles, refill } from "../lib/dom.js";
import { attempt, whileBusy } from "../lib/failure.js";
import { duration } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { openRematch } from "../table/commands.js";
import { arrivalBoard } from "./arrival-board.js";
import { finalPodium, leaders, stagePodium } from "./ceremony.js";
import { classificationSheets } from "./classifications.js";
import { gapsChart, timedStages } from "./gaps-chart.js";
import { stageReview } from "./review.js";
import { rulesInPlay } from "./rules-in-play.js";
import { stageSheet } from "./stage-sheet.js";

/** @import { Standings, Table } from "../types.js" */

/**
 * @typedef {object} Posting
 * @property {Table} table
 * @property {Standings} standings the latest
 * @property {number} [stage] the last one finished, unless given
 * @property {import("../lib/dom.js").Child} [steps] the ways on, if not the usual ones
 * @property {() => unknown} [onNext]
 * @property {() => unknown} [onOrders]
 */

loadStyles(import.meta.resolve("./results.css"));

export class StageResults extends HTMLElement {
  #heading = h("header", { class: "results-heading" });
  #body = h("div", { class: "results-body" });
  #title = h("div");
  #steps = h("div", { class: "row results-buttons" });
  /** @type {Standings | undefined} */
  #drawn;
  /** The stage last asked for. */
  #stage = 0;
  #tab = "";
  #classification = "";
  #review;

  /** @param {number | null} review a stage whose review to open at */
  constructor(review) {
    super();
    this.#review = review;
  }

  /** Call it again whenever the table changes: what the player is reading stays as it is. @param {Posting} posting */
  show(posting) {
    const { table, standings, stage = standings.stages.length - 1 } = posting;
    if (!this.hasChildNodes()) {
      fill(this.#heading, this.#title, this.#steps);
      fill(this, h("div", { class: "results stack" }, this.#heading, this.#body));
    }
    refill(this.#steps, posting.steps ?? nextSteps(posting));
    if (standings === this.#drawn) return;
    this.#drawn = standings;
    const final = isFinal(table, standings) && stage === standings.stages.length - 1;
    this.#tab = this.#review !== null ? "review" : final ? "classifications" : "stage";
    this.#turnTo(table, standings, this.#review ?? stage);
  }

  /**
   * @param {Table} table
   * @param {Standings} latest
   * @param {number} stage
   */
  async #turnTo(table, latest, stage) {
    this.#stage = stage;
    const then =
      stage === latest.stages.length - 1
        ? latest
        : await attempt(() => get(`/api/tables/${table.id}/standings?stage=${stage}`));
    if (then && stage === this.#stage) this.#drawStage(table, latest, then);
  }

  /**
   * @param {Table} table
   * @param {Standings} latest
   * @param {Standings} standings as they were after the stage to show
   */
  #drawStage(table, latest, standings) {
    const stage = standings.stages.length - 1;
    const toReview = h(
      "button",
      { type: "button", class: "small", onclick: () => this.#openReview() },
      t("Review my race"),
    );
    const own =
      table.mine.length === 1 &&
      (isFinal(table, standings) ? ownOverall : ownStage)(table.mine[0], standings);
    fill(
      this.#title,
      headline(table, standings, stage),
      own && h("p", { class: "row results-own" }, own, toReview),
    );
    // With every team on one screen, marking them all would mark nothing.
    const mine = table.mine.length === 1 ? table.mine : [];
    const several = table.stages.length > 1;
    const final = isFinal(table, standings);
    /** @type {HTMLElement | undefined} */
    let review;
    const pages = [
      { id: "stage", label: t("Stage"), draw: () => stageSheet(standings, stage, { mine }) },
      {
        id: "classifications",
        label: t("Classifications"),
        draw: () =>
          classificationSheets(standings, {
            mine,
            chosen: this.#classification,
            onChoose: (id) => (this.#classification = id),
          }),
      },
      ...(several && timedStages(standings).length > 0
        ? [{ id: "gaps", label: t("Gaps"), draw: () => gapsChart(standings) }]
        : []),
      {
        id: "review",
        label: t("Review"),
        draw: () => (review ??= stageReview(table, stage)),
      },
    ];
    const stages = latest.stages.map(({ index, name }) => ({
      value: `${index}`,
      label: `${index + 1}. ${name}`,
    }));
    const lookBack = (/** @type {string} */ index) => this.#turnTo(table, latest, Number(index));
    refill(
      this.#body,
      h(
        "div",
        { class: "stack results-ceremony" },
        final ? finalPodium(standings) : stagePodium(standings, stage),
        several && leaders(standings),
        arrivalBoard(standings, stage),
        gameOf(table.game).results.bulletins(standings, stage),
      ),
      h(
        "div",
        { class: "panel stack" },
        stages.length > 1 && field(t("Stage"), select(stages, `${stage}`, lookBack, { "data-key": "stage" })),
        tabs(t("Results"), pages, { chosen: this.#tab, onChoose: (id) => (this.#tab = id) }),
      ),
      h("p", { class: "row results-buttons" }, exportLinks(table)),
    );
    if (this.#review !== null) requestAnimationFrame(() => this.#openReview());
    this.#review = null;
  }

  /** On a narrow screen it lies below the podium. */
  #openReview() {
    const tab = this.#body.querySelector("[data-key$=':review']");
    if (!(tab instanceof HTMLElement)) return;
    tab.click();
    tab.focus({ preventScroll: true });
    if (tab.getBoundingClientRect().top > innerHeight / 2) tab.scrollIntoView();
  }
}

/**
 * Whether a tour or a series has ended. A single stage has no podium but its own.
 * @param {Table} table
 * @param {Standings} standings
 */
const isFinal = (table, standings) => standings.over && table.stages.length > 1;

/**
 * @param {Table} table
 * @param {Standings} standings
 * @param {number} stage
 */
function headline(table, standings, stage) {
  const final = isFinal(table, standings);
  const { name, placings } = standings.stages[stage];
  const first = placings.find(({ place }) => place === 1);
  const winner = final ? standings.classifications[0].rows[0] : first;
  const rider = winner && standings.riders[Number(winner.rider)];
  const count = { number: stage + 1, count: table.stages.length };
  const progress =
    table.format === "classics"
      ? t("Race {number} of {count}", count)
      : t("Stage {number} of {count}", count);
  const eyebrow = final ? t("Final classifications") : count.count > 1 ? progress : t("Result");
  return [
    h(
      "p",
      { class: "row results-eyebrow" },
      h("span", { class: "eyebrow" }, eyebrow),
      rulesInPlay(table),
      table.practice && h("span", { class: "tag" }, t("Practice")),
    ),
    h(
      "h2",
      null,
      rider
        ? t("{rider} wins for {team}", { rider: rider.name, team: standings.teams[rider.seat] })
        : t("No winner"),
    ),
    final &&
      first &&
      h(
        "p",
        { class: "muted" },
        t("{stage} goes to {rider}.", { stage: name, rider: standings.riders[first.rider].name }),
      ),
  ];
}

/**
 * How the player's best rider did in the last of these stages.
 * @param {number} seat
 * @param {Standings} standings
 */
function ownStage(seat, { stages, riders }) {
  const best = stages.at(-1)?.placings.find(({ rider, place }) => place && riders[rider].seat === seat);
  if (!best) return t("None of your riders was placed in this stage.");
  const facts = { rider: riders[best.rider].name, place: best.place, gap: duration(best.gap ?? 0) };
  if (best.place === 1) return t("The stage is yours!");
  return best.gap
    ? t("Your best in this stage: {rider}, {place:ordinal} at {gap}.", facts)
    : t("Your best in this stage: {rider}, {place:ordinal} in the winner’s time.", facts);
}

/**
 * @param {number} seat
 * @param {Standings} standings
 */
function ownOverall(seat, { classifications, riders }) {
  const best = classifications[0].rows.find((row) => row.seat === seat);
  if (!best) return t("None of your riders is in the final classification.");
  if (best.place === 1) return t("The overall victory is yours!");
  return t("Your best overall: {rider}, {place:ordinal}.", {
    rider: riders[Number(best.rider)].name,
    place: best.place,
  });
}

/** @param {Posting} posting */
function nextSteps({ table, standings, onNext, onOrders }) {
  /** @type {(label: string, work: () => unknown, key?: string) => HTMLElement} */
  const button = (label, work, key) =>
    h(
      "button",
      {
        type: "button",
        class: "primary large",
        "data-key": "next",
        "aria-keyshortcuts": key,
        onclick: whileBusy(work),
      },
      label,
    );
  if (!standings.over)
    return [
      onNext && button(table.format === "classics" ? t("Next race") : t("Next stage"), onNext, "R"),
      onOrders &&
        h("button", { type: "button", "data-key": "orders", onclick: onOrders }, t("Give orders first")),
    ];
  if (table.ride) return null;
  const rematch = table.mine.length > 0 ? t("Rematch") : table.rematch && t("Watch the rematch");
  return [
    table.online && table.rematch && h("span", { class: "tag green", role: "status" }, t("A rematch is on")),
    h("a", { class: "button", href: `/new?game=${table.game}`, "data-key": "new" }, t("New race")),
    rematch && button(rematch, () => openRematch(table)),
  ];
}

/** @param {Table} table */
function exportLinks({ id }) {
  return [
    h("a", { class: "button small", href: `/table/${id}/replay` }, t("Watch the replay")),
    h(
      "a",
      { class: "button small", href: `/api/tables/${id}/results.csv`, download: true },
      t("Results as CSV"),
    ),
    h("a", { class: "button small", href: `/api/tables/${id}/record`, download: true }, t("Save the record")),
  ];
}

customElements.define("stage-results", StageResults);
