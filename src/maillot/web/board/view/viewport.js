/** The window on one course: it draws a frame whenever something in it has changed, and rests otherwise. */
import { fill, h } from "../../lib/dom.js";
import { Scenery } from "../land/scenery.js";
import { Markers } from "../pieces/markers.js";
import { Peloton } from "../pieces/peloton.js";
import { Road } from "../road/road.js";
import { onPixel } from "./camera.js";
import { Tiles } from "./tiles.js";

/** @import { Course, Weather } from "../../types.js" */
/** @import { Camera } from "./camera.js" */

export const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
export const DARK = matchMedia("(prefers-color-scheme: dark)");

export class Viewport {
  element = h("div", { class: "board-world" });
  /** @type {{road: Road, scenery: Scenery, peloton: Peloton, markers: Markers} | null} */
  table = null;
  #tiles = new Tiles();
  #camera;
  #onMove;
  #font = "";
  #weather = "[]";
  #request = 0;
  #lastFrame = 0;

  /**
   * @param {Camera} camera
   * @param {() => void} onMove called after each frame in which a piece has moved
   */
  constructor(camera, onMove) {
    this.#onMove = onMove;
    this.#camera = camera;
  }

  /**
   * @param {Course} course
   * @param {ConstructorParameters<typeof Markers>[1]} tell
   */
  lay(course, tell) {
    const road = new Road(course);
    const table = {
      road,
      scenery: new Scenery(road, []),
      peloton: new Peloton(road),
      markers: new Markers(road, tell),
    };
    table.peloton.element.ariaHidden = "true";
    fill(
      this.element,
      this.#tiles.element,
      table.markers.outlines,
      table.peloton.element,
      table.markers.element,
    );
    this.table = table;
    this.#weather = "[]";
    this.#camera.bounds = road.bounds;
    this.repaint();
  }

  /** @param {Weather[]} stretches */
  forecast(stretches) {
    if (!this.table || JSON.stringify(stretches) === this.#weather) return;
    this.#weather = JSON.stringify(stretches);
    this.table.scenery = new Scenery(this.table.road, stretches);
    this.repaint();
  }

  repaint() {
    this.#tiles.repaint();
    this.wake();
  }

  wake() {
    if (this.#request) return;
    this.#lastFrame = performance.now();
    this.#request = requestAnimationFrame((now) => this.#frame(now));
  }

  /** @param {number} now */
  #frame(now) {
    this.#request = 0;
    const camera = this.#camera;
    if (!this.table || !camera.width || !camera.height || !this.element.isConnected) return;
    const { road, scenery, peloton, markers } = this.table;
    const elapsed = Math.max(0, now - this.#lastFrame);
    if (REDUCED_MOTION.matches) camera.arrive();
    const gliding = camera.glide(elapsed);
    const { x, y, zoom, width, height } = camera;

    this.#font ||= getComputedStyle(this.element).fontFamily;
    this.element.style.transform = `translate(${onPixel(width / 2 - x * zoom)}px, ${onPixel(height / 2 - y * zoom)}px)`;
    peloton.element.style.setProperty("--unit", `${zoom}px`);
    const moving = peloton.pieces.filter((piece) => piece.frame(road, camera, elapsed)).length > 0;
    markers.draw(zoom);
    const painting = this.#tiles.cover(scenery, camera, { dark: DARK.matches, font: this.#font });
    if (moving) this.#onMove();
    if (gliding || moving || painting) this.wake();
    this.#lastFrame = now;
  }
}
