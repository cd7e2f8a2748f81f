/**
 * Keeps the scenery as square canvases. Each is painted once and then only slid about by the compositor,
 * so a moving camera costs the same on any stage. Only those in or near the window exist.
 */
import { h } from "../../lib/dom.js";
import { covering, grown, overlap } from "../road/grid.js";

/** @import { Box } from "../road/grid.js" */
/** @import { Commission, Subject } from "./painter.js" */
/** @typedef {{canvas: HTMLCanvasElement, box: Box, painted: boolean}} Tile */

const PIXELS = 384;
/** Tiles overlap by this many pixels, or seams would show between them. */
const BLEED = 2;
/** Enough to keep the painter busy, and few enough that he is never far behind the camera. */
const AT_ONCE = 6;

export class Tiles {
  element = h("div", { class: "board-tiles" });
  /** @type {Map<string, Tile>} */
  #tiles = new Map();
  /** Tiles of another scale or an older picture, shown until the new ones cover them. @type {Tile[]} */
  #stale = [];
  /** Those that the painter has been asked for, in order. @type {Tile[]} */
  #ordered = [];
  /** @type {Worker | null} */
  #painter = null;
  /** @type {Subject | null} */
  #subject = null;
  #briefed = false;
  #surveyed = "";
  /** Canvas pixels to a unit of the board. */
  #density = 0;
  /** The zoom that decides their detail, which must be the same on all of them. */
  #zoom = 1;
  #scale = 0;
  #onPainted;

  /** @param {() => void} onPainted */
  constructor(onPainted) {
    this.#onPainted = onPainted;
  }

  /** Has every tile painted afresh. @param {Subject} subject */
  depict(subject) {
    this.#subject = subject;
    this.#briefed = false;
    this.#outdate();
  }

  /** Lets the painter go. He is called back when a tile is next wanted. */
  rest() {
    this.#painter?.terminate();
    this.#painter = null;
    this.#briefed = false;
    this.#ordered = [];
    this.#outdate();
  }

  #outdate() {
    this.#stale.push(...[...this.#tiles.values()].filter(({ painted }) => painted));
    this.#tiles.clear();
    this.#surveyed = "";
  }

  /** Orders what is missing in and around the window. @param {import("./camera.js").Camera} camera */
  cover({ sight, finalSight, zoom, finalZoom }) {
    // A zoom in progress is painted once, at the coarser of its two ends.
    const wanted = Math.min(zoom, finalZoom) * Math.min(devicePixelRatio, 2);
    const blurred = wanted > this.#density * 1.12 && (zoom === finalZoom || !this.#density);
    if (blurred || wanted < this.#density * 0.6) {
      this.#density = wanted;
      this.#zoom = Math.min(zoom, finalZoom);
      this.#outdate();
      for (const tile of this.#stale) this.#lay(tile);
    }
    const scale = zoom / this.#density;
    if (scale !== this.#scale) this.element.style.transform = `scale(${scale})`;
    this.#scale = scale;
    const side = PIXELS / this.#density;
    // Nothing is missed or left behind until the window has moved some way, or a tile has come or gone.
    const cell = (/** @type {number} */ edge) => Math.floor((edge * 3) / side);
    const survey = `${cell(sight.left)} ${cell(sight.top)} ${cell(finalSight.left)} ${cell(finalSight.top)} ${cell(sight.right - sight.left)} ${cell(sight.bottom - sight.top)}`;
    if (survey === this.#surveyed) return;
    this.#surveyed = survey;
    const kept = grown(sight, side * 0.9);
    for (const [key, tile] of this.#tiles) {
      if (overlap(tile.box, kept) || overlap(tile.box, finalSight)) continue;
      discard(tile);
      this.#tiles.delete(key);
    }
    for (const area of [sight, finalSight, grown(sight, side * 0.5)]) {
      for (const { key, box } of this.#missing(area, side, sight).slice(0, AT_ONCE - this.#ordered.length))
        this.#tiles.set(key, this.#order(box));
    }
    const whole =
      this.#missing(sight, side, sight).length === 0 && !this.#ordered.some(({ box }) => overlap(box, sight));
    if (whole) for (const tile of this.#stale.splice(0)) discard(tile);
    this.element.ariaBusy = whole ? null : "true";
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

  /** @param {Box} box */
  #order(box) {
    if (!this.#painter) {
      this.#painter = new Worker(import.meta.resolve("./painter.js"), { type: "module" });
      this.#painter.onmessage = ({ data }) => this.#hang(data);
    }
    /** @type {Commission} */
    const commission = {
      subject: this.#briefed ? null : this.#subject,
      box,
      pixels: PIXELS,
      bleed: BLEED,
      zoom: this.#zoom,
    };
    this.#painter.postMessage(commission);
    this.#briefed = true;
    const tile = {
      canvas: h("canvas", { width: PIXELS + BLEED, height: PIXELS + BLEED }),
      box,
      painted: false,
    };
    this.#ordered.push(tile);
    return tile;
  }

  /** @param {ImageBitmap} bitmap of the tile that was ordered first */
  #hang(bitmap) {
    const tile = this.#ordered.shift();
    if (tile && [...this.#tiles.values()].includes(tile)) {
      // As a finished bitmap it costs nothing more, whereas a live canvas is checked in every frame.
      tile.canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(bitmap);
      tile.painted = true;
      this.#lay(tile);
      this.element.append(tile.canvas);
    } else {
      bitmap.close();
    }
    this.#surveyed = "";
    this.#onPainted();
  }

  /** @param {Tile} tile */
  #lay({ canvas, box: { left, top, right } }) {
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
