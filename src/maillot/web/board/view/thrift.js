/** Ways to do less in each frame while things move. */

const LATE_MS = 25;
/** Two late frames this close together are a slow device rather than a hiccup. */
const CLOSE_MS = 1500;
const SPARING_MS = 30_000;

export class Thrift {
  /** @type {Map<Element, Animation>} */
  #held = new Map();
  #lastLate = -Infinity;
  #spareUntil = 0;

  /**
   * Whether frames have been coming late, so that ornament should be left out.
   * @param {number} now
   * @param {number} elapsed since the last frame
   */
  isStrained(now, elapsed) {
    if (elapsed > LATE_MS) {
      if (now - this.#lastLate < CLOSE_MS) this.#spareUntil = now + SPARING_MS;
      this.#lastLate = now;
    }
    return now < this.#spareUntil;
  }

  /**
   * Chromium sorts all its layers again whenever one is moved, unless that one has an animation. This one adds nothing.
   * @param {Element} element
   */
  hold(element) {
    if (this.#held.has(element)) return;
    const animation = element.animate({ transform: ["none", "none"] }, { duration: 1, composite: "add" });
    animation.pause();
    this.#held.set(element, animation);
  }

  release() {
    for (const animation of this.#held.values()) animation.cancel();
    this.#held.clear();
  }
}
