/** The stage on the bench: its history, and what the server makes of it. It outlasts a reload. */

import { post } from "../lib/api.js";
import { inEdition, newestEdition } from "../lib/catalogue.js";
import { attempt } from "../lib/failure.js";
import { t, tn } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";
import { isSame, savedStage } from "./keeping.js";
import { amended } from "./road.js";

/** @import { Fault } from "../lib/api.js" */
/** @import { Game } from "../lib/catalogue.js" */
/** @import { Course, Schemas } from "../types.js" */
/** @import { Stage, Stretch } from "./road.js" */

/** @import { RealRoad } from "./keeping.js" */

/**
 * Where a stage came from.
 * @typedef {object} Origin
 * @property {string} [id] its place in the library
 * @property {RealRoad} [real] the road it was made from
 * @property {string[]} [warnings] what was assumed of its file
 * @property {number} [edition] that it is designed for; the newest if none is chosen
 */

/**
 * Every state of one stage shares its `item`, so saving after an undo does not make a second copy.
 * @typedef {Omit<Origin, "id"> & {stage: Stage, selected: number, item: {id?: string, opened?: Stage}}} State
 */

/**
 * Why listeners are called. While "typing", the form already shows the change and must be left alone.
 * @typedef {"opened" | "edited" | "typing" | "selected" | "checked" | "saved"} Reason
 */

const KEY = "workshop.draft";
const REMEMBERED = 200;

/**
 * A flat run-in, one climb and its descent: something to push about.
 * @param {Game} game
 * @returns {Stage}
 */
export function freshStage(game) {
  const terrain = (/** @type {number} */ slope) =>
    Object.keys(game.terrains).find((name) => game.terrains[name] === slope) ?? "";
  const usual = game.stages.find(({ id }) => id === game.quick)?.length ?? 60;
  const shares = [
    [0, 0.5],
    [1, 0.1],
    [-1, 0.08],
    [0, 0.32],
  ];
  const road = shares.map(([slope, share]) => ({
    length: Math.round(share * usual),
    terrain: terrain(slope),
  }));
  return { game: game.id, name: t("My stage"), road };
}

export class Draft {
  /** @type {Course | null} */
  course = null;
  /** @type {Fault[]} */
  faults = [];
  /** @type {State} */
  #state;
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  /** @type {((reason: Reason) => void)[]} */
  #listeners = [];
  /** @type {Promise<unknown> | null} */
  #checking = null;
  /** @type {Stage | null} */
  #checked = null;
  #gesture = "";

  /**
   * @param {Game[]} games
   * @param {Schemas["WorkshopBounds"]} bounds
   */
  constructor(games, bounds) {
    this.games = games;
    this.bounds = bounds;
    const kept = load(KEY, /** @type {State | null} */ (null));
    const usable =
      kept?.item && kept.stage?.road?.[kept.selected] && games.some(({ id }) => id === kept.stage.game);
    const stage = freshStage(games[0]);
    this.#state = usable ? kept : { stage, selected: 0, item: { opened: stage } };
    this.#check();
  }

  get stage() {
    return this.#state.stage;
  }

  get road() {
    return this.stage.road;
  }

  get selected() {
    return this.#state.selected;
  }

  get real() {
    return this.#state.real;
  }

  get warnings() {
    return this.#state.warnings ?? [];
  }

  get id() {
    return this.#state.item.id;
  }

  get edition() {
    return this.#state.edition ?? newestEdition(this.#listedGame);
  }

  set edition(edition) {
    this.#push({ ...this.#state, edition }, "edited");
  }

  get game() {
    return inEdition(this.#listedGame, this.edition);
  }

  get #listedGame() {
    return this.games.find(({ id }) => id === this.stage.game) ?? this.games[0];
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get isSaved() {
    return isSame(savedStage(this.id)?.data, this.stage);
  }

  /** Whether it has been changed since it was opened or saved, and is nowhere else. */
  get hasUnsavedWork() {
    return !this.isSaved && !isSame(this.#state.item.opened, this.stage);
  }

  /** Whether another tab or device has saved over it since it was opened. */
  get isOutdated() {
    const [saved, { opened }] = [savedStage(this.id), this.#state.item];
    return Boolean(saved && opened) && !isSame(saved?.data, opened);
  }

  /** @param {(reason: Reason) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Puts another stage on the bench. Undo brings the last one back.
   * @param {Stage} stage
   * @param {Origin} [origin]
   */
  open(stage, { id, ...origin } = {}) {
    this.#push({ ...origin, stage, selected: 0, item: { id, opened: stage } }, "opened");
  }

  /**
   * Changes that name the same `gesture`, one after another, are undone together.
   * @param {Partial<Stage>} changes
   * @param {{selected?: number, gesture?: string, typing?: boolean}} [how]
   */
  edit(changes, { selected = this.selected, gesture = "", typing = false } = {}) {
    const stage = amended(this.stage, changes);
    if (JSON.stringify(stage) === JSON.stringify(this.stage)) return;
    const state = { ...this.#state, stage, selected: Math.min(selected, stage.road.length - 1) };
    this.#push(state, typing ? "typing" : "edited", gesture);
  }

  /**
   * @param {Partial<Stretch>} changes to the selected section
   * @param {{typing?: boolean}} [how]
   */
  editSection(changes, { typing = false } = {}) {
    const road = this.road.with(this.selected, amended(this.road[this.selected], changes));
    this.edit({ road }, { typing, gesture: typing ? `${this.selected}.${Object.keys(changes)}` : "" });
  }

  /** @param {number} selected */
  select(selected) {
    this.#show({ ...this.#state, selected }, "selected");
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /** The stage, once the server has found it sound. Otherwise throws an error fit to show. */
  async sound() {
    await this.#check();
    if (this.#checked !== this.stage)
      throw new Error(t("The stage could not be checked. Is Maillot running?"));
    const count = this.faults.length;
    if (count) {
      throw new Error(
        tn("Mend the stage first: it has {n} fault.", "Mend the stage first: it has {n} faults.", count),
      );
    }
    return this.stage;
  }

  /** @param {import("../lib/library.js").Item} item what the library now holds for this stage */
  savedAs({ id, data }) {
    Object.assign(this.#state.item, { id, opened: data });
    this.#show(this.#state, "saved");
  }

  libraryChanged() {
    this.#tell("saved");
  }

  /**
   * @param {State} state
   * @param {Reason} reason
   */
  #push(state, reason, gesture = "") {
    if (!gesture || gesture !== this.#gesture) this.#past = [...this.#past, this.#state].slice(-REMEMBERED);
    this.#future = [];
    this.#show(state, reason);
    this.#gesture = gesture;
  }

  /**
   * @param {State[]} source
   * @param {State[]} other
   */
  #step(source, other) {
    const state = source.pop();
    if (!state) return;
    other.push(this.#state);
    this.#show(state, state.item === this.#state.item ? "edited" : "opened");
  }

  /**
   * @param {State} state
   * @param {Reason} reason
   */
  #show(state, reason) {
    if (state.edition !== this.#state.edition) this.#checked = null;
    this.#state = state;
    this.#gesture = "";
    if (reason === "opened") [this.course, this.faults, this.#checked] = [null, [], null];
    save(KEY, state);
    this.#tell(reason);
    this.#check();
  }

  /** @param {Reason} reason */
  #tell(reason) {
    for (const listener of this.#listeners) listener(reason);
  }

  /** One request at a time, and then one for the latest stage: a drag never builds up a queue. */
  #check() {
    this.#checking ??= attempt(async () => {
      while (this.#checked !== this.stage) {
        const [{ stage, item }, edition] = [this.#state, this.edition];
        const verdict = await post("/api/workshop/check", { stage, edition });
        if (item !== this.#state.item || edition !== this.edition) continue;
        [this.course, this.faults, this.#checked] = [verdict.course, verdict.faults, stage];
        this.#tell("checked");
      }
    }).finally(() => {
      this.#checking = null;
    });
    return this.#checking;
  }
}
