/** Small emblems for cards and mishaps. Each fits a square of 24 round the origin. */
import { BLUE, CREAM, GOLD, INK, RED, SLATE } from "./palette.js";
import { drawing, oval, rect, repeat, shapes } from "./picture.js";

/** @import { Picture } from "./picture.js" */

/** @type {(points: number, inner: number, outer: number) => string} */
export const star = (points, inner, outer) =>
  `${repeat(2 * points, (point) => {
    const [angle, radius] = [(point * Math.PI) / points, point % 2 ? inner : outer];
    return `${point ? "L" : "M"}${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  })}z`;

const SPOKES = "M0-8V8M-8 0H8M-5.6-5.6 5.6 5.6M5.6-5.6-5.6 5.6";

/** @satisfies {Record<string, Picture>} */
export const SYMBOLS = {
  puncture: [
    [SLATE, SPOKES, 0.7],
    [INK, "M-6 7A9 9 0 1 1 6 7l3 2H-9z", 2.4],
    [RED, "M8-7l3-4M10-4l3-1M5-9l.5-3", 1.6],
  ],
  crash: [
    [RED, star(9, 6.5, 12)],
    [GOLD, star(9, 3.2, 6.5)],
  ],
  cross: [[RED, "M-3.3-9.5h6.6v6.2h6.2v6.6H3.3v6.2h-6.6V3.3h-6.2v-6.6h6.2z"]],
  wheel: [
    [SLATE, SPOKES, 0.7],
    [INK, oval(0, 0, 9.3), 2.4],
    [RED, oval(0, 0, 2)],
  ],
  escape: [[RED, "M4-12-8 2h6.5L-4 12 8-3H1.5z"]],
  mountain: [
    [SLATE, "M-12 10-3-10 3 1l3-4 6 13z"],
    [CREAM, "M-3-8.5.3-2.3-2-3.5-3.5-1-5.8-2.5z"],
  ],
  flag: [
    [CREAM, rect(-8, -10, 18, 13.5)],
    [
      INK,
      repeat(6, (n) =>
        rect(-8 + (n % 2) * 9 + (Math.floor(n / 2) % 2) * 4.5, -10 + Math.floor(n / 2) * 4.5, 4.5, 4.5),
      ),
    ],
    [INK, "M-8 11v-21h18V3.5H-8", 1.3],
  ],
  flat: [[SLATE, rect(-10, 2, 20, 6)]],
  climb: [[RED, "M-10 8H10V-8z"]],
  descent: [[BLUE, "M10 8H-10V-8z"]],
  stopwatch: [
    [CREAM, oval(0, 2, 8.5)],
    [INK, `${oval(0, 2, 8.5)}M-3-10h6M0-10v3M0 2l3.5-4`, 1.9],
  ],
};

/** @param {Picture} picture */
export function symbol(picture) {
  return drawing([-13, -13, 26, 26], 1.5, null, shapes(picture));
}
