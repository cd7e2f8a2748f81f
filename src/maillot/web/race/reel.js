/** A game's moves, fetched a stretch at a time and a little ahead of the one on show. */
/** @import { Moment, Step } from "../types.js" */
import { get } from "../lib/api.js";

const STRETCH = 40;

export class Reel {
  /** By the move that each starts from. @type {Map<number, Promise<Step[]>>} */
  #stretches = new Map();
  #address;
  #signal;

  /**
   * @param {string} id the table's
   * @param {number} length its moves
   * @param {AbortSignal} signal
   */
  constructor(id, length, signal) {
    this.length = length;
    this.#address = /** @type {const} */ (`/api/tables/${id}`);
    this.#signal = signal;
  }

  /**
   * @param {number} move
   * @returns {Promise<Moment>}
   */
  moment(move) {
    return get(`${this.#address}/moments/${move}`, { signal: this.#signal });
  }

  /** The step that follows a move. @param {number} move */
  async after(move) {
    const start = move - (move % STRETCH);
    const steps = await this.#stretch(start);
    // If this fails, it is asked for again when its turn comes, and reported then.
    if (start + STRETCH < this.length) this.#stretch(start + STRETCH).catch(() => {});
    for (const kept of this.#stretches.keys()) {
      if (Math.abs(kept - start) > STRETCH) this.#stretches.delete(kept);
    }
    return steps[move - start];
  }

  /** @param {number} start */
  #stretch(start) {
    const stretch = this.#stretches.get(start) ?? this.#fetch(start);
    this.#stretches.set(start, stretch);
    return stretch;
  }

  /** @param {number} start */
  async #fetch(start) {
    try {
      const { steps } = await get(`${this.#address}/steps?since=${start}&count=${STRETCH}`, {
        signal: this.#signal,
      });
      return steps;
    } catch (error) {
      this.#stretches.delete(start);
      throw error;
    }
  }
}
