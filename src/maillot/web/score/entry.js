/** Filling in one stage: a step for each summit and sprint, then the finish. */
import { fill, h, refill } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { plural, sentence } from "../lib/format.js";
import { riderName } from "../results/names.js";
import { finishStep, penFor } from "./finish.js";
import { numberBox } from "./number-box.js";
import { orderAt, passingStep, whiteStep } from "./passings.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { ScoreBook, Sheet, StagePage } from "./book.js" */

/**
 * What each step works with.
 * @typedef {object} Desk
 * @property {Game} game
 * @property {ScoreBook} book
 * @property {StagePage} page
 * @property {boolean} isTrial
 * @property {(edit: (sheet: Sheet) => unknown) => void} note Enters something that was typed.
 * @property {(edit: (sheet: Sheet) => unknown) => void} change Enters something and draws the step again.
 * @property {() => void} redraw
 */

/** @typedef {{title: string, done: number, of: number, draw: () => import("../lib/dom.js").Child}} Step */

/**
 * @param {Game} game
 * @param {ScoreBook} book
 * @param {StagePage} page
 * @param {(page: StagePage) => unknown} onScored
 */
export function stageEntry(game, book, page, onScored) {
  const body = h("div", { class: "stack" });
  const corners = h("div");
  const verdict = h("div", { class: "stack", "aria-live": "polite" });
  const starters = page.before.riders.filter(({ out }) => !out).length;
  const pen = penFor(book.sheet);
  /** @type {Desk} */
  const desk = {
    game,
    book,
    page,
    isTrial: page.course.kind === "trial",
    redraw,
    note(edit) {
      book.edit(edit);
      consult();
    },
    change(edit) {
      desk.note(edit);
      redraw();
    },
  };
  const unfinished = steps().findIndex(({ done, of }) => done < of);
  let shown = book.sheet.arrivals.length > 0 || unfinished < 0 ? steps().length - 1 : unfinished;
  let asked = 0;
  let drawers = "";

  /** @returns {Step[]} */
  function steps() {
    const { sheet } = book;
    const white = { title: "White jersey", done: sheet.white?.length ?? 0, of: page.before.teams.length };
    return [
      ...(page.keys.includes("white") ? [{ ...white, draw: () => whiteStep(desk) }] : []),
      ...page.marks.map((mark) => ({
        title: mark.name || `${sentence(mark.kind)} ${mark.index + 1}`,
        done: orderAt(sheet, mark).length,
        of: Math.min(mark.points.length, starters),
        draw: () => passingStep(desk, mark),
      })),
      { title: "Finish", done: sheet.arrivals.length, of: starters, draw: () => finishStep(desk, pen) },
    ];
  }

  /** @param {number} index */
  function show(index) {
    shown = index;
    redraw();
  }

  function undo() {
    book.undo();
    drawers = "";
    consult();
    redraw();
  }

  function redraw() {
    const all = steps();
    const chips = all.map(({ title, done, of }, index) =>
      h(
        "button",
        {
          type: "button",
          class: "small",
          "aria-pressed": index === shown,
          "data-key": `step:${index}`,
          onclick: () => show(index),
        },
        title,
        h("span", { class: "score-count" }, done >= of ? "✓" : `${done}/${of}`),
      ),
    );
    const next = all[shown + 1];
    const onward = { type: "button", "data-key": "onward", onclick: () => show(shown + 1) };
    const undoing = {
      type: "button",
      class: "small",
      "data-key": "undo",
      disabled: !book.canUndo,
      onclick: undo,
    };
    refill(
      body,
      all.length > 1 &&
        h("div", { class: "score-steps", role: "group", "aria-label": "Along the road" }, chips),
      h("div", { class: "row spread" }, h("h3", null, all[shown].title), h("button", undoing, "Undo")),
      all[shown].draw(),
      next &&
        h(
          "button",
          { ...onward, class: all[shown].done >= all[shown].of && "primary" },
          `On to ${next.title}`,
        ),
    );
    ending.hidden = Boolean(next);
  }

  /** Asks the server whether the stage can be scored, and shows the newest answer. */
  async function consult() {
    const mine = ++asked;
    try {
      const answer = await book.ask();
      if (mine === asked) tell(answer);
    } catch (error) {
      if (mine === asked) fill(verdict, failureNotice(error, consult));
    }
  }

  const score = whileBusy(async () => {
    const answer = await book.ask();
    if (answer.after) onScored(answer);
    else tell(answer);
  });
  const scoreButton = h(
    "button",
    { type: "button", class: "primary large", onclick: score },
    "Score the stage",
  );
  const ending = h("div", { class: "stack" }, corners, verdict, scoreButton);

  /** @param {StagePage} answer */
  function tell(answer) {
    const waiting = starters - book.sheet.arrivals.length;
    // Drawn only when the groups change, so that a box is not swept away while it is typed in.
    if (drawers !== `[${answer.drawers}]`) refill(corners, cornerBoxes(desk, answer.drawers));
    drawers = `[${answer.drawers}]`;
    const notes = answer.after
      ? answer.omissions
      : answer.faults.map((fault) => `${fault[0].toUpperCase()}${fault.slice(1)}.`);
    const told = waiting > 0 ? [`${plural(waiting, "rider")} still on the road.`] : notes;
    fill(verdict, told.length > 0 && h("p", { class: "notice" }, told.join("\n")));
    scoreButton.disabled = !answer.after;
  }

  redraw();
  tell(page);
  return h("div", { class: "stack score-entry" }, body, ending);
}

/** @param {Desk} desk @param {number[]} drawers */
function cornerBoxes({ book, page, note }, drawers) {
  const rows = drawers.map((rider, index) => {
    /** @param {number | null} seconds */
    const write = (seconds) =>
      note((sheet) => {
        sheet.corners[index] = seconds;
      });
    const box = numberBox(
      `Corner seconds, ${page.before.riders[rider].name}`,
      book.sheet.corners[index],
      write,
    );
    return h("tr", null, h("th", { scope: "row" }, riderName(page.before, rider)), h("td", null, box));
  });
  const head = h(
    "tr",
    null,
    h("th", { scope: "col" }, "Draw a card for the group of"),
    h("th", { scope: "col" }, "Seconds"),
  );
  const parts = [h("caption", null, "Corner seconds"), h("thead", null, head), h("tbody", null, rows)];
  return rows.length > 0 && h("table", { class: "sheet score-arrivals" }, parts);
}
