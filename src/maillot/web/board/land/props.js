/** Things that stand in the landscape. */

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
