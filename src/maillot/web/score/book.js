/** The score book: what has been entered, kept in this browser so that a reload loses nothing. */
import { post } from "../lib/api.js";
import { load, save } from "../lib/storage.js";
import { toast } from "../lib/toast.js";

/** @import { Course, Jersey, Sprint, Standings } from "../types.js" */

/** @typedef {{rider: number, round: number, beyond?: number, cards?: number, out?: boolean, with?: number[]}} Arrival */

/**
 * One stage's entries.
 * @typedef {object} Sheet
 * @property {Arrival[]} arrivals In the order of crossing the line.
 * @property {number[][]} summits
 * @property {number[][]} sprints
 * @property {(number | null)[]} corners
 * @property {number[]} [white]
 * @property {string} [keeps]
 */

/** @typedef {{setup: {game: string, title: string, stages: {name: string}[]}, sheets: Sheet[]}} Contents */
/** @typedef {Standings & {jerseys: {rider: number, jersey: Jersey}[], jersey_choice: number | null}} Score */
/** @typedef {Sprint & {kind: "summit" | "sprint", index: number}} Mark */

/**
 * What the server makes of the book at one stage.
 * @typedef {object} StagePage
 * @property {number} stage
 * @property {Course} course
 * @property {string[]} keys The optional entries that matter in this stage.
 * @property {Mark[]} marks Where riders are ranked on the way, in road order.
 * @property {number[]} drawers The riders whose groups draw a card for its corner seconds.
 * @property {Score} before
 * @property {Score | null} after Null until the stage can be scored.
 * @property {string[]} faults
 * @property {string[]} omissions
 */

const KEY = "score";
const VERSION = 1;

export class ScoreBook {
  /** @type {string[]} */
  #history = [];
  #warned = false;

  /** @param {Contents} contents @param {number} stage the one that is open */
  constructor({ setup, sheets }, stage) {
    this.setup = setup;
    this.sheets = sheets;
    this.stage = stage;
  }

  /** The book that this browser keeps, if any. */
  static kept() {
    const kept = load(KEY, /** @type {(Contents & {version: number, stage: number}) | null} */ (null));
    return kept?.version === VERSION && Array.isArray(kept.sheets) ? new ScoreBook(kept, kept.stage) : null;
  }

  static discard() {
    save(KEY, null);
  }

  get contents() {
    return { setup: this.setup, sheets: this.sheets };
  }

  /** The open stage's entries. @returns {Sheet} */
  get sheet() {
    return this.sheets[this.stage] ?? { arrivals: [], summits: [], sprints: [], corners: [] };
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** @param {(sheet: Sheet) => unknown} change */
  edit(change) {
    const { sheet } = this;
    this.#history.push(JSON.stringify(sheet));
    change(sheet);
    this.sheets[this.stage] = sheet;
    this.keep();
  }

  undo() {
    const earlier = this.#history.pop();
    if (earlier) this.sheets[this.stage] = JSON.parse(earlier);
    this.keep();
  }

  /** Opens a stage, or an earlier one that is not finished. @param {number} stage */
  async turnTo(stage) {
    const page = await this.ask(stage);
    this.stage = page.stage;
    this.#history = [];
    this.keep();
    return page;
  }

  /** @returns {Promise<StagePage>} */
  ask(stage = this.stage) {
    return post("/api/score/page", { ...this.contents, stage });
  }

  keep() {
    if (save(KEY, { version: VERSION, stage: this.stage, ...this.contents }) || this.#warned) return;
    this.#warned = true;
    toast("This browser's storage is full or switched off. Export the sheet to keep it.", { tone: "bad" });
  }
}

/**
 * Takes a rider off a list if he is on it, and otherwise adds him at the end.
 * @param {number[]} riders
 * @param {number} rider
 */
export function toggled(riders, rider) {
  return riders.includes(rider) ? riders.filter((other) => other !== rider) : [...riders, rider];
}
