/** The time left for a move, before a bot makes it. */
/** @import { Table, Turn } from "../../types.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { command } from "../../table/commands.js";
import { timeLeft } from "../../table/settings.js";

const HURRY_SECONDS = 10;

export class MoveClock {
  /** @type {{table: Table, turn: Turn, deadline: number} | null} */
  #running = null;
  #started = "";

  element = h("span", { class: "tag race-clock", role: "timer", "aria-label": t("Time left"), hidden: true });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticking = setInterval(() => this.#draw(), 500);
    signal.addEventListener("abort", () => clearInterval(ticking));
    document.addEventListener("visibilitychange", () => document.hidden && this.start(), { signal });
  }

  /**
   * @param {Table} table
   * @param {Turn | null} turn
   */
  set(table, turn) {
    this.#running =
      turn && turn.seconds !== null ? { table, turn, deadline: Date.now() + turn.seconds * 1000 } : null;
    if (document.hidden) this.start();
    this.#draw();
  }

  /** The server holds the clock while this page catches up. It need not once the choices show, or nobody looks. */
  start() {
    if (!this.#running) return;
    const { table, turn } = this.#running;
    if (!turn.mine || turn.id === this.#started || (turn.seconds ?? 0) <= (table.clock ?? 0)) return;
    this.#started = turn.id;
    command(table, "ready", { turn: turn.id }).catch(() => {}); // the hold then ends by itself
  }

  #draw() {
    this.element.hidden = this.#running === null;
    if (!this.#running) return;
    const { table, deadline } = this.#running;
    const left = Math.min(Math.max(0, (deadline - Date.now()) / 1000), table.clock ?? Infinity);
    this.element.textContent = timeLeft(left);
    this.element.classList.toggle("red", left <= HURRY_SECONDS);
  }
}
