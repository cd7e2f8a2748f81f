/** The riders and cars on the board, and where each of them belongs. */
import { gameOf } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { LANE } from "../road/bends.js";
import { Piece } from "./piece.js";
import { lookOf, RiderPiece } from "./rider-piece.js";

/** @import { Rider, View } from "../../types.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Spot } from "./piece.js" */

/** @typedef {{name: string, distance: number, figure: () => SVGElement}} Car */
/** @typedef {{riders: RiderPiece[], tail: number}} Field All the riders, and the distance of the last one racing. */

const ABREAST = 4;

/**
 * A place in rows of four, off the course.
 * @param {number} front the distance of the first row
 * @param {number} slot
 * @returns {Spot}
 */
function parked(front, slot) {
  return {
    distance: front - Math.floor(slot / ABREAST),
    offset: ((ABREAST - 1) / 2 - (slot % ABREAST)) * LANE,
  };
}

/**
 * Gives each rider the first free slot, which he keeps while he stays, so that nobody shuffles about.
 * @param {Map<number, number>} slots by rider
 * @param {number[]} riders
 */
function allot(slots, riders) {
  for (const rider of slots.keys()) if (!riders.includes(rider)) slots.delete(rider);
  for (const rider of riders.filter((id) => !slots.has(id))) {
    const taken = new Set(slots.values());
    slots.set(
      rider,
      riders.findIndex((_, slot) => !taken.has(slot)),
    );
  }
}

export class Peloton {
  element = h("div", { class: "board-pieces" });
  /** By rider's id. @type {RiderPiece[]} */
  riders = [];
  /** The last view shown, as events have since amended it. @type {View | null} */
  view = null;
  /** The rider whose move it is. @type {RiderPiece | undefined} */
  mover;
  /** @type {Map<string, Piece>} */
  #cars = new Map();
  /** The riders in the order in which they came to where they are. @type {number[]} */
  #order = [];
  /** @type {Record<"waiting" | "start" | "finish", Map<number, number>>} */
  #slots = { waiting: new Map(), start: new Map(), finish: new Map() };
  /** @type {number[]} */
  #mine = [];
  #road;

  /** @param {Road} road */
  constructor(road) {
    this.#road = road;
  }

  get game() {
    return gameOf(this.#road.course.game);
  }

  get pieces() {
    return [...this.riders, ...this.#cars.values()];
  }

  /** The rider that the camera watches when nothing else calls for it. */
  get star() {
    const riding = this.riders.filter(({ rider }) => rider.status === "riding");
    const foremost = (riding.length ? riding : this.riders).toSorted(
      (a, b) => b.goal.distance - a.goal.distance,
    );
    return this.mover ?? foremost.at(0);
  }

  /** @param {number[]} seats */
  set mine(seats) {
    this.#mine = seats;
    for (const { element, rider } of this.riders)
      element.classList.toggle("mine", seats.includes(rider.seat));
  }

  /** @param {View} view */
  show(view) {
    const { riders, arrivals, decision } = view;
    this.view = view;
    this.enter(riders, this.game.board.startList(view) ?? arrivals.map(({ rider }) => rider));
    this.point(decision && !this.game.desk.picksRider.includes(decision.kind) ? decision.rider : null);
    this.mover?.element.classList.add("deciding");
  }

  /**
   * @param {Rider[]} riders
   * @param {number[]} [queue] the order of those who are off the course
   */
  enter(riders, queue = []) {
    for (const gone of this.riders.splice(riders.length)) gone.element.remove();
    for (const rider of riders) {
      if (this.riders[rider.id]?.look !== lookOf(rider)) {
        this.riders[rider.id]?.element.remove();
        this.riders[rider.id] = new RiderPiece(rider, this.game.board.flags);
        this.element.append(this.riders[rider.id].element);
      }
      this.riders[rider.id].update(rider);
    }
    const ranked = riders.toSorted((a, b) => queue.indexOf(a.id) - queue.indexOf(b.id) || a.lane - b.lane);
    this.#order = ranked.map(({ id }) => id);
    this.mine = this.#mine;
    this.settle(0);
  }

  /** @param {number | null | undefined} id */
  point(id) {
    this.mover?.element.classList.remove("to-move", "deciding");
    this.mover = this.riders[id ?? -1];
    this.mover?.element.classList.add("to-move");
  }

  /**
   * @param {RiderPiece} piece
   * @param {number} space
   * @param {number} duration
   */
  move(piece, space, duration) {
    piece.update({ space, status: space > this.#road.length ? "finished" : "riding" });
    this.#order = [...this.#order.filter((id) => id !== piece.rider.id), piece.rider.id];
    this.settle(duration);
  }

  /** The ids of the riders in a space, from the racing line outwards. @param {number} space */
  occupants(space) {
    return this.#those((rider) => rider.status === "riding" && rider.space === space);
  }

  /** @param {(rider: Rider) => boolean} test */
  #those(test) {
    return this.#order.filter((id) => test(this.riders[id].rider));
  }

  /** Sends everyone who is out of place to where he belongs. @param {number} duration */
  settle(duration) {
    allot(
      this.#slots.waiting,
      this.#those(({ status }) => status === "waiting"),
    );
    allot(this.#slots.start, this.occupants(0));
    allot(
      this.#slots.finish,
      this.#those(({ status }) => status === "finished"),
    );
    for (const piece of this.riders)
      if (piece.rider.status !== "out") piece.travel(this.#spotOf(piece.rider), duration);
    this.#settleCars(duration * 1.5);
  }

  /**
   * @param {Rider} rider
   * @returns {Spot}
   */
  #spotOf({ id, space, status }) {
    const { waiting, start, finish } = this.#slots;
    if (status === "waiting") return parked(-2, waiting.get(id) ?? 0);
    const rows = Math.ceil(this.riders.length / ABREAST);
    if (status === "finished") return parked(this.#road.length + rows + 0.4, finish.get(id) ?? 0);
    if (space === 0) return parked(-0.8, start.get(id) ?? 0);
    const company = this.occupants(space);
    const lane = company.indexOf(id);
    if (company.length <= this.#road.surface(space).width) {
      return { distance: space - 0.5, offset: this.#road.lane(space, lane) };
    }
    const files = Math.ceil(company.length / ABREAST);
    return { ...parked(0, lane), distance: space - (Math.floor(lane / ABREAST) + 0.5) / files };
  }

  /** @param {number} duration */
  #settleCars(duration) {
    const racing = this.riders.filter(({ rider }) => rider.status === "riding" || rider.status === "waiting");
    const tail = Math.min(this.#road.length, ...racing.map(({ goal }) => goal.distance));
    const wanted = this.view ? this.game.board.cars(this.view, { riders: this.riders, tail }) : [];
    for (const [name, { element }] of this.#cars) element.hidden = !wanted.some((car) => car.name === name);
    for (const car of wanted) {
      const known = this.#cars.get(car.name);
      const nearby = known && Math.abs(known.goal.distance - car.distance) < 50;
      (known ?? this.#addCar(car)).travel({ distance: car.distance, offset: 0 }, nearby ? duration : 0);
    }
  }

  /** @param {Car} car */
  #addCar({ name, figure }) {
    const car = new Piece("board-car", figure(), 90);
    car.element.dataset.car = name;
    this.#cars.set(name, car);
    this.element.append(car.element);
    return car;
  }

  /**
   * Brings a car up beside a rider.
   * @param {string} name
   * @param {RiderPiece} piece
   * @param {number} duration
   */
  drawUp(name, { goal }, duration) {
    const beside = { distance: goal.distance - 0.7, offset: -this.#road.halfBed(goal.distance) };
    this.#cars.get(name)?.travel(beside, duration);
  }
}
