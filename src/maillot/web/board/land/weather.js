/** Paints the weather over the stretches where it holds. */
import { BLUE, CREAM, TILE } from "../art/palette.js";
import { oval, repeat } from "../art/picture.js";
import { seeded } from "../road/luck.js";
import { weatherSign } from "./signs.js";

/** @import { Weather } from "../../types.js" */
/** @import { Picture } from "../art/picture.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Pen } from "./pen.js" */

const GUST = "M-34 0H18a7 7 0 1 0-7-7M-22 8H28a5 5 0 1 1-5 5";

/** @type {Picture} */
const WIND = [
  ["#1f2a3740", GUST, 5],
  [CREAM, GUST, 2.6],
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

/**
 * @param {Pen} pen
 * @param {Road} road
 * @param {number[]} spaces
 * @param {Weather[]} stretches
 */
export function paintWeather(pen, road, spaces, stretches) {
  const signs = [];
  for (const space of spaces) {
    const stretch = stretches.find(({ from, to }) => from <= space && space <= to);
    if (!stretch) continue;
    const sky = SKIES[stretch.kind];
    const random = seeded("weather", space);
    if (sky) {
      const place = road.at(space - 0.5, (space % 2 ? 1 : -1) * (road.halfBed(space) + 24 + random() * 70));
      pen.picture(sky.picture, {
        ...place,
        heading: sky.angle === undefined ? 0 : place.heading + sky.angle,
      });
    }
    if (space === stretch.from || (sky && (space - stretch.from) % 10 === 0)) {
      signs.push({ ...weatherSign(stretch.kind), ...road.at(space - 0.5, road.halfBed(space) + 36) });
    }
  }
  for (const sign of signs) pen.picture(sign.picture, { ...sign, heading: 0, scale: 1.3 });
}
