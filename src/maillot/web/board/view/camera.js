/** Which part of the board is in the window. It glides towards a goal, or is moved by hand. */
import { boxOf } from "../road/grid.js";

/** @import { Box } from "../road/grid.js" */
/** @typedef {{x: number, y: number}} Point */

const FARTHEST = 0.07;
const NEAREST = 2.2;
/** How far the camera will draw back to show all of a rider's choices. */
const FARTHEST_FOLLOWING = 0.22;
/** What the camera follows stays this far inside the window. */
const EDGE = 90;
const NAME = 36;
/** A rider's name and a choice's marker keep their size at any zoom: half their widths, in pixels. */
const HALF_NAME = 66;
const HALF_MARKER = 22;
/** Milliseconds in which the camera covers about two thirds of its way. */
const LAG = 170;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** A layer that lies between pixels is blurred. @param {number} position */
export const onPixel = (position) => Math.round(position * devicePixelRatio) / devicePixelRatio;

export class Camera {
  x = 0;
  y = 0;
  zoom = 1;
  width = 0;
  height = 0;
  /** @type {Box} */
  bounds = { left: 0, top: 0, right: 0, bottom: 0 };
  /** The zoom that the viewer chose, if any. @type {number | null} */
  #chosen = null;
  #goal = { x: 0, y: 0, zoom: 1 };

  /** The zoom for watching a race in a window of this size. */
  get #usual() {
    return this.#chosen ?? clamp(Math.min(this.width / 1020, this.height / 470), 0.66, 1.15);
  }

  get finalZoom() {
    return this.#goal.zoom;
  }

  get isStill() {
    return this.x === this.#goal.x && this.y === this.#goal.y && this.zoom === this.#goal.zoom;
  }

  get sight() {
    return this.#seenFrom(this);
  }

  get finalSight() {
    return this.#seenFrom(this.#goal);
  }

  /**
   * @param {Point & {zoom: number}} eye
   * @returns {Box}
   */
  #seenFrom({ x, y, zoom }) {
    const [across, down] = [this.width / 2 / zoom, this.height / 2 / zoom];
    return { left: x - across, top: y - down, right: x + across, bottom: y + down };
  }

  /**
   * @param {number} x from the window's left
   * @param {number} y from its top
   */
  toBoard(x, y) {
    return { x: this.x + (x - this.width / 2) / this.zoom, y: this.y + (y - this.height / 2) / this.zoom };
  }

  /**
   * @param {Point} point
   * @param {number} [zoom]
   */
  aim({ x, y }, zoom = this.#usual) {
    const { left, top, right, bottom } = this.bounds;
    this.#goal = { x: clamp(x, left, right), y: clamp(y, top - 300, bottom + 300), zoom };
  }

  /**
   * Brings points into the window, moving only if one is near its edge.
   * @param {Point[]} points the first is kept in sight even if the others cannot be
   * @param {boolean} widen whether to zoom out for them
   */
  frame(points, widen) {
    // A rider's name hangs above or below the road, so the window needs more height than the points.
    const box = boxOf(
      points.flatMap(({ x, y }) => [
        { x, y: y - NAME },
        { x, y: y + NAME },
      ]),
    );
    const withLabels = (this.width - HALF_NAME - HALF_MARKER) / (box.right - box.left);
    const fitting = widen
      ? Math.max(Math.min(this.#fit(box, EDGE), withLabels), FARTHEST_FOLLOWING)
      : NEAREST;
    const zoom = this.#chosen ?? Math.min(this.#usual, fitting);
    /** @type {(now: number, low: number, high: number, first: number, half: number) => number} */
    const centre = (now, low, high, first, half) => {
      const slack = Math.max(0, half * 0.45 - (high - low) / 2);
      const edge = Math.max(0, half - Math.max(EDGE, HALF_NAME / zoom));
      return clamp(
        clamp(now, (low + high) / 2 - slack, (low + high) / 2 + slack),
        first - edge,
        first + edge,
      );
    };
    const x = centre(this.#goal.x, box.left, box.right, points[0].x, this.width / 2 / zoom);
    const y = centre(this.#goal.y, box.top, box.bottom, points[0].y, this.height / 2 / zoom - NAME);
    this.aim({ x, y }, zoom);
  }

  /** Shows as much of the stage as fits. @param {Point} fallback what to keep in sight if it does not all fit */
  overview(fallback) {
    const { left, top, right, bottom } = this.bounds;
    const zoom = this.#fit(this.bounds, 200);
    const scale = clamp(zoom, FARTHEST, 1);
    /** @type {(wanted: number, low: number, high: number, size: number) => number} */
    const centre = (wanted, low, high, size) => {
      const slack = Math.max(0, (high - low - size / scale) / 2 + 200);
      return clamp(wanted, (low + high) / 2 - slack, (low + high) / 2 + slack);
    };
    this.aim(
      { x: centre(fallback.x, left, right, this.width), y: centre(fallback.y, top, bottom, this.height) },
      scale,
    );
  }

  /**
   * @param {Box} box
   * @param {number} margin
   */
  #fit({ left, top, right, bottom }, margin) {
    return Math.min(this.width / (right - left + 2 * margin), this.height / (bottom - top + 2 * margin));
  }

  /**
   * @param {number} across in pixels
   * @param {number} down
   */
  pan(across, down) {
    this.aim({ x: this.x + across / this.zoom, y: this.y + down / this.zoom }, this.zoom);
    this.arrive();
  }

  /**
   * @param {number} factor
   * @param {Point} [fixed] the point of the window that stays put; by default its middle
   */
  magnify(factor, fixed) {
    const zoom = clamp(this.#goal.zoom * factor, FARTHEST, NEAREST);
    this.#chosen = zoom;
    if (!fixed) return this.aim(this.#goal);
    const about = this.toBoard(fixed.x, fixed.y);
    const share = this.zoom / zoom;
    this.aim({ x: about.x + (this.x - about.x) * share, y: about.y + (this.y - about.y) * share });
    this.arrive();
  }

  /** Lets the camera choose its own zoom again. */
  release() {
    this.#chosen = null;
  }

  arrive() {
    Object.assign(this, this.#goal);
  }

  /**
   * @param {number} elapsed milliseconds
   * @returns {boolean} whether it has further to go
   */
  glide(elapsed) {
    const goal = this.#goal;
    const away = Math.hypot(goal.x - this.x, goal.y - this.y) * this.zoom;
    // A long way is cut, as on television, rather than flown.
    if ((away < 0.6 && Math.abs(goal.zoom / this.zoom - 1) < 0.004) || away > 2.5 * this.width) {
      this.arrive();
      return false;
    }
    const share = 1 - Math.exp(-elapsed / LAG);
    this.x += (goal.x - this.x) * share;
    this.y += (goal.y - this.y) * share;
    this.zoom *= (goal.zoom / this.zoom) ** share;
    return true;
  }
}
