/** The cars of the race. Like the riders they face right and stand on the origin. */
import { svg } from "../../lib/dom.js";
import { tailored, teamCloth, teamKit } from "./kits.js";
import { CREAM, GOLD, INK, SKIN, SLATE, STEEL } from "./palette.js";
import { oval, rect, repeat, shapes } from "./picture.js";

/** @import { Picture } from "./picture.js" */

export const WINDOW = "#cfe6ea";

/** @returns {Picture} */
export function wheels() {
  const both = (/** @type {number} */ radius) => oval(-25, -7.5, radius) + oval(27, -7.5, radius);
  return [
    [INK, both(8)],
    [CREAM, both(5)],
    [SLATE, both(2.8)],
  ];
}

/**
 * A saloon with spare wheels on its roof.
 * @param {string} paint
 * @param {Picture} livery
 */
export function saloon(paint, livery) {
  const body = "M-43-7v-9q1-7 13-9 5-13 15-13H6q7 1 12 13l20 2q6 2 6 9v7z";
  return svg(
    "g",
    null,
    shapes([
      [INK, repeat(3, (wheel) => oval(wheel * 10 - 15, -46, 7)), 1.4],
      [INK, "M-21-39.5H11", 1.8],
      [paint, body],
      [INK, body, 1.2],
      [WINDOW, "M-25-25q4-10 11-10h7v10zM-4-35h9q5 1 9 10H-4z"],
      [SKIN, oval(3, -28.5, 3.2)],
      [INK, "M-.5-30.5q3.5-4 7 0z"],
      [GOLD, oval(41, -18, 2.3)],
      [STEEL, "M-45-8h7M39-8h7", 3],
      ...wheels(),
    ]),
    tailored(livery, rect(-12, -22, 26, 12), "translate(1 -16)"),
  );
}

/** @param {number} seat */
export function teamCar(seat) {
  return saloon(teamKit(seat).colour, teamCloth(seat));
}
