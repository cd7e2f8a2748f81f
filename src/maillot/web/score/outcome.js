/** A scored stage: its result, the doping control, the jerseys and the classifications. */
import { JERSEY_NAMES, jersey } from "../board/art.js";
import { segmented } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { duration } from "../lib/format.js";
import { classificationSheets } from "../results/classifications.js";
import { dopingControl } from "../results/doping.js";
import { riderName } from "../results/names.js";
import { stageSheet } from "../results/stage-sheet.js";

/** @import { Score, StagePage } from "./book.js" */

/** @type {import("../types.js").Jersey[]} */
const CHOOSABLE = ["green", "polka_dot"];

/**
 * @param {StagePage} page
 * @param {Score} score
 * @param {(jersey: string) => unknown} onKeep
 */
export function stageOutcome({ stage, course, omissions }, score, onKeep) {
  const winner = score.winner === null ? "Nobody is left to win" : `${score.teams[score.winner]} wins`;
  return [
    score.over && h("p", { class: "score-winner display" }, winner),
    omissions.length > 0 && h("p", { class: "notice" }, omissions.join("\n")),
    jerseys(score, onKeep),
    h(
      "div",
      { class: "score-sheets" },
      h(
        "section",
        { class: "stack" },
        h("h3", { class: "ruled" }, "Stage result"),
        stageSheet(score, stage),
        course.limit
          ? h("small", null, `The time limit was ${duration(course.limit)} behind the winner.`)
          : null,
        dopingControl(score, stage),
      ),
      h(
        "section",
        { class: "stack" },
        h("h3", { class: "ruled" }, "Classifications"),
        classificationSheets(score),
      ),
    ),
  ];
}

/** @param {Score} score @param {(jersey: string) => unknown} onKeep */
function jerseys(score, onKeep) {
  const { jerseys: worn, jersey_choice: chooser } = score;
  const lines = worn.map(({ rider, jersey: kind }) => h("li", null, jersey(kind), riderName(score, rider)));
  const choices = CHOOSABLE.map((kind) => ({ value: kind, label: JERSEY_NAMES[kind] }));
  const kept = worn.find(({ rider }) => rider === chooser)?.jersey ?? "";
  return (
    worn.length > 0 &&
    h(
      "section",
      { class: "stack" },
      h("h3", { class: "ruled" }, score.over ? "Jerseys" : "Jerseys for the next stage"),
      h("ul", { class: "bare score-jerseys" }, lines),
      chooser !== null &&
        !score.over &&
        segmented(`${score.riders[chooser].name} may choose`, choices, kept, onKeep),
    )
  );
}
