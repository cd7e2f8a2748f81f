/** A picture is a list of flat shapes, so that one drawing serves both SVG and the board's canvas. */
import { svg } from "../../lib/dom.js";

/** @typedef {[colour: string, path: string, stroke?: number]} Shape Filled, unless it has a stroke width. */
/** @typedef {Shape[]} Picture */
/** @typedef {{picture: Picture, width: number, height: number}} Sprite It stands on the origin. */

/** @type {(width: number, height: number, ...picture: Picture) => Sprite} */
export const sprite = (width, height, ...picture) => ({ picture, width, height });

/** @type {(x: number, y: number, across: number, down?: number) => string} */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** @type {(x: number, y: number, width: number, height: number) => string} */
export const rect = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

/**
 * One path made of several like parts.
 * @param {number} count
 * @param {(index: number) => string} part
 */
export function repeat(count, part) {
  return Array.from({ length: count }, (_, index) => part(index)).join("");
}

/** @param {Picture} picture */
export function shapes(picture) {
  const round = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };
  return picture.map(([colour, d, width]) =>
    svg("path", width ? { d, stroke: colour, "stroke-width": width, ...round } : { d, fill: colour }),
  );
}

/**
 * An SVG element that is as wide as so many letters.
 * @param {[x: number, y: number, width: number, height: number]} box
 * @param {number} ems
 * @param {string | null} label null for decoration
 * @param {...import("../../lib/dom.js").Child} children
 */
export function drawing(box, ems, label, ...children) {
  const size = { width: `${ems}em`, height: `${((ems * box[3]) / box[2]).toFixed(2)}em` };
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg("svg", { class: "drawing", viewBox: box.join(" "), ...size, ...meaning }, ...children);
}

/** A button's sign, in the colour of its text. @param {string} path strokes within 10 of the origin */
export function icon(path) {
  return drawing([-10, -10, 20, 20], 1.15, null, shapes([["currentColor", path, 2.2]]));
}
