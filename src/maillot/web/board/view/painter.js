/** A worker that paints the scenery's tiles, so that no frame of the race waits for one. */
import { Pen } from "../land/pen.js";
import { Scenery } from "../land/scenery.js";
import { grown } from "../road/grid.js";
import { Road } from "../road/road.js";

/** @import { Decor } from "../../games/game.js" */
/** @import { Course } from "../../types.js" */
/** @import { Box } from "../road/grid.js" */

/**
 * @typedef {object} Subject
 * @property {Course} course
 * @property {Decor} decor
 * @property {{dark: boolean, font: string}} theme
 * @property {[family: string, source: string][]} faces the page's own fonts, which a worker does not inherit
 */

/**
 * @typedef {object} Commission
 * @property {Subject | null} subject only when it has changed
 * @property {Box} box
 * @property {number} pixels along a side, without the bleed
 * @property {number} bleed
 * @property {number} zoom which decides the detail
 */

/** @type {{scenery: Scenery, theme: Subject["theme"]}} */
let sitting;
/** @type {Promise<unknown> | undefined} */
let fonts;

/** @param {Subject["faces"]} faces */
function loadFonts(faces) {
  const known = /** @type {FontFaceSet} */ (Reflect.get(self, "fonts"));
  const loading = faces.map(([family, source]) => new FontFace(family, source, { weight: "100 900" }).load());
  // A face that this system lacks leaves the lettering to the next family, as on the page.
  return Promise.allSettled(loading.map(async (face) => known.add(await face)));
}

/** @param {MessageEvent<Commission>} message */
self.onmessage = async ({ data: { subject, box, pixels, bleed, zoom } }) => {
  if (subject) {
    sitting = { scenery: new Scenery(new Road(subject.course), subject.decor), theme: subject.theme };
    fonts ??= loadFonts(subject.faces);
  }
  const { scenery, theme } = sitting;
  await fonts;
  const density = pixels / (box.right - box.left);
  const easel = new OffscreenCanvas(pixels + bleed, pixels + bleed);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (easel.getContext("2d", { alpha: false }));
  context.setTransform(density, 0, 0, density, -box.left * density, -box.top * density);
  scenery.paint(new Pen(context, theme, zoom), grown(box, bleed / density));
  const bitmap = easel.transferToImageBitmap();
  self.postMessage(bitmap, { transfer: [bitmap] });
};
