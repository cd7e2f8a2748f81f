/** The player's desk under the board: whose move it is, the choices, the coach and the take-back. */
/** @import { RaceBoard } from "../../board/race-board.js" */
/** @import { Hint, Turn } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { fill, h } from "../../lib/dom.js";
import { failureNotice, whileBusy } from "../../lib/failure.js";
import { command } from "../../table/commands.js";
import { oddsByAction } from "./choice-button.js";
import { Choices } from "./choices.js";
import { sendMove } from "./send-move.js";
import { drawTeam } from "./team-strip.js";

/** @type {Record<string, string>} */
const QUESTIONS = {
  place: "Who lines up next?",
  wheel: "Take the wheel, or ride on your own?",
  card: "Ride as it is, or spend a card?",
  remedy: "Bad luck! Accept it, or spend the remedy?",
  serve: "Who gets a new wheel first?",
  return: "Which card goes back?",
  wear: "Which jersey will he wear?",
  white: "Who rides for the white jersey?",
};

const NO_HOPE = 0.01;

/** @param {Turn} turn */
const offersRemedy = (turn) => turn.choices.some(({ card }) => card?.answers);

export class Desk {
  /** The decision on offer. @type {{scene: Scene, turn: Turn} | null} */
  #open = null;
  /** The decision just answered, until the race goes on: it is offered again only if sending fails. */
  #sending = "";
  #choices;
  #prompt = h("h2", { id: "race-prompt", class: "race-prompt" });
  #advice = h("span", { class: "race-advice", role: "status" });
  /** Speaks when the focus is elsewhere, and so cannot bring the decision to a screen reader. */
  #call = h("span", { class: "visually-hidden", role: "status" });
  #trouble = h("div", { class: "race-trouble" });
  #wayOn = h("span");
  #team = h("ul", { class: "bare race-team" });
  #hint;
  #takeBack;

  /**
   * @param {Scene["table"]} table
   * @param {RaceBoard} board
   * @param {HTMLElement} clock
   */
  constructor(table, board, clock) {
    this.#choices = new Choices(board, (action) => this.#send(action));
    this.#hint = tool("Hint", "H", () => this.#askCoach());
    this.#takeBack = tool("Take back", "U", () => command(table, "take-back"));
    this.element = h(
      "div",
      { class: "race-desk", tabindex: -1 },
      h(
        "div",
        { class: "race-desk-head" },
        this.#prompt,
        this.#advice,
        clock,
        this.#wayOn,
        this.#hint,
        this.#takeBack,
      ),
      this.#choices.element,
      this.#team,
      this.#trouble,
      this.#call,
    );
  }

  /** @param {Scene["table"]} table */
  seat(table) {
    this.#hint.hidden = !table.hints || !this.#open;
    this.#takeBack.hidden = table.online;
    this.#takeBack.disabled = !table.can_take_back;
  }

  /** Takes down the decision, and forgets any answer to it. */
  reset() {
    this.#sending = "";
    this.#close();
  }

  /**
   * @param {Scene} scene
   * @param {Turn} turn
   */
  ask(scene, turn) {
    if (turn.id === this.#open?.turn.id || turn.id === this.#sending) return;
    const heldFocus = this.#holdsFocus() || document.activeElement?.matches("body, main");
    this.reset();
    this.#open = { scene, turn };
    const { table, view } = scene;
    const question = QUESTIONS[offersRemedy(turn) ? "remedy" : turn.kind] ?? "Choose.";
    const whose = table.mine.length > 1 ? view.teams[turn.seat].name : "Your move";
    fill(this.#prompt, h("span", { class: "tag yellow" }, whose), h("span", null, question));
    fill(this.#wayOn);
    this.#team.hidden = true;
    this.#hint.hidden = !table.hints;
    this.#choices.offer(scene, turn);
    if (heldFocus) this.#choices.focus();
    else this.#call.textContent = `${whose}. ${question}`;
  }

  /**
   * Says why there is nothing to choose.
   * @param {Scene} scene
   * @param {string} why
   * @param {HTMLElement | null} wayOn
   */
  wait(scene, why, wayOn) {
    this.reset();
    if (this.#prompt.textContent !== why) fill(this.#prompt, h("span", null, why));
    this.#team.hidden = false;
    drawTeam(this.#team, scene);
    if (this.#wayOn.firstChild === wayOn) return;
    this.#keepFocus();
    fill(this.#wayOn, wayOn);
  }

  #holdsFocus() {
    return this.element.contains(document.activeElement);
  }

  /** Parks the focus on the desk before the control that has it goes. */
  #keepFocus() {
    if (this.#holdsFocus()) this.element.focus({ preventScroll: true });
  }

  #close() {
    if (this.#open) this.#keepFocus();
    this.#open = null;
    this.#hint.hidden = true;
    this.#choices.withdraw();
    for (const part of [this.#advice, this.#trouble, this.#call]) fill(part);
  }

  /** @param {string} action */
  async #send(action) {
    if (!this.#open) return;
    const { scene, turn } = this.#open;
    this.#sending = turn.id;
    this.#close();
    try {
      await sendMove(scene.table, turn, action);
      this.#takeBack.disabled = false;
    } catch (error) {
      // If the race has gone on, there is nothing left to put right.
      if (this.#sending !== turn.id) return;
      this.#sending = "";
      this.ask(scene, turn);
      fill(
        this.#trouble,
        failureNotice(error, () => this.#send(action)),
      );
    }
  }

  async #askCoach() {
    if (!this.#open) return;
    const { scene, turn } = this.#open;
    const current = () => this.#open?.turn.id === turn.id;
    this.#advice.textContent = "The coach is thinking…";
    try {
      /** @type {{options: Hint[]}} */
      const { options } = await command(scene.table, "hint", { turn: turn.id });
      if (!current()) return;
      const prize = scene.view.stages > 1 && !onlyTheStageIsOpen(options) ? "overall" : "stage";
      this.#choices.advise(oddsByAction(options, prize));
      this.#advice.textContent = verdict(options, prize, turn);
    } catch (error) {
      if (!current()) return;
      fill(this.#advice);
      throw error;
    }
  }
}

/**
 * Once a tour is won or lost, its chances are the same for every choice and advise nothing.
 * @param {Hint[]} hints
 */
function onlyTheStageIsOpen(hints) {
  /** @param {"stage" | "overall"} prize */
  const settled = (prize) =>
    hints.every((hint) => hint[prize] < NO_HOPE) || hints.every((hint) => hint[prize] > 1 - NO_HOPE);
  return settled("overall") && !settled("stage");
}

/**
 * @param {Hint[]} hints
 * @param {"stage" | "overall"} prize
 * @param {Turn} turn
 */
function verdict(hints, prize, turn) {
  const [best, next] = hints.toSorted((a, b) => b[prize] - a[prize]);
  const clear = best[prize] - next[prize] > Math.hypot(best[`${prize}_margin`], next[`${prize}_margin`]);
  const label = turn.choices.find(({ id }) => id === best.action)?.label;
  const aim = prize === "overall" ? "overall" : "the stage";
  return `Chance of winning ${aim}: ${clear ? `“${label}” is best` : "too close to call"}.`;
}

/**
 * @param {string} label
 * @param {string} key
 * @param {() => unknown} work
 */
function tool(label, key, work) {
  return h(
    "button",
    { type: "button", class: "small", "aria-keyshortcuts": key, onclick: whileBusy(work) },
    label,
  );
}
