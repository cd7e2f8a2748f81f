/** Spectators, and what else stands at the side of a race. */
import { BLUE, CREAM, GLASS, GOLD, GREEN, INK, RED, SHADE, SKIN, SLATE, TILE, WOOD } from "./palette.js";
import { oval, rect, sprite } from "./picture.js";

/** @import { Picture } from "./picture.js" */

const CLOTHES = [RED, CREAM, BLUE, GOLD, "#e58f9b", SLATE, GREEN, CREAM, TILE, "#7fb2d6", INK, CREAM];
const ARMS = ["M-4-16l-4-8M4-16l4-8", "M-4-16l-2 7M4-16l5-7", "M-4-16l-2 7M4-16l2 7"];

/** @type {Picture} */
const FLAG = [
  [WOOD, "M9-20v-19", 1.1],
  [BLUE, rect(9, -39, 5, 9)],
  [CREAM, rect(14, -39, 5, 9)],
  [RED, rect(19, -39, 5, 9)],
];

export const SPECTATORS = CLOTHES.map((clothes, n) => {
  const skin = n % 5 === 3 ? "#b5784f" : SKIN;
  const dress = n % 4 === 0;
  return sprite(
    11,
    n % 9 === 1 ? 38 : 26,
    [SHADE, oval(2, 0, 6, 2)],
    [dress ? skin : INK, "M-2-8v8M2-8v8", 2.6],
    [skin, ARMS[n % 3], 2.2],
    [clothes, dress ? "M-3-18h6l3.5 13h-13z" : "M-4.5-16q0-2 2-2h5q2 0 2 2v9h-9z"],
    [skin, oval(0, -21.5, 3.7)],
    [[WOOD, INK, GOLD][n % 3], n % 2 ? "M-5.5-22.5q5.5-8 11 0z" : "M-4-21q-1-5.5 4-5.5t4 5.5q-4-4-8 0z"],
    ...(n % 9 === 1 ? FLAG : []),
  );
});

export const CARAVAN = sprite(
  58,
  34,
  [SHADE, oval(5, 0, 28, 5)],
  [CREAM, "M-26-5v-14q0-15 20-15h10q20 0 20 20v9z"],
  ["#7fb2d6", rect(-26, -14, 50, 9)],
  [GLASS, rect(-17, -27, 14, 9) + rect(5, -27, 9, 21)],
  [INK, `${oval(-8, -4, 5)}M24-7h8v7h-2v-5h-6z`],
);

export const BALE = sprite(
  20,
  12,
  ["#c48f33", rect(-10, -8, 20, 9)],
  ["#f3d272", rect(-10, -12, 20, 6)],
  [WOOD, "M-4-12V1M4-12V1", 0.7],
);
