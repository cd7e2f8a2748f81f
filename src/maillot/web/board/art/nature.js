/** Trees, rocks, mountains and animals. The light comes from the left. */
import { CREAM, GOLD, INK, RED, SHADE, WOOD } from "./palette.js";
import { oval, rect, repeat, sprite } from "./picture.js";

/** @import { Shape } from "./picture.js" */

/** @type {(across: number) => Shape} */
const shadow = (across) => [SHADE, oval(across * 0.35, 0, across, across * 0.28)];

/** @type {(dark: string, light: string, ...more: Shape[]) => import("./picture.js").Sprite} */
const broadleaf = (dark, light, ...more) =>
  sprite(
    46,
    56,
    shadow(20),
    [WOOD, "M-3 0l1-20h4L3 0z"],
    [dark, oval(-11, -27, 12) + oval(11, -27, 13) + oval(0, -39, 16) + oval(0, -25, 11)],
    [light, oval(-12, -29, 9.5) + oval(-3, -41, 12) + oval(-1, -30, 8)],
    ...more,
  );

/** @type {(dark: string, light: string, width: number, height: number) => import("./picture.js").Sprite} */
const spire = (dark, light, width, height) =>
  sprite(
    width * 1.5,
    height,
    shadow(width),
    [WOOD, rect(-1.5, -10, 3, 10)],
    [
      dark,
      `M0-6C${-width * 1.3}-8 ${-width} ${-height * 0.6} 0 ${-height} ${width} ${-height * 0.6} ${width * 1.3}-8 0-6z`,
    ],
    [light, `M0-6C${-width * 1.3}-8 ${-width} ${-height * 0.6} 0 ${-height}Q3-30 0-6z`],
  );

/** @type {(dark: string, light: string) => import("./picture.js").Sprite} */
const fir = (dark, light) =>
  sprite(
    36,
    62,
    shadow(15),
    [WOOD, rect(-2, -9, 4, 9)],
    [dark, "M0-62l10 20H5l10 17H9l10 18h-38l10-18h-6l10-17h-5z"],
    [light, "M0-62V-7h-19l10-18h-6l10-17h-5z"],
  );

export const OAKS = [
  broadleaf("#44784a", "#64995a"),
  broadleaf("#578541", "#83ab55"),
  broadleaf("#396b4c", "#548a58"),
];
export const APPLE = broadleaf("#578541", "#83ab55", [
  RED,
  repeat(6, (n) => oval(n * 6 - 15, -26 - ((n * 11) % 19), 2)),
]);
export const OLIVE = broadleaf("#6f8a63", "#9db083");
export const POPLAR = spire("#578541", "#8bb158", 12, 80);
export const CYPRESS = spire("#27503f", "#3b6b4a", 9, 66);
export const FIRS = [fir("#25523f", "#3a7050"), fir("#2e5f4b", "#4b8459")];

export const PARASOL_PINE = sprite(
  66,
  58,
  shadow(26),
  [WOOD, "M0 0q3-16 0-26l-10-14M1-22l11-18", 3.6],
  ["#2e5f4b", "M-33-38q0-14 18-15 14-10 30 0 18 1 18 15-33 7-66 0z"],
  ["#4b8459", "M-31-42q3-10 16-11 14-10 30 0-12 13-46 11z"],
);

export const BUSH = sprite(
  26,
  16,
  shadow(12),
  ["#4d8048", oval(-6, -6, 7) + oval(6, -6, 7) + oval(0, -9, 8)],
  ["#6ea05a", oval(-4, -10, 5)],
);

/** @type {(colour: string) => import("./picture.js").Sprite} */
const blooms = (colour) =>
  sprite(
    22,
    12,
    ["#5d8c47", "M-8 0l-1-6M0 2v-10M7 0l2-6M-3 1l-2-4M4 1V-3", 1.2],
    [colour, oval(-9, -7, 2.3) + oval(0, -9, 2.5) + oval(9, -6, 2.2)],
  );
export const FLOWERS = [blooms(RED), blooms(CREAM), blooms("#6f86c9")];

export const HAYSTACK = sprite(
  30,
  30,
  shadow(16),
  ["#c48f33", "M-15 0Q-16-20 0-30 16-20 15 0 0 4-15 0z"],
  ["#f3d272", "M-15 0Q-16-20 0-30 6-16 4 2-8 2-15 0z"],
);

export const ROCK = sprite(
  44,
  28,
  shadow(22),
  ["#848c96", "M-22 0l6-17 14-11 16 8 8 20z"],
  ["#c3c1b7", "M-22 0l6-17 14-11 4 14-7 14z"],
);

export const COW = sprite(
  32,
  20,
  shadow(13),
  [INK, "M-9-7v7M-5-7v7M5-7v7M8-7v7M-12-15l-2 8", 1.8],
  [CREAM, "M-12-14q0-4 4-4H9l2 11h-23z"],
  ["#8a4f30", `${oval(-5, -14, 4, 3.5) + oval(4, -10, 3)}M8-19h6l4 8-4 2-6-4z`],
);

export const SHEEP = sprite(
  20,
  14,
  shadow(8),
  [INK, "M-4-4v4M4-4v4", 1.6],
  [CREAM, oval(-3, -7, 5) + oval(3, -8, 5.5)],
  [INK, oval(9, -8, 3, 2.3)],
);

const FOOTHILLS = "M-166 6Q-130-36-84-22-40-6 0-26 44-42 84-18 126-30 166 6 0 36-166 6z";
const LIT_FOOTHILLS = "M-166 6Q-130-36-84-22-70-2-30 4-24-16 0-26 24-34 40-32 30 0 90 14-30 32-166 6z";

/** Each mountain: its skyline, its sunlit face, and the snow on its two sides. */
const MASSIFS = [
  [
    "M-150 0-92-84-70-76-12-190 34-128 56-140 112-52 150 0Q0 26-150 0z",
    "M-150 0-92-84-70-76-12-190-2-132-24-96 4-52-14 13Q-90 11-150 0zM34-128 56-140 52-96 70-60 44-84z",
    "M-45-125-12-190 34-128 56-140 76-108 60-116 50-100 30-112 16-98-2-120z",
    "M-45-125-12-190-2-132-14-112-24-130-34-112zM34-128 56-140 53-106 45-118z",
  ],
  [
    "M-150 0-104-70-58-150-26-112 26-182 78-92 98-98 150 0Q0 26-150 0z",
    "M-150 0-104-70-58-150-52-98-74-60-56 11Q-110 8-150 0zM-26-112 26-182 34-124 12-84 40-40 22 13H-14L-32-50z",
    "M-77-117-58-150-26-112 26-182 62-120 48-128 42-106 28-120-4-104-30-96-42-110-54-100z",
    "M-77-117-58-150-53-104-63-120zM-26-112 26-182 34-124 22-104 12-124-2-102-10-116z",
  ],
];

/** @type {(dark: string, light: string, snowy: boolean) => import("./picture.js").Sprite[]} */
const range = (dark, light, snowy) =>
  MASSIFS.map(([skyline, face, shadedSnow, litSnow]) => {
    const rock = sprite(300, 190, [dark, skyline], [light, face]);
    if (snowy) rock.picture.push(["#c9d8e6", shadedSnow], ["#fffdf5", litSnow]);
    rock.picture.push(["#86a56c", FOOTHILLS], ["#9fb879", LIT_FOOTHILLS]);
    return rock;
  });

export const PEAKS = [...range("#66778f", "#a9afb4", true), ...range("#5c6f8a", "#98a5b3", true)];
export const CRAGS = range("#5f7f72", "#96ab84", false);

/** @type {(dark: string, light: string) => import("./picture.js").Sprite} */
const knoll = (dark, light) =>
  sprite(
    220,
    74,
    [dark, "M-110 0C-70-20-56-74-8-74S62-24 110 0Q0 18-110 0z"],
    [light, "M-110 0C-70-20-56-74-8-74 22-66 8-24 36 8Q-40 11-110 0z"],
    [dark, "M-62-14q30 8 62 2M-44-34q22 6 44 1M-30-54q14 4 30 1", 1.4],
  );
export const KNOLLS = [knoll("#6f9a55", "#a3c06c"), knoll("#7f9f52", "#b8c672")];

const POOL = "M-66-22q4-24 44-22 18-8 48-4 42 6 40 26Q60 0 10 0q-30-6-50-4-28-2-26-18z";

export const POND = sprite(
  140,
  52,
  ["#dcd6a4", POOL, 9],
  ["#5ba3bd", POOL],
  ["#b4dbe2", "M-38-26h22M6-33h26M0-16h30", 2.2],
  ["#4d8048", "M-60-8l-3-14M-55-6v-17M-50-5l3-13", 1.8],
);

export const TUFT = sprite(14, 8, ["#7f9f58", "M-4 0l-3-6M0 0v-8M4 0l3-6", 1.5]);

export const SAILBOAT = sprite(
  44,
  56,
  ["#ffffff66", "M-26 2h54", 2.5],
  [RED, "M-20-8h42l-8 9h-29z"],
  [CREAM, "M1-56q16 22 18 45H1z"],
  [GOLD, "M-2-48v37h-18z"],
);
