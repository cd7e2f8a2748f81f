/** Houses and landmarks, seen from the front and a little from the right. */
import { BLUE, CREAM, GLASS, GOLD, GREEN, INK, mix, RED, SHADE, SLATE, TILE, WALL, WOOD } from "./palette.js";
import { oval, rect, repeat, sprite } from "./picture.js";

/** @import { Picture, Shape, Sprite } from "./picture.js" */

const shaded = (/** @type {string} */ colour) => mix(colour, "#3a3350", 0.26);

/** @type {(width: number) => Shape} */
const shadow = (width) => [SHADE, `M${-width / 2} 0l8 6h${width + 12}l-8-14z`];

/**
 * @param {number} bays windows across the front
 * @param {number} floors
 * @param {string} wall
 * @param {string} roof
 * @param {string} shutters
 * @param {boolean} [shop] with a striped awning
 * @returns {Sprite}
 */
function house(bays, floors, wall, roof, shutters, shop) {
  const [width, eaves] = [bays * 17 + 6, -floors * 19 - 4];
  const left = -width / 2 - 7;
  const right = left + width;
  const windows = (/** @type {number} */ across) =>
    repeat(bays * floors, (n) =>
      rect(left + 11.5 + (n % bays) * 17 - across / 2, eaves + 6 + Math.floor(n / bays) * 18, across, 9),
    );
  /** @type {Picture} */
  const awning = [
    [GLASS, rect(left + 4, -14, width - 8, 12)],
    [CREAM, rect(left - 1, -21, width + 2, 8)],
    [shutters, repeat(Math.ceil((width + 2) / 10), (n) => rect(left - 1 + n * 10, -21, 5, 8))],
  ];
  return sprite(
    width + 16,
    24 - eaves,
    shadow(width + 14),
    [wall, rect(left, eaves, width, -eaves)],
    [shaded(wall), `M${right} 0V${eaves}l7-19 8 14V-5z`],
    [shaded(roof), rect(left + 12, eaves - 25, 6, 10)],
    [roof, `M${left - 3} ${eaves + 1}l9-20h${width + 2}l-7 20z`],
    [shaded(roof), `M${right + 7} ${eaves - 18}l9 14M${left - 2} ${eaves + 1}H${right}`, 1.8],
    [shutters, windows(12)],
    [GLASS, windows(6)],
    ...(shop ? awning : /** @type {Picture} */ ([[WOOD, rect(left + 5.5, -17, 12, 17)]])),
  );
}

/** @type {(walls: string[], roofs: string[]) => Sprite[]} */
const street = (walls, roofs) =>
  [
    [2, 2],
    [3, 2],
    [2, 1],
    [2, 3],
    [3, 1],
    [3, 2],
    [2, 2],
  ].map(([bays, floors], n) =>
    house(
      bays,
      floors,
      walls[n % walls.length],
      roofs[n % roofs.length],
      [BLUE, RED, GREEN][n % 3],
      n % 4 === 1,
    ),
  );

export const STONE_HOUSES = street([WALL, "#ecd3a2", CREAM, "#e9c2a6"], [TILE, SLATE, "#b5533a"]);
export const SEASIDE_HOUSES = street([CREAM, "#e3ddcd", WALL], [SLATE, "#465569"]);
export const BRICK_HOUSES = street(["#b9614a", "#c97d5b", "#a85643", WALL], ["#465569", SLATE, "#8f4433"]);
export const OCHRE_HOUSES = street(["#f0c987", "#eeb58f", WALL, "#e8a86c"], [TILE, "#d4764a"]);

export const CHALETS = ["#96623b", "#b07a48"].map((timber) =>
  sprite(
    66,
    54,
    shadow(52),
    [WALL, rect(-25, -17, 50, 17)],
    [timber, "M-25-16v-17L0-50l25 17v17z"],
    ["#553b2b", "M-32-30 0-51l32 21", 5],
    [GLASS, rect(-13, -35, 8, 9) + rect(5, -35, 8, 9) + rect(8, -12, 10, 7)],
    ["#553b2b", rect(-27, -23, 54, 6) + rect(-16, -13, 10, 13)],
    [RED, repeat(6, (n) => oval(n * 9 - 22.5, -24, 2.2))],
  ),
);

export const CHURCH = sprite(
  92,
  132,
  shadow(88),
  ["#e6d5ae", rect(-16, -38, 60, 38)],
  [SLATE, "M-16-37v-22h52l11 22z"],
  [WALL, rect(-42, -80, 24, 80)],
  [shaded(WALL), "M-18 0v-80l7-3v46h-5V0z"],
  [SLATE, "M-45-79l18-46 19 43-9 3z"],
  [shaded(SLATE), "M-27-125l19 43-9 3z"],
  [GOLD, "M-27-124v-10M-30-130h6", 1.6],
  [GLASS, `${repeat(3, (n) => `M${n * 16 - 6}-10v-15a4 4 0 0 1 8 0v15z`)}M-34-62v-9a4 4 0 0 1 8 0v9z`],
  [WOOD, "M-36 0v-15a6 6 0 0 1 12 0V0z"],
  [INK, `${oval(-30, -46, 6)}M-30-50v4h3`, 1.2],
);

/** @type {(x: number) => Picture} */
const turret = (x) => [
  [CREAM, rect(x - 13, -66, 26, 68)],
  [shaded(CREAM), rect(x + 6, -66, 7, 68)],
  [SLATE, `M${x - 16}-65l16-40 16 40z`],
  [shaded(SLATE), `M${x + 6}-65l-6-40 16 40z`],
  [GLASS, rect(x - 5, -54, 6, 11) + rect(x - 5, -28, 6, 11)],
  [RED, `M${x}-103v-13l12 4-11 4z`],
];

export const CHATEAU = sprite(
  156,
  116,
  shadow(150),
  [WALL, rect(-56, -52, 112, 52)],
  [SLATE, "M-58-51l12-28h92l12 28z"],
  [WALL, repeat(3, (n) => `M${n * 28 - 34}-51v-12l6-7 6 7v12z`)],
  [GLASS, repeat(10, (n) => rect((n % 5) * 18 - 39.5, n < 5 ? -45 : -23, 7, 14))],
  [WOOD, "M-7 0v-18a7 7 0 0 1 14 0V0z"],
  ...turret(-62),
  ...turret(62),
);

export const WINDMILL = sprite(
  84,
  104,
  [SHADE, oval(10, 0, 26, 7)],
  [WALL, "M-18 0l6-56h24l6 56z"],
  [shaded(WALL), "M8 0 5-56h7l6 56z"],
  [TILE, "M-15-55 0-76l15 21z"],
  [WOOD, "M-7 0v-11a4 4 0 0 1 8 0V0z"],
  [CREAM, "M6-68l28-28 8 8-28 28zM6-56l28 28-8 8-28-28zM-6-56l-28 28-8-8 28-28zM-6-68l-28-28 8-8 28 28z"],
  [WOOD, "M-35-97l70 70M35-97l-70 70", 2.4],
);

export const LIGHTHOUSE = sprite(
  52,
  112,
  ["#848c96", "M-30 4l8-14h44l9 14q-30 8-61 0z"],
  [CREAM, "M-15-6l6-76H9l6 76z"],
  [RED, "M-13.7-22l1.2-16h25l1.2 16zM-11.2-54l1.2-16h20l1.2 16zM-11-97l11-14 11 14z"],
  [SHADE, "M6-6 4-82h5l6 76z"],
  [GLASS, rect(-7, -97, 14, 14)],
  [INK, "M-13-83h26", 3],
);

export const PITHEAD = sprite(
  190,
  96,
  ["#4d5360", "M-40 0l66-92L95 0z"],
  ["#6e7480", "M-40 0l66-92L14 0z"],
  ["#a85643", rect(-95, -24, 58, 26)],
  [INK, `M-82-24v-50h16v50M-66-74l30 74M-82-42h16l-16-16h16${oval(-74, -79, 9)}`, 2.4],
  [GLASS, repeat(4, (n) => rect(n * 13 - 89, -17, 7, 11))],
);

export const PARASOLS = [RED, BLUE].map((colour) =>
  sprite(
    32,
    30,
    [SHADE, oval(6, 0, 15, 4)],
    [WOOD, "M0 0v-22", 1.5],
    [colour, "M-16-18q16-22 32 0z"],
    [CREAM, "M-6-18q2-9 6-11 4 2 6 11z"],
  ),
);
