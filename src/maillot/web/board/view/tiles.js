/**
 * Keeps the scenery as square canvases. Each is painted once and then only slid about by the compositor,
 * so a moving camera costs the same on any stage. Only those in or near the window exist.
 */
import { h } from "../../lib/dom.js";
import { Pen } from "../land/pen.js";

import { covering, grown, overlap } from "../road/grid.js";

/** @import { Scenery } from "../land/scenery.js" */
/** @import { Box } from "../road/grid.js" */
/** @typedef {{canvas: HTMLCanvasElement, box: Box}} Tile */

const PIXELS = 384;
/** Tiles overlap by this many pixels, or seams would show between them. */
const BLEED = 2;
/** Tiles painted in one frame to replace stale ones. Outside the window it is one. */
const AT_ONCE = 3;

export class Tiles {
  element = h("div", { class: "board-tiles" });
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  /** Tiles of another scale or an older picture, shown until the new ones cover them. @type {Tile[]} */
  #stale = [];
  /** Canvas pixels to a unit of the board. */
  #density = 0;
  /** The zoom that decides their detail, which must be the same on all of them. */
  #zoom = 1;

  /** Has every tile painted afresh. */
  repaint() {
    this.#stale.push(...this.#tiles.values());
    this.#tiles.clear();
  }

  /**
   * Paints what is missing, as far as one frame allows.
   * @param {Scenery} scenery
   * @param {import("./camera.js").Camera} camera
   * @param {{dark: boolean, font: string}} theme
   * @returns {boolean} whether there is more to paint
   */
  cover(scenery, { sight, zoom, finalZoom }, theme) {
    // A zoom in progress is painted once, at the coarser of its two ends.
    const wanted = Math.min(zoom, finalZoom) * Math.min(devicePixelRatio, 2);
    const blurred = wanted > this.#density * 1.12 && (zoom === finalZoom || !this.#density);
    if (blurred || wanted < this.#density * 0.6) {
      this.#density = wanted;
      this.#zoom = Math.min(zoom, finalZoom);
      this.repaint();
    }
    this.element.style.transform = `scale(${zoom / this.#density})`;
    const side = PIXELS / this.#density;
    const kept = grown(sight, side * 0.8);
    for (const [key, tile] of this.#tiles) {
      if (overlap(tile.box, kept)) continue;
      discard(tile);
      this.#tiles.delete(key);
    }
    const missing = this.#missing(grown(sight, side * 0.4), side, sight);
    const seen = missing.filter(({ box }) => overlap(box, sight)).length;
    // A hole in the window is worse than a slow frame.
    const quota = Math.max(1, this.#stale.length ? Math.min(seen, AT_ONCE) : seen);
    for (const { key, box } of missing.slice(0, quota)) {
      this.#tiles.set(key, this.#paint(scenery, box, theme));
    }
    if (quota >= seen) for (const tile of this.#stale.splice(0)) discard(tile);
    for (const { canvas, box } of this.#stale) this.#lay(canvas, box);
    return missing.length > quota;
  }

  /**
   * The tiles that an area lacks, those nearest the middle of the window first.
   * @param {Box} area
   * @param {number} side
   * @param {Box} sight
   */
  #missing(area, side, sight) {
    const away = (/** @type {Box} */ box) =>
      Number(!overlap(box, sight)) * 1e9 +
      Math.hypot(
        box.left + box.right - sight.left - sight.right,
        box.top + box.bottom - sight.top - sight.bottom,
      );
    return covering(area.left, area.right, side)
      .flatMap((left) =>
        covering(area.top, area.bottom, side).map((top) => ({
          key: `${Math.round(left / side)},${Math.round(top / side)}`,
          box: { left, top, right: left + side, bottom: top + side },
        })),
      )
      .filter(({ key, box }) => !this.#tiles.has(key) && overlap(box, area))
      .sort((a, b) => away(a.box) - away(b.box));
  }

  /**
   * @param {Scenery} scenery
   * @param {Box} box
   * @param {{dark: boolean, font: string}} theme
   * @returns {Tile}
   */
  #paint(scenery, box, theme) {
    const density = this.#density;
    const canvas = h("canvas", { width: PIXELS + BLEED, height: PIXELS + BLEED });
    const easel = new OffscreenCanvas(canvas.width, canvas.height);
    const context = easel.getContext("2d", { alpha: false });
    if (context) {
      context.setTransform(density, 0, 0, density, -box.left * density, -box.top * density);
      scenery.paint(new Pen(context, theme, this.#zoom), grown(box, BLEED / density));
    }
    // As a finished bitmap it costs nothing more, whereas a live canvas is checked in every frame.
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(easel.transferToImageBitmap());
    this.#lay(canvas, box);
    this.element.append(canvas);
    return { canvas, box };
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Box} box
   */
  #lay(canvas, { left, top, right }) {
    const density = this.#density;
    canvas.style.transform = `translate(${left * density}px, ${top * density}px) scale(${((right - left) * density) / PIXELS})`;
  }
}

/** @param {Tile} tile */
function discard({ canvas }) {
  // Phones keep a canvas's memory until it is emptied.
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
  canvas.remove();
}
