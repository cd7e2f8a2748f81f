/** The drawings on the podium: riders with their flowers, and the bunting over them. */
import { skinOf } from "../board/art/cyclist.js";
import { clothOf, tailored, teamKit } from "../board/art/kits.js";
import { BLUE, CREAM, GOLD, GREEN, INK, RED, YELLOW } from "../board/art/palette.js";
import { drawing, oval, rect, repeat, shapes } from "../board/art/picture.js";
import { svg } from "../lib/dom.js";

/** @import { Picture } from "../board/art/picture.js" */
/** @import { Jersey } from "../types.js" */

/** Shirts with both sleeves raised, and with the left one lowered. The chest is at the origin. */
const SHIRTS = {
  winner: "M-4-13Q0-9.5 4-13l4-.5 4-6 5.5 3.5L10.5-5 9 14H-9L-10.5-5-17.5-16l5.5-3.5 4 6z",
  placed: "M-4-13Q0-9.5 4-13l4-.5 4-6 5.5 3.5L10.5-5 9 14H-9L-10-2l-3.5 3L-18-3.5-11-12z",
};
const RAISED_RIGHT = "M14-16 19.5-26 20-37";
const RAISED_LEFT = "M-14-16-19.5-26-20-37";
const ON_THE_HIP = "M-14.5-3-19 5-11 12";

/** @type {Picture} */
const BOUQUET = [
  [GREEN, "M20-35 9-47l7 1-1-9 5 5 6-5v9l6-1z"],
  [CREAM, "M20-31l-5-12h10z"],
  [RED, oval(15.5, -47, 3.2) + oval(24.5, -47, 3.2) + oval(20, -52, 3.2)],
  [CREAM, oval(20, -46, 2.6) + oval(15.5, -47, 1) + oval(24.5, -47, 1) + oval(20, -52, 1)],
];

const BOWL = "M-27-57h14q0 11-5.5 12.5V-35h3.5v3h-10v-3h3.5v-9.5Q-27-46-27-57z";
/** @type {Picture} */
const CUP = [
  [INK, "M-27-54.5c-6-1-4 7 2 7M-13-54.5c6-1 4 7-2 7", 1.2],
  [GOLD, BOWL],
  [INK, BOWL, 0.9],
  [CREAM, "M-24-54.5q0 4 1.5 6", 1],
];

/**
 * @param {string} path
 * @param {string} skin
 * @param {number} width
 * @returns {Picture}
 */
const limb = (path, skin, width) => [
  [INK, path, width + 2],
  [skin, path, width],
];

/**
 * A rider from the front. The winner holds up the cup as well as his flowers.
 * @param {{seat: number, bib: number}} rider
 * @param {boolean} winner
 * @param {Jersey | null} worn
 */
export function celebrant({ seat, bib }, winner, worn) {
  const skin = skinOf(bib);
  const cap = "M-6.6-22.5a6.6 6.8 0 0 1 13.2 0z";
  /** @type {Picture} */
  const body = [
    ...limb("M-5.8 25-6.4 45M5.8 25 6.4 45", skin, 4.6),
    [CREAM, rect(-8.7, 41, 4.6, 5) + rect(4.1, 41, 4.6, 5)],
    [INK, "M-3 45.5V50h-11q0-3 4.5-4.5zM3 45.5V50h11q0-3-4.5-4.5zM-9.5 13h19L10.5 28H1.5L0 21-1.5 28h-9z"],
    ...limb(RAISED_RIGHT + (winner ? RAISED_LEFT : ON_THE_HIP), skin, 3.6),
    ...limb("M0-16v5", skin, 4.4),
  ];
  /** @type {Picture} */
  const headAndHands = [
    [skin, oval(0, -21, 6.2, 7)],
    [INK, oval(0, -21, 6.2, 7), 1],
    [teamKit(seat).colour, cap],
    [CREAM, rect(-1.2, -29, 2.4, 6)],
    [INK, `${cap}M-8-22.5H8`, 1],
    [INK, `${oval(-2.4, -20.2, 0.7) + oval(2.4, -20.2, 0.7)}M-2.8-17.8h5.6q-2.8 3.8-5.6 0z`],
    ...BOUQUET,
    ...(winner ? CUP : []),
    ...limb(winner ? "M20-37v-1M-20-38v-1" : "M20-37v-1", skin, 4),
  ];
  const shirt = tailored(clothOf(seat, worn), winner ? SHIRTS.winner : SHIRTS.placed, "scale(1.45)");
  return drawing([-36, -60, 72, 110], 7, null, shapes(body), shirt, shapes(headAndHands));
}

/** Two swags of pennants, and confetti under them. */
export function bunting() {
  const colours = [RED, CREAM, BLUE];
  const sag = (/** @type {number} */ x) => 4 + 34 * Math.sin((Math.PI * (x % 300)) / 300);
  const pennants = colours.map((colour, first) => {
    const flags = repeat(8, (n) => {
      const x = (n * colours.length + first) * 25 + 2;
      return `M${x} ${sag(x)}L${x + 21} ${sag(x + 21)} ${x + 10.5} ${sag(x + 10) + 22}z`;
    });
    return svg("path", { d: flags, fill: colour });
  });
  const confetti = Array.from({ length: 46 }, (_, n) => {
    const place = `translate(${20 + ((n * 211) % 560)} ${62 + ((n * n * 31) % 190)}) rotate(${n * 47})`;
    return svg("rect", { width: 7, height: 3.5, transform: place, fill: [...colours, YELLOW][n % 4] });
  });
  const string = `M0 4${repeat(60, (n) => `L${n * 10 + 10} ${sag(n * 10 + 10)}`)}`;
  return svg(
    "svg",
    { class: "bunting", viewBox: "0 0 600 260", "aria-hidden": true },
    confetti,
    pennants,
    shapes([[INK, string, 1.5]]),
  );
}
