/** Other people's rides of the same stage, as ghosts along the kerb. They take up no room on the road. */
import { h } from "../../lib/dom.js";
import { pedaller } from "../art/cyclist.js";
import { Piece } from "./piece.js";

/** @import { Road } from "../road/road.js" */
/** @typedef {{id: number, name: string, space: number}} Friend */

/** More would hide the race. */
const ON_THE_ROAD = 5;
const TRAVEL_MS = 600;

export class Friends {
  /** @type {Map<number, Piece>} */
  #pieces = new Map();
  #road;
  #layer;

  /**
   * @param {Road} road
   * @param {HTMLElement} layer
   */
  constructor(road, layer) {
    this.#road = road;
    this.#layer = layer;
  }

  get pieces() {
    return [...this.#pieces.values()];
  }

  /**
   * @param {Friend[]} friends those that matter most first
   * @param {number} motion how many times slower than normal; 0 is at once
   */
  show(friends, motion) {
    const shown = friends.slice(0, ON_THE_ROAD);
    for (const [id, { element }] of this.#pieces) {
      if (shown.some((friend) => friend.id === id)) continue;
      element.remove();
      this.#pieces.delete(id);
    }
    // Neighbours' names would collide, so each goes a step above those that stand lower on the screen.
    const upwards = shown.toSorted((one, other) => this.#road.at(other.space).y - this.#road.at(one.space).y);
    for (const [index, friend] of upwards.entries()) {
      const step = upwards.slice(0, index).filter(({ space }) => Math.abs(space - friend.space) <= 3).length;
      const known = this.#pieces.get(friend.id);
      const piece = known ?? this.#add(friend);
      const distance = friend.space - 0.5;
      piece.element.dataset.space = String(friend.space);
      piece.element.style.setProperty("--step", String(step));
      piece.travel({ distance, offset: -this.#road.halfBed(distance) - 6 }, known ? TRAVEL_MS * motion : 0);
    }
  }

  /** @param {Friend} friend */
  #add({ id, name }) {
    const piece = new Piece("board-friend", pedaller({ seat: 0, bib: id, jersey: "white" }).figure, 0);
    piece.element.append(h("span", { class: "board-friend-name" }, name));
    this.#pieces.set(id, piece);
    this.#layer.append(piece.element);
    return piece;
  }
}
