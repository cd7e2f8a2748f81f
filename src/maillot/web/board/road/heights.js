/** @typedef {{length: number, slope: number}} Stretch */

/**
 * The height of the start and of the end of each space, above the lowest of them.
 * A stage gives no gradient for its descents, so each gives back most of what was climbed before it.
 * @param {Stretch[]} sections
 */
export function heightsOf(sections) {
  const heights = [0];
  let height = 0;
  for (const { length, slope } of sections) {
    const rise = slope < 0 ? -Math.min(3.2, Math.max(0.5, (height * 0.85) / length)) : slope;
    for (let step = 0; step < length; step++) {
      height += rise;
      heights.push(height);
    }
  }
  const lowest = Math.min(...heights);
  return heights.map((value) => value - lowest);
}
