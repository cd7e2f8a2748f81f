/** Things that stand in the landscape. */
import { CREAM, INK, RED, SHADE, SLATE } from "../art/palette.js";
import { oval } from "../art/picture.js";

/** @import { Sprite } from "../art/picture.js" */
/** @import { Box } from "../road/grid.js" */
/** @import { Lettering } from "./pen.js" */
/** @typedef {Sprite & {lettering?: Lettering[], emblem?: {picture: Sprite["picture"], y: number}}} Model */
/** @typedef {Model & {x: number, y: number, scale: number, box: Box}} Prop */

/** No prop reaches further than this from where it stands. */
export const REACH = 380;

/**
 * @param {Model} model
 * @param {number} x
 * @param {number} y
 * @param {number} [scale]
 * @returns {Prop}
 */
export function stand(model, x, y, scale = 1) {
  const half = (model.width * scale) / 2;
  return {
    ...model,
    x,
    y,
    scale,
    box: { left: x - half, top: y - model.height * scale, right: x + half, bottom: y },
  };
}

/** A milestone with the number of its space. @param {number} space @returns {Model} */
export function milestone(space) {
  const stone = "M-13 0v-19a13 11 0 0 1 26 0V0z";
  return {
    width: 26,
    height: 30,
    picture: [
      [SHADE, oval(6, 0, 16, 3)],
      [CREAM, stone],
      [RED, "M-13-19a13 11 0 0 1 26 0z"],
      [SLATE, stone, 1],
    ],
    lettering: [{ text: String(space), y: -9, size: 15, colour: INK, width: 23 }],
  };
}
