/** Small emblems for cards, weather and mishaps. Each fits a square of 24 round the origin. */
import { BLUE, CREAM, GOLD, INK, RED, SLATE, STEEL, TILE } from "./palette.js";
import { drawing, oval, rect, repeat, shapes } from "./picture.js";

/** @import { Picture } from "./picture.js" */

/** @type {(points: number, inner: number, outer: number) => string} */
const star = (points, inner, outer) =>
  `${repeat(2 * points, (point) => {
    const [angle, radius] = [(point * Math.PI) / points, point % 2 ? inner : outer];
    return `${point ? "L" : "M"}${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  })}z`;

const SPOKES = "M0-8V8M-8 0H8M-5.6-5.6 5.6 5.6M5.6-5.6-5.6 5.6";
const cloud = (/** @type {number} */ base) =>
  `M-7 ${base}a4.3 4.3 0 0 1 0-8.5 6.5 6.5 0 0 1 12.5-1A4.8 4.8 0 0 1 7 ${base}z`;

/** @type {Record<string, Picture>} */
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
  blackout: [
    [
      INK,
      "M0 0a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.5 7.5 0 0 1-15 0 9 9 0 0 1 9-9",
      1.9,
    ],
  ],
  cross: [[RED, "M-3.3-9.5h6.6v6.2h6.2v6.6H3.3v6.2h-6.6V3.3h-6.2v-6.6h6.2z"]],
  wheel: [
    [SLATE, SPOKES, 0.7],
    [INK, oval(0, 0, 9.3), 2.4],
    [RED, oval(0, 0, 2)],
  ],
  musette: [
    [INK, "M-7 0C-7-15 7-15 7 0", 1.5],
    [GOLD, "M1-2l4-7 3 2-3 5z"],
    [TILE, rect(-9, -2, 18, 13)],
    [CREAM, rect(-9, 3, 18, 3)],
  ],
  escape: [[RED, "M4-12-8 2h6.5L-4 12 8-3H1.5z"]],
  slow: [
    [RED, "M0 10-11-9h22z", 3],
    [CREAM, "M0 7-8-7.5H8z"],
  ],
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
  tailwind: [[BLUE, "M-10-6H2M-11 0H10M-10 6H2M4-6l6 6-6 6", 2.2]],
  headwind: [[RED, "M10-6H-2M11 0H-10M10 6H-2M-4-6l-6 6 6 6", 2.2]],
  crosswind: [
    [SLATE, "M-9 11V-10", 1.8],
    [RED, "M-8-10 11-5v4L-8 1z"],
    [CREAM, "M-3-8.7l4 1.1v7.6l-4 .4zM4.5-6.7l3 .8v5.3l-3 .3z"],
  ],
  heat: [
    [TILE, star(12, 7.5, 12)],
    [GOLD, oval(0, 0, 6.5)],
  ],
  rain: [
    [SLATE, cloud(3)],
    [BLUE, "M-5 6l-2 5M1 6l-2 5M7 6l-2 5", 1.8],
  ],
  calm: [
    [GOLD, oval(4, -4, 6)],
    [STEEL, cloud(9)],
  ],
  stopwatch: [
    [CREAM, oval(0, 2, 8.5)],
    [INK, `${oval(0, 2, 8.5)}M-3-10h6M0-10v3M0 2l3.5-4`, 1.9],
  ],
  shield: [
    [CREAM, "M0-11l9 3v8q0 8-9 11.5Q-9 8-9 0v-8z"],
    [BLUE, "M-4 0l3 3.5 5.5-7", 2.4],
  ],
};

/** @param {string} name */
export function symbol(name) {
  return drawing([-13, -13, 26, 26], 1.5, null, shapes(SYMBOLS[name] ?? []));
}
