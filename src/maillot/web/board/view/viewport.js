/** The window on one course: it draws a frame whenever something in it has changed, and rests otherwise. */
import { gameOf } from "../../games/index.js";
import { fill, h } from "../../lib/dom.js";
import { signsOf } from "../land/signs.js";
import { Friends } from "../pieces/friends.js";
import { Markers } from "../pieces/markers.js";
import { Peloton } from "../pieces/peloton.js";
import { Road } from "../road/road.js";
import { onPixel } from "./camera.js";
import { Thrift } from "./thrift.js";
import { Tiles } from "./tiles.js";

/** @import { Course } from "../../types.js" */
/** @import { Camera } from "./camera.js" */

export const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
export const DARK = matchMedia("(prefers-color-scheme: dark)");

/** Figures glide in every frame, but change their pose only this often, as in a cartoon. */
const POSE_MS = 80;
const STRAINED_POSE_MS = 200;

export class Viewport {
  element = h("div", { class: "board-world" });
  /** @type {{road: Road, peloton: Peloton, markers: Markers, friends: Friends} | null} */
  table = null;
  #tiles = new Tiles(() => this.wake());
  #thrift = new Thrift();
  #camera;
  #onFrame;
  /** What the scenery was last painted with, or "" if it is due. */
  #depicted = "";
  #due = true;
  #unit = 0;
  #request = 0;
  #lastFrame = 0;

  /**
   * @param {Camera} camera
   * @param {(moved: boolean) => void} onFrame told whether a piece has moved
   */
  constructor(camera, onFrame) {
    this.#onFrame = onFrame;
    this.#camera = camera;
  }

  /**
   * @param {Course} course
   * @param {ConstructorParameters<typeof Markers>[1]} tell
   */
  lay(course, tell) {
    const road = new Road(course);
    const peloton = new Peloton(road);
    const table = {
      road,
      peloton,
      markers: new Markers(road, tell),
      friends: new Friends(road, peloton.element),
    };
    table.peloton.element.ariaHidden = "true";
    fill(
      this.element,
      this.#tiles.element,
      table.markers.outlines,
      table.peloton.element,
      table.markers.element,
    );
    this.#thrift.release();
    this.table = table;
    this.#camera.bounds = road.bounds;
    this.#depicted = "";
    this.refresh();
  }

  /** Has the scenery painted again, if anything in it has changed. */
  refresh() {
    this.#due = true;
    this.wake();
  }

  rest() {
    this.#tiles.rest();
    this.#thrift.release();
  }

  /** @param {Peloton} peloton @param {Course} course */
  #depict({ view }, course) {
    this.#due = false;
    const decor = gameOf(course.game).board.decor(course, view);
    const key = JSON.stringify([decor, DARK.matches]);
    if (key === this.#depicted) return;
    this.#depicted = key;
    this.#tiles.depict({
      course,
      decor: { ...decor, signs: [...signsOf(course), ...decor.signs] },
      theme: { dark: DARK.matches, font: getComputedStyle(this.element).fontFamily },
      faces: fontFaces(),
    });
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
    const { road, peloton, markers, friends } = this.table;
    const elapsed = Math.max(0, now - this.#lastFrame);
    if (REDUCED_MOTION.matches) camera.arrive();
    const gliding = camera.glide(elapsed);
    const { x, y, zoom, width, height } = camera;

    if (this.#due) this.#depict(peloton, road.course);
    this.element.style.transform = `translate(${onPixel(width / 2 - x * zoom)}px, ${onPixel(height / 2 - y * zoom)}px)`;
    if (zoom !== this.#unit) this.element.style.setProperty("--unit", `${zoom}px`);
    this.#unit = zoom;
    const shot = { zoom, sight: camera.sight, elapsed };
    const pieces = [...peloton.pieces, ...markers.ghosts, ...friends.pieces];
    const moving = pieces.filter((piece) => piece.frame(road, shot)).length > 0;
    const strained = this.#thrift.isStrained(now, elapsed);
    if (moving) for (const { element } of [this, ...peloton.pieces]) this.#thrift.hold(element);
    const unposed = pieces.filter(({ needsPose }) => needsPose).sort((a, b) => a.posedAt - b.posedAt);
    // While anything moves they take turns, one to a frame, since a frame that paints several comes late.
    const posing =
      gliding || moving
        ? unposed
            .slice(0, 1)
            .filter(({ posedAt }) => now - posedAt >= (strained ? STRAINED_POSE_MS : POSE_MS))
        : unposed;
    for (const piece of posing) {
      piece.pose(road, !strained);
      piece.posedAt = now;
    }
    markers.draw(zoom);
    this.#tiles.cover(camera);
    this.#onFrame(moving);
    if (gliding || moving) this.wake();
    this.#lastFrame = now;
  }
}

/** @returns {[family: string, source: string][]} */
function fontFaces() {
  return [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule)
    .map(({ style }) => [style.getPropertyValue("font-family"), style.getPropertyValue("src")]);
}
