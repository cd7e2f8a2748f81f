/** The riders and cars on the board, and where each of them belongs. */
import { h } from "../../lib/dom.js";
import { broomWagon, neutralCar, teamCar } from "../art/vehicles.js";
import { LANE } from "../road/bends.js";
import { Piece } from "./piece.js";
import { lookOf, RiderPiece } from "./rider-piece.js";

/** @import { Rider, View } from "../../types.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Spot } from "./piece.js" */

/** Decisions that pick a rider, and so have no rider to move. */
const TEAM_DECISIONS = ["place", "white", "serve"];
const ABREAST = 4;
/** The spaces that a car takes up in the convoy. */
const CAR = 1.7;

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
  /** The broom wagon's space. @type {number | null} */
  broom = null;
  /** The rider whose move it is. @type {RiderPiece | undefined} */
  mover;
  /** @type {Map<string, Piece>} */
  #cars = new Map();
  /** @type {"convoy" | "escort" | null} */
  #following = null;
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
  show({ riders, arrivals, trial, cars, broom, decision }) {
    this.broom = broom ?? null;
    this.#following = trial ? "escort" : cars?.length ? "convoy" : null;
    this.enter(riders, trial?.start_list ?? arrivals.map(({ rider }) => rider));
    this.point(decision && !TEAM_DECISIONS.includes(decision.kind) ? decision.rider : null);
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
        this.riders[rider.id] = new RiderPiece(rider);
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
    /** @type {Map<string, number>} */
    const wanted = new Map();
    if (this.broom !== null) wanted.set("broom", Math.min(this.broom - 0.8, tail - 1.3));
    const escorted = racing.find(({ rider }) => rider.status === "riding" && rider.space > 0);
    if (this.#following === "escort" && escorted)
      wanted.set(`${escorted.rider.seat}`, escorted.goal.distance - CAR);
    if (this.#following === "convoy") {
      const convoy = ["neutral", ...new Set(this.riders.map(({ rider }) => `${rider.seat}`))];
      for (const [place, name] of convoy.entries()) wanted.set(name, tail - (place + 1) * CAR);
    }
    for (const [name, car] of this.#cars) car.element.hidden = !wanted.has(name);
    for (const [name, distance] of wanted) {
      const known = this.#cars.get(name);
      const nearby = known && Math.abs(known.goal.distance - distance) < 50;
      (known ?? this.#addCar(name)).travel({ distance, offset: 0 }, nearby ? duration : 0);
    }
  }

  /** @param {string} name a seat, "neutral" or "broom" */
  #addCar(name) {
    const figure =
      name === "broom" ? broomWagon() : name === "neutral" ? neutralCar() : teamCar(Number(name));
    const car = new Piece("board-car", figure, 90);
    car.element.dataset.car = name;
    this.#cars.set(name, car);
    this.element.append(car.element);
    return car;
  }

  /**
   * Brings a car up beside a rider.
   * @param {RiderPiece} piece
   * @param {boolean} neutral
   * @param {number} duration
   */
  serve({ rider, goal }, neutral, duration) {
    const beside = { distance: goal.distance - 0.7, offset: -this.#road.halfBed(goal.distance) };
    this.#cars.get(neutral ? "neutral" : `${rider.seat}`)?.travel(beside, duration);
  }
}
