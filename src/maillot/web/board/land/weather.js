/** Paints the weather over the stretches where it holds. */
import { BLUE, CREAM, TILE } from "../art/palette.js";
import { oval, repeat } from "../art/picture.js";
import { seeded } from "../road/luck.js";

/** @import { Weather } from "../../types.js" */
/** @import { Picture } from "../art/picture.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Pen } from "./pen.js" */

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

/**
 * @param {Pen} pen
 * @param {Road} road
 * @param {number[]} spaces
 * @param {Weather[]} stretches
 */
export function paintWeather(pen, road, spaces, stretches) {
  for (const space of spaces) {
    const sky = SKIES[stretches.find(({ from, to }) => from <= space && space <= to)?.kind ?? ""];
    if (!sky) continue;
    const away = road.halfBed(space) + seeded("weather", space)() * 90 + 18;
    const place = road.at(space - 0.5, space % 2 ? away : -away);
    pen.picture(sky.picture, { ...place, heading: sky.angle === undefined ? 0 : place.heading + sky.angle });
  }
}
