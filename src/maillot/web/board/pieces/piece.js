/** Something that stands on the road and travels along it: a rider or a car. */
import { h, svg } from "../../lib/dom.js";
import { SHADE } from "../art/palette.js";
import { onPixel } from "../view/camera.js";

/** @import { Box } from "../road/grid.js" */
/** @import { Road } from "../road/road.js" */
/** @typedef {{distance: number, offset: number}} Spot */

/**
 * @typedef {object} Shot
 * @property {number} zoom
 * @property {Box} sight
 * @property {number} elapsed milliseconds since the last frame
 */

/** Figures are cut-outs that stand upright. They turn with the road, but never edge-on. */
const MOST_TURN = 0.9;
/** A figure stands this far below the middle of its lane, so that its body is over the lane. */
const FOOTING = 11;
/** No part of a piece is further than this from where it stands. */
const SIZE = 70;
/** How far a figure rears up on a climb and dips on a descent, in radians. */
const PITCH = { up: 0.26, down: -0.13 };

/**
 * The path of an oval. A transform would turn it too, but each one adds to the browser's work in every frame.
 * @type {(x: number, y: number, across: number, down: number, degrees: number) => string}
 */
function tilted(x, y, across, down, degrees) {
  const [dx, dy] = [Math.cos, Math.sin].map((part) => across * part((degrees * Math.PI) / 180));
  const arc = `A${across} ${down} ${degrees} 0 0`;
  return `M${x - dx} ${y - dy}${arc} ${x + dx} ${y + dy}${arc} ${x - dx} ${y - dy}`;
}

export class Piece {
  /** Where it is now. @type {Spot} */
  spot = { distance: 0, offset: 0 };
  /** Where it is going. @type {Spot} */
  goal = this.spot;

  /** A mark on the ground round it. @type {SVGElement | null} */
  ring = null;

  #length;
  #from = this.spot;
  #elapsed = 0;
  #duration = 0;
  #drawnZoom = 0;
  #stance = "";
  /** The spot that `#place` was worked out for. @type {Spot | null} */
  #placed = null;
  #place = { x: 0, y: 0 };
  #seen = false;
  #posed = false;
  #depth = 0;
  /** When it was last posed, by the frames' clock. */
  posedAt = 0;

  /**
   * @param {string} className
   * @param {SVGElement} figure
   * @param {number} length of its shadow
   */
  constructor(className, figure, length) {
    this.#length = length;
    this.shadow = svg("path", { fill: SHADE });
    this.body = svg("g", null, figure);
    this.canvas = svg("svg", { viewBox: "-30 -54 60 60" }, this.shadow, this.body);
    this.element = h("div", { class: `board-piece unseen ${className}` }, this.canvas);
  }

  /**
   * @param {Spot} goal
   * @param {number} duration in milliseconds
   */
  travel(goal, duration) {
    if (goal.distance === this.goal.distance && goal.offset === this.goal.offset) return;
    this.#from = this.spot;
    this.goal = goal;
    this.#elapsed = 0;
    this.#duration = duration;
    if (!duration) this.arrive();
  }

  arrive() {
    this.spot = this.goal;
    this.#drawnZoom = 0;
  }

  /** Whether it is in sight with the pose of a place that it has left. */
  get needsPose() {
    return this.#seen && !this.#posed;
  }

  /**
   * Moves on and redraws, if anything has changed.
   * @param {Road} road
   * @param {Shot} shot
   * @returns {boolean} whether it has further to go
   */
  frame(road, { zoom, sight, elapsed }) {
    if (this.spot !== this.goal) this.#advance(elapsed);
    if (this.#placed !== this.spot) this.#place = road.at(this.spot.distance, this.spot.offset);
    this.#placed = this.spot;
    const { x, y } = this.#place;
    const seen =
      x > sight.left - SIZE && x < sight.right + SIZE && y > sight.top - SIZE && y < sight.bottom + SIZE;
    const appears = seen && !this.#seen;
    if (seen !== this.#seen) this.element.classList.toggle("unseen", !seen);
    this.#seen = seen;
    if (seen && zoom !== this.#drawnZoom) {
      this.element.style.transform = `translate(${onPixel(x * zoom)}px, ${onPixel((y + FOOTING) * zoom)}px)`;
      this.#drawnZoom = zoom;
      this.#posed = false;
    }
    if (appears) this.pose(road, false);
    return this.spot !== this.goal;
  }

  /** @param {number} elapsed */
  #advance(elapsed) {
    this.#elapsed += elapsed;
    const share = this.#elapsed / this.#duration;
    if (share >= 1) return this.arrive();
    const eased = (1 - Math.cos(share * Math.PI)) / 2;
    const between = (/** @type {keyof Spot} */ key) =>
      this.#from[key] + (this.goal[key] - this.#from[key]) * eased;
    this.spot = { distance: between("distance"), offset: between("offset") };
    this.#drawnZoom = 0;
  }

  /**
   * @param {Road} road
   * @param {boolean} _lively whether its moving parts move
   */
  pose(road, _lively) {
    this.#posed = true;
    const { heading } = road.at(this.spot.distance);
    // By where it is going, since the browser sorts all its layers again at each change.
    const depth = 100_000 + Math.round(road.at(this.goal.distance, this.goal.offset).y / 8);
    if (depth !== this.#depth) this.element.style.zIndex = String(depth);
    this.#depth = depth;
    const facing = Math.cos(heading) < 0 ? -1 : 1;
    // In coarse steps, since every change of stance paints the figure again.
    const turn = Math.round(Math.sin(heading) * MOST_TURN * 10) / 10;
    const { slope } = road.surface(Math.ceil(this.spot.distance));
    const pitch = slope > 0 ? PITCH.up : slope < 0 ? PITCH.down : 0;
    const stance = `${facing} ${turn} ${pitch}`;
    if (stance !== this.#stance) this.stand(facing, turn, pitch);
    this.#stance = stance;
  }

  /**
   * @param {number} facing 1 for right, -1 for left
   * @param {number} turn towards the viewer, in radians
   * @param {number} pitch
   */
  stand(facing, turn, pitch) {
    const lean = turn * 0.3 * facing;
    const stance = new DOMMatrix([
      Math.cos(turn) * facing,
      Math.sin(turn),
      -Math.sin(lean),
      Math.cos(lean),
      0,
      0,
    ]).rotate((-pitch * Math.cos(turn) * 180) / Math.PI);
    this.body.setAttribute("transform", stance.toString());
    const tilt = (turn * facing * 180) / Math.PI;
    this.shadow.setAttribute("d", tilted(2, 0, this.#length / 2, 3.5, tilt));
    this.ring?.setAttribute("d", tilted(0, -2, 29, 9, tilt));
    return stance;
  }
}
