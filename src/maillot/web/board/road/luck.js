/** Repeatable variety: a stage looks the same on every screen and every day. */

/**
 * A generator of numbers from 0 up to 1.
 * @param {...(string | number)} seeds
 * @returns {() => number}
 */
export function seeded(...seeds) {
  let state = 0;
  for (const letter of seeds.join("/")) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193) + 7;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
}

/**
 * @template Item
 * @param {readonly Item[]} items
 * @param {() => number} random
 */
export function oneOf(items, random) {
  return items[Math.floor(random() * items.length)];
}
