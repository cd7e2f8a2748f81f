/** The weather: its emblems, its signs by the road, what it does to the sky, and its line over the board. */
import { BLUE, CREAM, GOLD, INK, RED, SHADE, SLATE, STEEL, TILE } from "../../board/art/palette.js";
import { oval, rect, repeat } from "../../board/art/picture.js";
import { star, symbol } from "../../board/art/symbols.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { fact } from "../../race/panels/facts.js";

/** @import { Picture } from "../../board/art/picture.js" */
/** @import { Model } from "../../board/land/props.js" */
/** @import { Schemas, View } from "../../types.js" */
/** @typedef {Schemas["Stretch"]} Weather */

/** @type {Record<string, string>} */
const NAMES = {
  tailwind: t("Tailwind"),
  headwind: t("Headwind"),
  crosswind: t("Crosswind"),
  heat: t("Heat"),
  rain: t("Rain"),
  calm: t("Calm"),
};

const cloud = (/** @type {number} */ base) =>
  `M-7 ${base}a4.3 4.3 0 0 1 0-8.5 6.5 6.5 0 0 1 12.5-1A4.8 4.8 0 0 1 7 ${base}z`;

/** @type {Record<string, Picture>} */
const EMBLEMS = {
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
};

const GUST = "M-34 0H18a7 7 0 1 0-7-7M-22 8H28a5 5 0 1 1-5 5";

/** @type {Picture} */
const WIND = [
  ["#1f2a3720", GUST, 4],
  [CREAM, GUST, 2],
];

/** What drifts over the land, and for a wind, its angle to the road. @type {Record<string, {picture: Picture, angle?: number}>} */
const SKIES = {
  tailwind: { picture: WIND, angle: 0 },
  headwind: { picture: WIND, angle: Math.PI },
  crosswind: { picture: WIND, angle: Math.PI / 2 },
  heat: { picture: [[`${TILE}b0`, repeat(3, (n) => `M${n * 10 - 10} 14q-6-7 0-14t0-14`), 2.4]] },
  rain: {
    picture: [
      ["#56657714", oval(0, 0, 70, 46)],
      [`${BLUE}99`, repeat(7, (n) => `M${n * 13 - 36} ${((n * 23) % 50) - 30}l-6 15`), 2],
    ],
  },
};

/** A board that shows the weather, and names it. @param {string} kind @returns {Model} */
function weatherSign(kind) {
  return {
    width: 76,
    height: 68,
    picture: [
      [SHADE, oval(4, 0, 12, 3)],
      [SLATE, "M0 0v-20", 3],
      [CREAM, oval(0, -48, 19)],
      [INK, oval(0, -48, 19), 2],
      [INK, rect(-38, -31, 76, 17)],
    ],
    emblem: { picture: EMBLEMS[kind], y: -49 },
    lettering: [{ text: NAMES[kind].toUpperCase(), y: -22.5, size: 13, colour: CREAM, width: 70 }],
  };
}

/** @param {Weather[]} forecast */
export function weatherDecor(forecast) {
  return {
    signs: forecast
      .filter(({ kind }, index) => kind !== (forecast[index - 1]?.kind ?? "calm"))
      .map(({ from, kind }) => ({ distance: from - 0.5, model: weatherSign(kind) })),
    drifts: forecast.flatMap(({ from, to, kind }) => (kind in SKIES ? { from, to, ...SKIES[kind] } : [])),
  };
}

/** The weather where the mover is, the field on which it ends, and what comes next. @param {View} view */
export function weatherFact({ weather = [], riders, decision }) {
  const space = riders[decision?.rider ?? -1]?.space ?? Math.max(...riders.map((rider) => rider.space));
  const ahead = weather.filter(({ to }) => to >= space);
  if (ahead.length === 0) return null;
  const { kind } = ahead[0];
  const next = ahead.find((stretch) => stretch.kind !== kind);
  const now = next
    ? t("{weather} to field {field}", { weather: NAMES[kind], field: next.from - 1 })
    : t("{weather} to the finish", { weather: NAMES[kind] });
  const then = next && h("span", { class: "race-wide" }, " → ", NAMES[next.kind]);
  return fact(t("Weather"), [symbol(EMBLEMS[kind]), now, then]);
}
