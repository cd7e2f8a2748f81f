/** Redrawing only what has changed, which spares the animation and any control under the player's hand. */
/** @import { Child } from "../lib/dom.js" */
import { refill } from "../lib/dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @param {Element} element
 * @param {unknown} state everything that its content depends on, as plain data
 * @param {() => Child} draw
 */
export function redraw(element, state, draw) {
  const key = JSON.stringify(state);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  refill(element, draw());
}

/** Has the next `redraw` draw, whatever its state. @param {Element} element */
export function invalidate(element) {
  drawn.delete(element);
}
