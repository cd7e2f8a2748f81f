/** An open score book: one stage at a time, being filled in or scored. */
import { StageProfile } from "../board/stage-profile.js";
import { loadGame } from "../games/index.js";
import { select } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { attempt, whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { editionName } from "../lib/options.js";
import { stageEntry } from "./entry.js";
import { stageOutcome } from "./outcome.js";

/** @import { Column, Score, ScoreBook, StagePage } from "./book.js" */

/** @param {import("../lib/catalogue.js").Game} game @param {ScoreBook} book */
export async function scoreKeeper(game, book) {
  const { results } = await loadGame(game.id);
  const element = h("div", { class: "stack" });
  const heading = h("h2", { tabindex: -1 });

  /** Shows another view from its top. @param {StagePage} page @param {boolean} [editing] */
  function enter(page, editing) {
    draw(page, editing);
    heading.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {StagePage} page */
  function draw(page, editing = false) {
    const score = editing ? null : page.after;
    const { stages } = book.setup;
    const open = stages.slice(0, Math.max(book.sheets.length, page.stage) + 1);
    const choices = open.map((_, index) => ({
      value: `${index}`,
      label: t("Stage {number} of {count}", { number: index + 1, count: stages.length }),
    }));
    const turn = (/** @type {string} */ stage) => attempt(async () => draw(await book.turnTo(Number(stage))));
    const profile = new StageProfile();
    profile.toggleAttribute("compact", true);
    profile.ariaHidden = "true";
    profile.course = page.course;
    const edition = editionName(page.edition);
    const about = [game.title, edition, page.house_rules && t("House rules"), page.kind];
    heading.textContent = page.course.name;
    refill(
      element,
      h(
        "div",
        { class: "score-stage" },
        h("div", null, h("p", { class: "eyebrow" }, about.filter(Boolean).join(" · ")), heading),
        stages.length > 1 &&
          select(choices, `${page.stage}`, turn, { "aria-label": t("Stage"), "data-key": "stage" }),
        profile,
      ),
      score ? scored(page, score) : stageEntry(book, page, enter),
    );
  }

  /** @param {StagePage} page @param {Score} score */
  function scored(page, score) {
    /** @param {Column} column @param {string} jersey */
    const keep = ({ key }, jersey) =>
      attempt(async () => {
        book.edit((sheet) => Object.assign(sheet, { [key]: jersey }));
        draw(await book.ask());
      });
    const next = whileBusy(async () => enter(await book.turnTo(page.stage + 1)));
    return [
      h(
        "div",
        { class: "row" },
        !score.over && h("button", { type: "button", class: "primary", onclick: next }, t("Next stage")),
        h("button", { type: "button", onclick: () => enter(page, true) }, t("Correct")),
      ),
      stageOutcome(page, score, results.bulletins(score, page.stage), keep),
    ];
  }

  draw(await book.turnTo(book.stage));
  return element;
}
