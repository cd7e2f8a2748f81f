/** A rider on the board, with his bib, his troubles and his name when it is his move. */
import { fill, h, setAttributes, svg } from "../../lib/dom.js";
import { BIB_AT, pedaller } from "../art/cyclist.js";
import { bibPlate, teamKit, woven } from "../art/kits.js";
import { symbol } from "../art/symbols.js";
import { Piece } from "./piece.js";

/** @import { Rider } from "../../types.js" */
/** @import { Picture } from "../art/picture.js" */
/** @import { Road } from "../road/road.js" */

/** Positions of the cranks in a turn, and in a space. */
const STROKES = 6;
const STROKES_A_SPACE = 3;

/** What a piece is drawn from: it must be made again if this changes. @param {Rider} rider */
export const lookOf = ({ seat, bib, jersey, name }) => JSON.stringify([seat, bib, jersey, name]);

export class RiderPiece extends Piece {
  #pedal;
  #stroke = 0;
  #bib;
  #flags = h("span", { class: "board-flags" });
  #name;
  #nudge = 0;
  #emblems;

  /**
   * @param {Rider} rider
   * @param {Record<string, Picture>} emblems for his flags
   */
  constructor(rider, emblems) {
    const { figure, pedal } = pedaller(rider, woven);
    super("board-rider", figure, 52);
    const { colour, deep } = teamKit(rider.seat);
    this.#emblems = emblems;
    this.look = lookOf(rider);
    this.rider = rider;
    this.figure = figure;
    this.#pedal = pedal;
    this.#bib = svg("g", null, bibPlate(rider.bib, colour));
    this.#name = h("span", { class: "board-name", style: { "--team": deep } }, rider.name);
    this.ring = svg("path", { class: "board-ring" });
    this.canvas.prepend(this.ring);
    this.canvas.append(this.#bib);
    this.element.append(this.#flags, this.#name);
    setAttributes(this.element, { "data-rider": rider.id, title: `${rider.bib} ${rider.name}` });
  }

  /** @param {Partial<Rider>} change */
  update(change) {
    const before = this.#flags.dataset.flags;
    this.rider = { ...this.rider, ...change };
    const { space, status, flags } = this.rider;
    setAttributes(this.element, { "data-space": space, "data-status": status });
    if (before === flags.join()) return;
    this.#flags.dataset.flags = flags.join();
    fill(
      this.#flags,
      flags.filter((flag) => flag in this.#emblems).map((flag) => symbol(this.#emblems[flag])),
    );
  }

  /**
   * @param {Road} road
   * @param {boolean} lively
   */
  pose(road, lively) {
    super.pose(road, lively);
    if (!lively) return;
    const stroke = Math.round(this.spot.distance * STROKES_A_SPACE) + this.rider.bib;
    if (stroke !== this.#stroke) this.#pedal((stroke * 2 * Math.PI) / STROKES);
    this.#stroke = stroke;
  }

  /**
   * @param {number} facing
   * @param {number} turn
   * @param {number} pitch
   */
  stand(facing, turn, pitch) {
    const stance = super.stand(facing, turn, pitch);
    const { x, y } = stance.transformPoint(BIB_AT);
    this.#bib.setAttribute("transform", `translate(${x} ${y})`);
    // The rider to move is on the racing line, so his name goes on that side of the road.
    this.#name.style.setProperty("--slant", `${50 + turn * 58}%`);
    this.#name.dataset.side =
      Math.abs(turn) > 0.7 ? (turn > 0 ? "left" : "right") : facing > 0 ? "below" : "above";
    return stance;
  }

  /** Slides his name along, if the window's edge would cut it. @param {Element} window */
  keepNameWithin(window) {
    if (!this.element.classList.contains("deciding")) return;
    const [name, frame] = [this.#name.getBoundingClientRect(), window.getBoundingClientRect()];
    const [left, right] = [name.left - this.#nudge, name.right - this.#nudge];
    const needed = Math.max(0, frame.left + 2 - left) + Math.min(0, frame.right - 2 - right);
    this.#nudge = Math.abs(needed) < name.width * 0.8 ? needed : 0;
    this.#name.style.setProperty("--nudge", `${this.#nudge}px`);
  }

  /**
   * Shows a bubble over him for a moment.
   * @param {string} text
   * @param {string} tone
   * @param {number} duration
   * @param {Picture} [emblem]
   */
  exclaim(text, tone, duration, emblem) {
    const bubble = h("span", { class: "board-bubble", "data-tone": tone }, emblem && symbol(emblem), text);
    this.element.querySelector(".board-bubble")?.remove();
    this.element.append(bubble);
    bubble.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.08, 0.85, 1] }, duration).onfinish = () =>
      bubble.remove();
  }

  /** @param {number} duration */
  tumble(duration) {
    const down = { transform: "skewX(-48deg) scaleY(0.4)" };
    this.figure.animate(
      [
        { ...down, offset: 0.2 },
        { ...down, offset: 0.75 },
      ],
      duration,
    );
  }
}
