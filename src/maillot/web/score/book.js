/** An open score book. Every entry is kept at once, and never over what another tab has entered since. */
import { post } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { revision, writeBook } from "./store.js";

/** @import { GameSetup, Schemas } from "../types.js" */

/** @typedef {Schemas["StagePage"]} StagePage */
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
  #warned = false;
  #revision = revision();
  #onOutdated;

  /**
   * @param {import("./store.js").Kept} kept
   * @param {() => unknown} onOutdated called in place of an entry, if the book was changed elsewhere
   */
  constructor({ setup, sheets, stage }, onOutdated) {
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
    return this.sheets[this.stage] ?? { arrivals: [], summits: [], sprints: [] };
  }

  get isCurrent() {
    return this.#revision === revision();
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

  /** Opens a stage, or an earlier one that is not finished. @param {number} stage */
  async turnTo(stage) {
    const page = await this.ask(stage);
    const turned = page.stage !== this.stage;
    this.stage = page.stage;
    this.#history = [];
    if (turned && this.isCurrent) this.#write(() => {});
    return page;
  }

  /** @returns {Promise<StagePage>} */
  ask(stage = this.stage) {
    return post("/api/score/page", { ...this.contents, stage });
  }

  /** @param {() => unknown} change @returns {boolean} whether it was made */
  #write(change) {
    if (!this.isCurrent) {
      toast(t("This score was changed in another tab. Here it is as it stands; make that entry again."));
      this.#onOutdated();
      return false;
    }
    change();
    const lasts = writeBook({ ...this.contents, stage: this.stage });
    this.#revision = revision();
    if (!lasts && !this.#warned) {
      this.#warned = true;
      toast(t("This browser's storage is full or switched off. Export the sheet to keep it."), {
        tone: "bad",
      });
    }
    return true;
  }
}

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
