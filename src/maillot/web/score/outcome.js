/** A scored stage: its result, the game's own bulletins, the jerseys and the classifications. */
import { JERSEY_NAMES, jersey } from "../board/art.js";
import { segmented } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { classificationSheets } from "../results/classifications.js";
import { riderName } from "../results/names.js";
import { stageSheet } from "../results/stage-sheet.js";
import { askAbout } from "./arrivals.js";

/** @import { Column, Score, StagePage } from "./book.js" */

/**
 * @param {StagePage} page
 * @param {Score} score
 * @param {import("../lib/dom.js").Child} bulletins
 * @param {(column: Column, jersey: string) => unknown} onKeep
 */
export function stageOutcome({ stage, facts, omissions, columns }, score, bulletins, onKeep) {
  const winner =
    score.winner === null
      ? t("Nobody is left to win")
      : t("{team} wins", { team: score.teams[score.winner] });
  /** @param {string} title @param {import("../lib/dom.js").Child} body */
  const part = (title, body) => h("section", { class: "stack" }, h("h3", { class: "ruled" }, title), body);
  return [
    score.over && h("p", { class: "score-winner display" }, winner),
    omissions.length > 0 && h("p", { class: "notice" }, omissions.join("\n")),
    score.jerseys.length > 0 &&
      part(score.over ? t("Jerseys") : t("Jerseys for the next stage"), jerseys(score, columns, onKeep)),
    h(
      "div",
      { class: "score-sheets" },
      h(
        "section",
        { class: "stack" },
        h("h3", { class: "ruled" }, t("Stage result")),
        stageSheet(score, stage),
        facts.map((fact) => h("small", null, fact)),
        bulletins,
      ),
      part(t("Classifications"), classificationSheets(score)),
    ),
  ];
}

/** @param {Score} score @param {Column[]} columns @param {(column: Column, jersey: string) => unknown} onKeep */
function jerseys(score, columns, onKeep) {
  const { jerseys: worn, jersey_choice: chooser } = score;
  const lines = worn.map(({ rider, jersey: kind }) => h("li", null, jersey(kind), riderName(score, rider)));
  const list = h("ul", { class: "bare score-jerseys" }, lines);
  const column = columns.find(({ kind }) => kind === "jersey");
  if (!column || chooser === null || score.over) return list;
  const choices = column.choices.map((kind) => ({ value: kind, label: JERSEY_NAMES[kind] }));
  const kept = worn.find(({ rider }) => rider === chooser)?.jersey ?? "";
  const question = askAbout(column, score.riders[chooser].name);
  return [list, segmented(question, choices, kept, (kind) => onKeep(column, kind))];
}
