/** An open score book. Every entry is kept at once, and never over what has been entered elsewhere since. */
import { t } from "../lib/i18n.js";
import { sendable } from "../lib/items.js";
import { toast } from "../lib/toast.js";
import { readCopy, rememberOpen } from "./local.js";
import { isSame } from "./merge.js";
import { askPage, lookAhead, pageInHand } from "./pages.js";
import { isOutage } from "./store.js";
import { keepSheet } from "./sync.js";

/** @import { GameSetup, Schemas } from "../types.js" */

/** @typedef {Schemas["StagePage"] & {isInHand?: boolean}} StagePage `isInHand` if the server has not seen the entries. */
/** @typedef {StagePage["draws"][number]} Draw */
/** @typedef {StagePage["columns"][number]} Column */
/** @typedef {StagePage["marks"][number]} Mark */
/** @typedef {StagePage["slips"][number]} Slip */
/** @typedef {StagePage["before"]} Score */

/** @typedef {{rider: number, round: number | null, out?: boolean, [column: string]: unknown}} Arrival */

/**
 * One stage's entries, with the arrivals in the order of crossing the line. A game's own go by their columns' keys.
 * @typedef {{arrivals: Arrival[], summits: number[][], sprints: number[][], draws?: Draw[], [column: string]: unknown}} Sheet
 */

/** @typedef {{setup: GameSetup, sheets: Sheet[]}} Contents */

export class ScoreBook {
  /** @type {string[]} */
  #history = [];
  #onOutdated;

  /**
   * @param {string} id
   * @param {Contents} contents
   * @param {number} stage the one that is open
   * @param {() => unknown} onOutdated called in place of an entry, if the book was changed elsewhere
   */
  constructor(id, { setup, sheets }, stage, onOutdated) {
    this.id = id;
    this.setup = setup;
    this.sheets = sheets;
    this.stage = stage;
    this.#onOutdated = onOutdated;
  }

  get contents() {
    return { setup: this.setup, sheets: this.sheets };
  }

  /** The open stage's entries. @returns {Sheet} */
  get sheet() {
    return this.sheets[this.stage] ?? blankSheet();
  }

  get isCurrent() {
    return isSame(sendable(this.contents), readCopy(this.id));
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  /** @param {(sheet: Sheet) => unknown} change */
  edit(change) {
    this.#write(() => {
      const { sheet } = this;
      this.#history.push(JSON.stringify(sheet));
      change(sheet);
      while (this.sheets.length < this.stage) this.sheets.push(blankSheet());
      this.sheets[this.stage] = sheet;
    });
  }

  undo() {
    this.#write(() => {
      const earlier = this.#history.pop();
      if (earlier) this.sheets[this.stage] = JSON.parse(earlier);
    });
  }

  /** Takes other contents altogether. @param {Contents} contents @param {number} stage */
  replace({ setup, sheets }, stage) {
    this.#history = [];
    return this.#write(() => Object.assign(this, { setup, sheets, stage }));
  }

  /** Opens a stage, or an earlier one that is not finished. Offline, any whose page is in hand. @param {number} stage */
  async turnTo(stage) {
    const page = await this.ask(stage).catch((error) => {
      const inHand = isOutage(error) && pageInHand(this.setup, stage);
      if (inHand) return inHand;
      throw error;
    });
    this.stage = page.stage;
    this.#history = [];
    rememberOpen({ id: this.id, stage: this.stage });
    lookAhead(this.contents, this.stage);
    return page;
  }

  /** Whether the next stage can be entered without the server. */
  get canGoOn() {
    return pageInHand(this.setup, this.stage + 1) !== undefined;
  }

  ask(stage = this.stage) {
    return askPage(this.contents, stage);
  }

  /** @param {() => unknown} change @returns {boolean} whether it was made */
  #write(change) {
    if (!this.isCurrent) {
      toast(
        t(
          "This score was changed in another tab or on another device. Here it is as it stands; make that entry again.",
        ),
      );
      this.#onOutdated();
      return false;
    }
    change();
    keepSheet(this.id, this.contents);
    return true;
  }
}

/** @returns {Sheet} */
const blankSheet = () => ({ arrivals: [], summits: [], sprints: [] });

/**
 * The riders that a sheet or an arrival lists under a column.
 * @param {Sheet | Arrival} entries
 * @param {Column} column
 * @returns {number[]}
 */
export function ridersUnder(entries, { key }) {
  const riders = entries[key];
  return Array.isArray(riders) ? riders : [];
}

/**
 * Takes a rider off a list if he is on it, and otherwise adds him at the end.
 * @param {number[]} riders
 * @param {number} rider
 */
export function toggled(riders, rider) {
  return riders.includes(rider) ? riders.filter((other) => other !== rider) : [...riders, rider];
}
