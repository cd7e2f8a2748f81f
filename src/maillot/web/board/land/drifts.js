/** Paints what drifts over the land beside some stretches of road, such as wind or rain. */
import { seeded } from "../road/luck.js";

/** @import { Picture } from "../art/picture.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Pen } from "./pen.js" */
/** @typedef {{from: number, to: number, picture: Picture, angle?: number}} Drift Upright, or at an angle to the road. */

/**
 * @param {Pen} pen
 * @param {Road} road
 * @param {number[]} spaces
 * @param {Drift[]} drifts
 */
export function paintDrifts(pen, road, spaces, drifts) {
  for (const space of spaces) {
    const drift = drifts.find(({ from, to }) => from <= space && space <= to);
    if (!drift) continue;
    const away = road.halfBed(space) + seeded("drift", space)() * 90 + 18;
    const place = road.at(space - 0.5, space % 2 ? away : -away);
    const heading = drift.angle === undefined ? 0 : place.heading + drift.angle;
    pen.picture(drift.picture, { ...place, heading });
  }
}
