/** Filling in one stage: a step for each summit and sprint, then the finish. */
import { fill, h, refill } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { t, tn } from "../lib/i18n.js";
import { onServerReturn } from "../lib/outage.js";
import { asSentence, markSlips } from "./arrivals.js";
import { ridersUnder } from "./book.js";
import { drawBoxes, tieDrawsToGroups } from "./draws.js";
import { finishStep, penFor } from "./finish.js";
import { nomineeStep, orderAt, passingStep } from "./passings.js";
import { isOutage } from "./store.js";

/** @import { Draw, ScoreBook, Sheet, Slip, StagePage } from "./book.js" */

/**
 * What each step works with.
 * @typedef {object} Desk
 * @property {ScoreBook} book
 * @property {StagePage} page
 * @property {(edit: (sheet: Sheet) => unknown) => void} note Enters something that was typed.
 * @property {(edit: (sheet: Sheet) => unknown) => void} change Enters something and draws the step again.
 * @property {() => void} redraw
 */

/** @typedef {{id: string, title: string, done: number, of: number, draw: () => import("../lib/dom.js").Child}} Step */

const FINISH = "finish";

/**
 * @param {ScoreBook} book
 * @param {StagePage} page
 * @param {(page: StagePage) => unknown} onScored given this stage's result, or another stage to turn to
 */
export function stageEntry(book, page, onScored) {
  const chips = h("div", { class: "score-steps", role: "group", "aria-label": t("Along the road") });
  const stepFaults = h("div", { "aria-live": "polite" });
  const body = h("div", { class: "stack" });
  const draws = h("div");
  const verdict = h("div", { class: "stack", "aria-live": "polite" });
  const starters = page.before.riders.filter(({ out }) => !out).map(({ id }) => id);
  const pen = penFor(book.sheet);
  /** @type {Desk} */
  const desk = {
    book,
    page,
    redraw,
    note(edit) {
      book.edit((sheet) => {
        tieDrawsToGroups(sheet, page);
        edit(sheet);
      });
      consult();
    },
    change(edit) {
      desk.note(edit);
      redraw();
    },
  };
  let { slips } = page;
  let shown = firstStep();
  let asked = 0;
  let groups = "";

  /** @returns {Step[]} */
  function steps() {
    const { sheet } = book;
    const count = (/** @type {number[]} */ riders) => riders.filter((id) => starters.includes(id)).length;
    return [
      ...page.columns
        .filter(({ kind }) => kind === "nominee")
        .map((column) => ({
          id: column.key,
          title: column.label,
          done: ridersUnder(sheet, column).length,
          of: page.before.teams.length,
          draw: () => nomineeStep(desk, column),
        })),
      ...page.marks.map((mark) => ({
        id: mark.step,
        title: mark.name,
        done: count(orderAt(sheet, mark)),
        of: Math.min(mark.points.length, starters.length),
        draw: () => passingStep(desk, mark),
      })),
      {
        id: FINISH,
        title: t("Finish"),
        done: count(sheet.arrivals.map(({ rider }) => rider)),
        of: starters.length,
        draw: () => finishStep(desk, pen),
      },
    ];
  }

  /** The faults at a step. While riders are on the road, what is merely still to come is none. @param {Step} step */
  function faultsAt({ id, done, of }) {
    const drawn = page.columns.filter(({ kind }) => kind === "group").map(({ key }) => key);
    const toCome = (/** @type {Slip} */ { key }) => key === "arrivals" || (done < of && drawn.includes(key));
    return slips.filter((slip) => slip.step === id && !toCome(slip));
  }

  function firstStep() {
    const all = steps();
    const begun = book.sheet.arrivals.length > 0;
    const index = all.findIndex((step) => faultsAt(step).length > 0 || (!begun && step.done < step.of));
    return index < 0 ? all.length - 1 : index;
  }

  /** @param {number} index */
  function show(index) {
    shown = index;
    redraw();
  }

  function undo() {
    book.undo();
    groups = "";
    consult();
    redraw();
  }

  function redraw() {
    const all = steps();
    const [step, next] = all.slice(shown);
    const undoing = {
      type: "button",
      class: "small",
      "data-key": "undo",
      disabled: !book.canUndo,
      onclick: undo,
    };
    const onward = { type: "button", "data-key": "onward", onclick: () => show(shown + 1) };
    const chip = (/** @type {Step} */ { title }, /** @type {number} */ index) =>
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
        h("span", { class: "score-count" }),
      );
    refill(chips, all.map(chip));
    chips.hidden = all.length === 1;
    refill(
      body,
      h("div", { class: "row spread" }, h("h3", null, step.title), h("button", undoing, t("Undo"))),
      step.draw(),
      stepFaults,
      next &&
        h(
          "button",
          { ...onward, class: step.done >= step.of && "primary" },
          t("On to {step}", { step: next.title }),
        ),
    );
    ending.hidden = Boolean(next);
    showFaults();
  }

  /** Changes no control, since one may be under a finger. */
  function showFaults() {
    const all = steps();
    for (const [index, step] of all.entries()) {
      const faulty = faultsAt(step).length > 0;
      const { done, of } = step;
      const count = chips.children[index].lastElementChild;
      count?.classList.toggle("score-faulty", faulty);
      if (count) count.textContent = faulty ? t("Check") : done >= of ? "✓" : `${done}/${of}`;
    }
    const here = all[shown].id === FINISH ? [] : faultsAt(all[shown]).map(({ cause }) => asSentence(cause));
    fill(stepFaults, here.length > 0 && h("p", { class: "notice bad" }, here.join("\n")));
    return markSlips(body, faultsAt(all[all.length - 1]), page.columns);
  }

  /** Asks the server whether the stage can be scored, and shows the newest answer. */
  async function consult() {
    const mine = ++asked;
    try {
      const answer = await book.ask();
      if (mine === asked) tell(answer);
    } catch (error) {
      if (mine !== asked) return;
      if (isOutage(error)) goOnOffline();
      else fill(verdict, failureNotice(error, consult));
    }
  }

  /** Only the server knows the groups, so each round may have its draw. It sorts them out later. */
  function goOnOffline() {
    showDraws(drawsByRound(book.sheet));
    const notice = h(
      "div",
      { class: "notice" },
      h(
        "p",
        null,
        t("The server does not answer. Go on: your entries are kept here, and scored when it is back."),
      ),
      book.canGoOn && turnButton(page.stage + 1, t("Next stage")),
    );
    fill(verdict, notice);
    onServerReturn(notice, consult);
    scoreButton.disabled = true;
  }

  /** @param {number} stage @param {string} label */
  function turnButton(stage, label) {
    return h(
      "button",
      { type: "button", onclick: whileBusy(async () => onScored(await book.turnTo(stage))) },
      label,
    );
  }

  /** Only when the groups change, so that a box is not swept away while it is typed in. @param {Draw[]} drawn */
  function showDraws(drawn) {
    const now = JSON.stringify(drawn.map(({ riders, round }) => [riders, round]));
    if (groups !== now) refill(draws, drawBoxes(desk, drawn));
    groups = now;
  }

  const score = whileBusy(async () => {
    const answer = await book.ask();
    if (answer.after && answer.stage === page.stage) onScored(answer);
    else tell(answer);
  });
  const scoreButton = h(
    "button",
    { type: "button", class: "primary large", onclick: score },
    t("Score the stage"),
  );
  const ending = h("div", { class: "stack" }, draws, verdict, scoreButton);

  /** @param {StagePage} answer */
  function tell(answer) {
    if (answer.stage !== page.stage) {
      const number = answer.stage + 1;
      const words = h("p", null, t("Stage {number} needs a look before this one can be scored.", { number }));
      const back = turnButton(answer.stage, t("Go to stage {number}", { number }));
      fill(verdict, h("div", { class: "notice" }, words, back));
      scoreButton.disabled = true;
      return;
    }
    slips = answer.slips;
    showDraws(answer.draws);
    const all = steps();
    const finish = all[all.length - 1];
    const unmarked = showFaults();
    const elsewhere = all
      .filter((step) => step !== finish && faultsAt(step).length > 0)
      .map(({ title }) => title);
    const waiting = finish.of - finish.done;
    const notes = [
      waiting > 0 && tn("{n} rider still on the road.", "{n} riders still on the road.", waiting),
      ...unmarked.map(({ cause }) => asSentence(cause)),
      unmarked.length < faultsAt(finish).length && t("Correct the arrivals that are marked in red."),
      elsewhere.length > 0 && t("Go back and check {steps:and}.", { steps: elsewhere }),
      ...(answer.after ? answer.omissions : []),
    ].filter(Boolean);
    fill(verdict, notes.length > 0 && h("p", { class: "notice" }, notes.join("\n")));
    scoreButton.disabled = !answer.after;
  }

  redraw();
  if (page.isInHand) consult();
  else tell(page);
  return h("div", { class: "stack score-entry" }, chips, body, ending);
}

/** @param {Sheet} sheet @returns {Draw[]} */
function drawsByRound({ arrivals, draws = [] }) {
  const finishers = arrivals.filter(({ out }) => !out);
  const rounds = [...new Set(finishers.flatMap(({ round }) => round ?? []))].sort(
    (one, other) => one - other,
  );
  return rounds.slice(1).map((round) => ({
    riders: finishers.filter((arrival) => arrival.round === round).map(({ rider }) => rider),
    round,
    value: draws.find((draw) => draw.round === round)?.value ?? null,
  }));
}
