/** Where each choice would land: a button at the kerb, the outline of the space, and a ghost of the rider in it. */
import { fill, h, svg } from "../../lib/dom.js";
import { ordinal } from "../../lib/i18n.js";
import { pedaller } from "../art/cyclist.js";
import { LANE } from "../road/bends.js";
import { onPixel } from "../view/camera.js";
import { Piece } from "./piece.js";

/** @import { Choice } from "../../types.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Peloton } from "./peloton.js" */
/** @typedef {Choice & {key?: string}} Offer */
/** @typedef {{offer: Offer, button: HTMLButtonElement, distance: number, offset: number, rank: number}} Marker */

/** Pixels between the middles of markers that share a space. */
const APART = 32;

export class Markers {
  outlines = svg("svg", { class: "board-outlines", "aria-hidden": true });
  element = h("div", { class: "board-markers" });
  #landings = svg("g");
  #selection = svg("g");
  /** @type {Marker[]} */
  #markers = [];
  /** @type {Offer[]} */
  #offers = [];
  /** The rider where the highlighted choice would leave him, if chance has no say. @type {Piece[]} */
  ghosts = [];
  /** @type {Peloton | null} */
  #peloton = null;
  #drawnZoom = 0;
  #road;
  #tell;

  /**
   * @param {Road} road
   * @param {(type: "choose" | "preview", id: string | null) => void} tell
   */
  constructor(road, tell) {
    this.#road = road;
    this.#tell = tell;
    this.outlines.append(this.#selection, this.#landings);
  }

  /** Beyond the line, every landing is the same place. @param {number} space */
  #onBoard(space) {
    return Math.min(space, this.#road.length + 1);
  }

  /**
   * The distances at which choices may land.
   * @param {string} [id] of one choice alone
   */
  reach(id) {
    return this.#offers
      .filter((offer) => id === undefined || offer.id === id)
      .flatMap(({ lands, range }) => (lands === null ? (range ?? []) : [lands]))
      .map((space) => this.#onBoard(space) - 0.5);
  }

  /**
   * @param {Offer[]} offers
   * @param {Peloton} peloton
   */
  offer(offers, peloton) {
    this.#offers = offers;
    this.#peloton = peloton;
    this.#markers = [];
    this.highlight(null);
    offers.forEach((offer, index) => {
      const spot = this.#spotOf(offer);
      if (!spot) return;
      // Those that share a space take its two kerbs in turn.
      const before = this.#markers.filter(({ distance }) => distance === spot.distance).length;
      this.#markers.push({
        offer,
        distance: spot.distance,
        offset: before % 2 ? -spot.offset : spot.offset,
        rank: Math.floor(before / 2),
        button: this.#button(offer, offer.key ?? String(index + 1)),
      });
    });
    fill(
      this.element,
      this.#markers.map(({ button }) => button),
    );
    const shaded = offers.flatMap(({ id, lands, range }) => {
      const [from, to] = lands === null ? (range ?? []) : [lands, lands];
      return from === undefined || to === undefined
        ? []
        : [this.#outline(from, to, lands === null ? "range" : "landing", id)];
    });
    fill(this.#landings, shaded);
    this.#drawnZoom = 0;
  }

  /** The kerb beside the landing, or beside the middle of a stretch where chance decides. @param {Offer} offer */
  #spotOf({ lands, range }) {
    const [from, to] = lands === null ? (range ?? []) : [lands, lands];
    if (from === undefined || to === undefined) return null;
    const distance = (this.#onBoard(from) + this.#onBoard(to) - 1) / 2;
    return { distance, offset: -this.#road.halfBed(distance) - 4 };
  }

  /**
   * @param {Offer} offer
   * @param {string} key
   */
  #button({ id, label, place }, key) {
    const attributes = {
      type: "button",
      class: "board-marker",
      // The page lists the same choices for keyboards and screen readers.
      tabindex: -1,
      "data-choice": id,
      "aria-hidden": true,
      onclick: () => this.#tell("choose", id),
      onpointerenter: () => this.#tell("preview", id),
      onpointerleave: () => this.#tell("preview", null),
    };
    return h(
      "button",
      attributes,
      key || "•",
      place ? h("span", { class: "board-marker-place" }, ordinal(place)) : null,
      h("span", { class: "board-marker-label" }, label),
    );
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} kind
   * @param {string} [id]
   */
  #outline(from, to, kind, id) {
    const road = this.#road;
    const [first, last] = [this.#onBoard(from), this.#onBoard(to)];
    const half = (/** @type {number} */ distance) =>
      kind === "landing" ? (road.surface(first).width * LANE) / 2 : road.halfBed(distance) - 4;
    const points = road.outline(first - 1, last, half).map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`);
    return svg("polygon", { class: `board-${kind}`, points: points.join(" "), "data-for": id });
  }

  /** @param {string | null} id */
  highlight(id) {
    for (const { offer, button } of this.#markers) button.classList.toggle("stressed", offer.id === id);
    for (const outline of this.#landings.children)
      outline.classList.toggle("stressed", outline.getAttribute("data-for") === id);
    const offer = this.#offers.find((candidate) => candidate.id === id);
    for (const { element, rider } of this.#peloton?.riders ?? [])
      element.classList.toggle("follower", offer?.followers?.includes(rider.id) ?? false);
    this.#haunt(offer?.lands ?? null);
  }

  /** @param {number | null} lands */
  #haunt(lands) {
    for (const { element } of this.ghosts.splice(0)) element.remove();
    const peloton = this.#peloton;
    if (!peloton?.mover || lands === null || lands === peloton.mover.rider.space) return;
    const space = this.#onBoard(lands);
    const lane = Math.min(peloton.occupants(space).length, this.#road.surface(space).width - 1);
    const ghost = new Piece("board-ghost", pedaller(peloton.mover.rider).figure, 52);
    ghost.element.dataset.lands = String(lands);
    ghost.travel({ distance: space - 0.5, offset: this.#road.lane(space, lane) }, 0);
    peloton.element.append(ghost.element);
    this.ghosts.push(ghost);
  }

  /**
   * @param {number | null} from
   * @param {number} to
   */
  select(from, to) {
    fill(this.#selection, from !== null && this.#outline(from, to, "selection"));
  }

  /** @param {number} zoom */
  draw(zoom) {
    if (zoom === this.#drawnZoom) return;
    this.#drawnZoom = zoom;
    for (const group of this.outlines.children) group.setAttribute("transform", `scale(${zoom})`);
    for (const [index, { x, y }] of this.places(zoom).entries())
      this.#markers[index].button.style.translate = `${onPixel(x * zoom)}px ${onPixel(y * zoom)}px`;
  }

  /** Where on the board the buttons are. @param {number} zoom */
  places(zoom) {
    return this.#markers.map(({ distance, offset, rank }) =>
      this.#road.at(distance, offset + (Math.sign(offset) * rank * APART) / zoom),
    );
  }
}
