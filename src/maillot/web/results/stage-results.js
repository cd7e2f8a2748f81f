/** Everything that is posted after a stage, and after the last one. */
import { field, select, tabs } from "../lib/controls.js";
import { fill, h, loadStyles, refill } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { openRematch } from "../table/commands.js";
import { arrivalBoard } from "./arrival-board.js";
import { finalPodium, leaders, stagePodium } from "./ceremony.js";
import { classificationSheets } from "./classifications.js";
import { dopingControl } from "./doping.js";
import { gapsChart, timedStages } from "./gaps-chart.js";
import { stageReview } from "./review.js";
import { stageSheet } from "./stage-sheet.js";

/** @import { Standings, Table } from "../types.js" */

/**
 * @typedef {object} Posting
 * @property {Table} table
 * @property {Standings} standings
 * @property {number} [stage] the last one finished, unless given
 * @property {() => unknown} [onNext]
 */

loadStyles(import.meta.resolve("./results.css"));

export class StageResults extends HTMLElement {
  #heading = h("header", { class: "results-heading" });
  #body = h("div", { class: "results-body" });
  /** @type {Standings | undefined} */
  #drawn;
  #tab = "";
  #classification = "";

  /** Call it again whenever the table changes: what the player is reading stays as it is. @param {Posting} posting */
  show(posting) {
    const { table, standings, stage = standings.stages.length - 1 } = posting;
    if (!this.hasChildNodes()) fill(this, h("div", { class: "results stack" }, this.#heading, this.#body));
    refill(this.#heading, headline(table, standings, stage), h("div", { class: "row" }, nextSteps(posting)));
    if (standings === this.#drawn) return;
    this.#drawn = standings;
    this.#tab = isFinal(table, standings) ? "classifications" : "stage";
    this.#drawStage(table, standings, stage);
  }

  /**
   * @param {Table} table
   * @param {Standings} standings
   * @param {number} stage
   */
  #drawStage(table, standings, stage) {
    // With every team on one screen, marking them all would mark nothing.
    const mine = table.mine.length === 1 ? table.mine : [];
    const several = table.stages.length > 1;
    const final = isFinal(table, standings) && stage === standings.stages.length - 1;
    /** @type {HTMLElement | undefined} */
    let review;
    const pages = [
      { id: "stage", label: "Stage", draw: () => stageSheet(standings, stage, { mine }) },
      {
        id: "classifications",
        label: "Classifications",
        draw: () =>
          classificationSheets(standings, {
            mine,
            chosen: this.#classification,
            onChoose: (id) => (this.#classification = id),
          }),
      },
      ...(several && timedStages(standings).length > 0
        ? [{ id: "gaps", label: "Gaps", draw: () => gapsChart(standings) }]
        : []),
      {
        id: "review",
        label: "Review",
        draw: () => (review ??= stageReview(table.id, stage, table.round_word)),
      },
    ];
    const stages = standings.stages.map(({ index, name }) => ({
      value: `${index}`,
      label: `${index + 1}. ${name}`,
    }));
    const lookBack = (/** @type {string} */ index) => {
      if (this.#tab !== "review") this.#tab = "stage";
      this.#drawStage(table, standings, Number(index));
    };
    refill(
      this.#body,
      h(
        "div",
        { class: "stack results-ceremony" },
        final ? finalPodium(standings) : stagePodium(standings, stage),
        several && leaders(standings),
        arrivalBoard(standings, stage, table.round_word),
        dopingControl(standings, stage),
      ),
      h(
        "div",
        { class: "panel stack" },
        stages.length > 1 && field("Stage", select(stages, `${stage}`, lookBack, { "data-key": "stage" })),
        tabs("Results", pages, { chosen: this.#tab, onChoose: (id) => (this.#tab = id) }),
      ),
      h("p", { class: "row" }, exportLinks(table)),
    );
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
  const unit = table.format === "classics" ? "Race" : "Stage";
  const progress = table.stages.length > 1 ? `${unit} ${stage + 1} of ${table.stages.length}` : "Result";
  return h(
    "div",
    null,
    h("p", { class: "eyebrow" }, final ? "Final classifications" : progress, table.practice && " · practice"),
    h("h2", null, rider ? `${rider.name} wins for ${standings.teams[rider.seat]}` : "No winner"),
    final && first && h("p", { class: "muted" }, `${name} goes to ${standings.riders[first.rider].name}.`),
  );
}

/** @param {Posting} posting */
function nextSteps({ table, standings, onNext }) {
  /** @type {(label: string, work: () => unknown) => HTMLElement} */
  const button = (label, work) =>
    h(
      "button",
      { type: "button", class: "primary large", "data-key": "next", onclick: whileBusy(work) },
      label,
    );
  if (!standings.over)
    return onNext && button(table.format === "classics" ? "Next race" : "Next stage", onNext);
  const rematch = table.mine.length > 0 ? "Rematch" : table.rematch && "Watch the rematch";
  return [
    table.online && table.rematch && h("span", { class: "tag green", role: "status" }, "A rematch is on"),
    h("a", { class: "button", href: `/new?game=${table.game}`, "data-key": "new" }, "New race"),
    rematch && button(rematch, () => openRematch(table)),
  ];
}

/** @param {Table} table */
function exportLinks({ id }) {
  return [
    h("a", { class: "button small", href: `/table/${id}/replay` }, "Watch the replay"),
    h(
      "a",
      { class: "button small", href: `/api/tables/${id}/results.csv`, download: true },
      "Results as CSV",
    ),
    h("a", { class: "button small", href: `/api/tables/${id}/record`, download: true }, "Save the record"),
  ];
}

customElements.define("stage-results", StageResults);
