/** The player's desk under the board: whose move it is, the choices, the coach and the take-back. */
/** @import { RaceBoard } from "../../board/race-board.js" */
/** @import { Hint, Rider, Turn } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { icon } from "../../board/art/picture.js";
import { teamBadge, teamKit } from "../../board/art.js";
import { gameOf } from "../../games/index.js";
import { fill, h } from "../../lib/dom.js";
import { failureNotice, whileBusy } from "../../lib/failure.js";
import { t } from "../../lib/i18n.js";
import { command } from "../../table/commands.js";
import { play } from "../sound/switch.js";
import { isSettled, oddsByAction } from "./choice-button.js";
import { Choices } from "./choices.js";
import { sendMove } from "./send-move.js";
import { drawTeam } from "./team-strip.js";

const BELL_MS = 2500;
const BULB = "M-3 4.5C-3 1.5-6 .5-6-3a6 6 0 0 1 12 0C6 .5 3 1.5 3 4.5zM-2 8.5h4";
const U_TURN = "M-3-8l-5 5 5 5M-8-3H3a5.5 5.5 0 0 1 0 11h-5";

export class Desk {
  /** The decision on offer. @type {{scene: Scene, turn: Turn} | null} */
  #open = null;
  /** The decision just answered, until the race goes on: it is offered again only if sending fails. */
  #sending = "";
  #answered = 0;
  #choices;
  #prompt = h("h2", { id: "race-prompt", class: "race-prompt" });
  #advice = h("p", { class: "race-advice", role: "status" });
  /** Speaks when the focus is elsewhere, and so cannot bring the decision to a screen reader. */
  #call = h("span", { class: "visually-hidden", role: "status" });
  #trouble = h("div", { class: "race-trouble" });
  #wayOn = h("span");
  #team = h("ul", { class: "bare race-team" });
  #hint;
  #takeBack;
  #beforeMove;

  /**
   * @param {Scene["table"]} table
   * @param {RaceBoard} board
   * @param {HTMLElement} clock
   * @param {(turn: Turn) => unknown} beforeMove is waited for
   */
  constructor(table, board, clock, beforeMove) {
    this.#beforeMove = beforeMove;
    this.#choices = new Choices(board, (action) => this.#send(action));
    this.#hint = tool(t("Hint"), BULB, "H", () => this.#askCoach());
    this.#takeBack = tool(t("Take back"), U_TURN, "U", () => command(table, "take-back"));
    this.element = h(
      "div",
      { class: "race-desk", tabindex: -1 },
      h("div", { class: "race-desk-head" }, this.#prompt, clock, this.#wayOn, this.#hint, this.#takeBack),
      this.#choices.element,
      this.#team,
      h("div", { class: "race-notes" }, this.#advice, this.#trouble),
      this.#call,
    );
  }

  /** @param {Scene["table"]} table */
  seat(table) {
    this.#hint.hidden = !table.hints || !this.#open;
    this.#takeBack.hidden = table.online || table.ride !== null;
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
    const question = gameOf(table.game).desk.question(turn, view) ?? t("What will it be?");
    const whose = table.mine.length > 1 ? view.teams[turn.seat].name : t("Your move");
    const colours = { class: "tag race-mover", style: { "--team": teamKit(turn.seat).deep } };
    fill(this.#prompt, h("span", colours, teamBadge(turn.seat), whose), " ", h("span", null, question));
    fill(this.#wayOn);
    this.#team.hidden = true;
    this.#hint.hidden = !table.hints;
    this.#choices.offer(scene, turn);
    // The bell is for a player who has been kept waiting, not for every step of one move.
    if (performance.now() - this.#answered > BELL_MS) play("bell");
    if (heldFocus) this.#choices.focus();
    else this.#call.textContent = `${whose}. ${question}`;
  }

  /**
   * Says why there is nothing to choose.
   * @param {Scene} scene
   * @param {string} why
   * @param {HTMLElement | null} wayOn
   * @param {((rider: Rider) => unknown) | null} [onPick] if the player may now pick a leader from the team
   */
  wait(scene, why, wayOn, onPick = null) {
    this.reset();
    if (this.#prompt.textContent !== why) fill(this.#prompt, h("span", null, why));
    this.#team.hidden = false;
    drawTeam(this.#team, scene, onPick);
    if (this.#wayOn.firstChild === wayOn) return;
    this.#keepFocus();
    fill(this.#wayOn, wayOn);
  }

  focus() {
    this.element.focus({ preventScroll: true });
    this.#choices.focus();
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
    this.#answered = performance.now();
    try {
      await this.#beforeMove(turn);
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
    this.#advice.textContent = t("The coach is thinking…");
    try {
      const { options, best, why, stake } = await command(scene.table, "hint", { turn: turn.id });
      if (!current()) return;
      const prize = stake === "tour" ? "overall" : "stage";
      this.#choices.advise(oddsByAction(options, prize, best));
      fill(this.#advice, h("b", null, why), " ", h("span", null, verdict(options, prize)));
    } catch (error) {
      if (!current()) return;
      fill(this.#advice);
      throw error;
    }
  }
}

/**
 * @param {Hint[]} hints
 * @param {"stage" | "overall"} prize
 */
function verdict(hints, prize) {
  if (isSettled(hints, prize)) return t("The win no longer hangs on this choice. ★ marks the coach’s pick.");
  const [best, next] = hints.toSorted((a, b) => b[prize] - a[prize]);
  const clear = best[prize] - next[prize] > Math.hypot(best[`${prize}_margin`], next[`${prize}_margin`]);
  const figures =
    prize === "overall"
      ? t("Each figure is your chance of winning overall.")
      : t("Each figure is your chance of winning the stage.");
  return clear ? figures : `${figures} ${t("The best two are too close to call.")}`;
}

/**
 * @param {string} label
 * @param {string} sign its icon's path
 * @param {string} key
 * @param {() => unknown} work
 */
function tool(label, sign, key, work) {
  return h(
    "button",
    {
      type: "button",
      class: "small race-tool",
      title: label,
      "aria-keyshortcuts": key,
      onclick: whileBusy(work),
    },
    icon(sign),
    h("span", { class: "race-wide" }, label),
  );
}
