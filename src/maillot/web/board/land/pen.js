/** Draws on a canvas in the board's own units, by day or at dusk. */
import { daylight, dusk } from "../art/palette.js";

/** @import { Picture } from "../art/picture.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{text: string, y: number, size: number, colour: string, width?: number, x?: number}} Lettering */

/** The land is a little hazy, so that the riders are the brightest things on it. */
const DAY = { land: daylight(0.13), road: daylight(0), signs: daylight(0) };
const FAR = { ...DAY, land: daylight(0.3) };
/** At dusk the land falls dark, but the road and its signs stay easy to read. */
const DUSK = { land: dusk("#516ea8"), road: dusk("#a6adcc"), signs: dusk("#e6e2e6") };

/** @type {WeakMap<Picture, Path2D[]>} */
const parsed = new WeakMap();

export class Pen {
  #context;
  #font;
  #lights;
  #light = DAY.land;

  /**
   * @param {OffscreenCanvasRenderingContext2D} context
   * @param {{dark: boolean, font: string}} theme
   * @param {number} zoom at which the result will be seen, so that fine detail can be left out
   */
  constructor(context, { dark, font }, zoom) {
    this.#context = context;
    this.#font = font;
    this.zoom = zoom;
    this.detailed = zoom > 0.26;
    this.#lights = dark ? DUSK : this.detailed ? DAY : FAR;
    context.lineJoin = "round";
    context.textAlign = "center";
  }

  /** @param {keyof typeof DUSK} subject what is drawn from now on */
  lightFor(subject) {
    this.#light = this.#lights[subject];
  }

  /** @param {Point[][]} lines */
  #trace(lines) {
    this.#context.beginPath();
    for (const points of lines) {
      this.#context.moveTo(points[0].x, points[0].y);
      for (const { x, y } of points.slice(1)) this.#context.lineTo(x, y);
    }
  }

  /**
   * @param {string} colour
   * @param {Point[][]} outlines
   */
  fill(colour, outlines) {
    this.#trace(outlines);
    this.#context.fillStyle = this.#light(colour);
    this.#context.fill();
  }

  /**
   * @param {string} colour
   * @param {number} width
   * @param {Point[][]} lines
   * @param {{dash?: number[], cap?: CanvasLineCap}} [style] dashes of no length make a row of dots
   */
  stroke(colour, width, lines, { dash = [], cap = "round" } = {}) {
    const context = this.#context;
    this.#trace(lines);
    context.strokeStyle = this.#light(colour);
    context.lineWidth = width;
    context.lineCap = cap;
    context.setLineDash(dash);
    context.stroke();
    context.setLineDash([]);
  }

  /**
   * @param {Picture} picture
   * @param {Point & {scale?: number, heading?: number, lettering?: Lettering[]}} place
   */
  picture(picture, { x, y, scale = 1, heading = 0, lettering = [] }) {
    const context = this.#context;
    const paths = parsed.get(picture) ?? picture.map(([, path]) => new Path2D(path));
    parsed.set(picture, paths);
    context.save();
    context.translate(x, y);
    context.rotate(heading);
    context.scale(scale, scale);
    context.lineCap = "round";
    picture.forEach(([colour, , width], index) => {
      if (width) {
        context.strokeStyle = this.#light(colour);
        context.lineWidth = width;
        context.stroke(paths[index]);
      } else {
        context.fillStyle = this.#light(colour);
        context.fill(paths[index]);
      }
    });
    for (const line of lettering) this.write(line);
    context.restore();
  }

  /** @param {Lettering} lettering */
  write({ text, x = 0, y, size, colour, width }) {
    this.#context.font = `700 ${size}px ${this.#font}`;
    this.#context.fillStyle = this.#light(colour);
    this.#context.fillText(text, x, y + size * 0.35, width);
  }
}
