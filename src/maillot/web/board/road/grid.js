/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/**
 * @param {Box} box
 * @param {number} margin
 * @returns {Box}
 */
export function grown({ left, top, right, bottom }, margin) {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/**
 * @param {Box} a
 * @param {Box} b
 */
export function overlap(a, b) {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/**
 * @param {{x: number, y: number}[]} points
 * @returns {Box}
 */
export function boxOf(points) {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/**
 * Things filed by position, so that a long stage costs no more to look round than a short one.
 * @template Item
 */
export class Grid {
  /** @type {Map<number, Item[]>} */
  #cells = new Map();
  #size;

  /** @param {number} size */
  constructor(size) {
    this.#size = size;
  }

  /**
   * @param {Item} item
   * @param {number} x
   * @param {number} y
   */
  add(item, x, y) {
    const key = keyOf(Math.floor(x / this.#size), Math.floor(y / this.#size));
    const cell = this.#cells.get(key);
    if (cell) cell.push(item);
    else this.#cells.set(key, [item]);
  }

  /**
   * Everything in the box, and a little more round it.
   * @param {Box} box
   */
  within({ left, top, right, bottom }) {
    /** @type {Item[]} */
    const found = [];
    for (let column = Math.floor(left / this.#size); column * this.#size <= right; column++) {
      for (let row = Math.floor(top / this.#size); row * this.#size <= bottom; row++) {
        for (const item of this.#cells.get(keyOf(column, row)) ?? []) found.push(item);
      }
    }
    return found;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} reach
   */
  around(x, y, reach) {
    return this.within(grown(boxOf([{ x, y }]), reach));
  }
}

/**
 * One number for a cell of a grid.
 * @param {number} column
 * @param {number} row
 */
export function keyOf(column, row) {
  return column * 65536 + row;
}

/**
 * Evenly spaced values that cover a range, the same whichever part of it is asked for.
 * @type {(from: number, to: number, step: number) => number[]}
 */
export const covering = (from, to, step) =>
  Array.from({ length: Math.ceil((to - from) / step) + 2 }, (_, n) => (Math.floor(from / step) + n) * step);
