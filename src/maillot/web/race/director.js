/** Plays moves on the screen one after another, however fast they arrive. */
/** @import { RaceEvent, Step, Update } from "../types.js" */
/** @import { RaceScreen } from "./screen.js" */
import { speed } from "./speed.js";

/** @typedef {Step & Partial<Pick<Update, "skip" | "aims">>} Take a step, live or replayed */

/**
 * Where a page may hold the action up.
 * @typedef {object} Cues
 * @property {() => void} onRest nothing is left to play
 * @property {() => void} [onStep] a step has been played
 * @property {(step: Step) => Promise<void>} [onStageEnd] the next stage waits for it
 * @property {(event: RaceEvent) => (() => Promise<void>) | null} [aside] what to wait for after this event
 */

export class Director {
  /** @type {Take[]} */
  #queue = [];
  /** Stands for the run in progress; a run that finds another here has been cut. @type {symbol | null} */
  #run = null;
  #skipping = false;
  #screen;
  #cues;

  /**
   * @param {RaceScreen} screen
   * @param {Cues} cues
   */
  constructor(screen, cues) {
    this.#screen = screen;
    this.#cues = cues;
  }

  get busy() {
    return this.#run !== null;
  }

  get skipping() {
    return this.#skipping;
  }

  /** @param {Take} step */
  add(step) {
    this.#queue.push(step);
    if (step.skip) this.skip();
    if (!this.#run) this.#playAll();
  }

  /** Shows everything at once, until told to stop or until the stage ends. */
  skip() {
    this.#skipping = true;
    this.#screen.board.skip();
  }

  stopSkipping() {
    this.#skipping = false;
  }

  /** Drops what is playing and what is queued. Settles once the board is still. */
  cut() {
    this.#run = null;
    this.#queue = [];
    this.#skipping = false;
    this.#screen.board.skip();
    return this.#screen.board.play([]);
  }

  async #playAll() {
    const run = Symbol("run");
    this.#run = run;
    const onAir = () => this.#run === run;
    for (let step = this.#queue.shift(); step; step = this.#queue.shift()) {
      try {
        await this.#playStep(step, onAir);
      } catch (error) {
        // A fault in the animation must not freeze the race.
        reportError(error);
        this.#screen.show(step);
      }
      if (!onAir()) return;
      this.#cues.onStep?.();
    }
    this.#run = null;
    this.#cues.onRest();
  }

  /**
   * @param {Take} step
   * @param {() => boolean} onAir
   */
  async #playStep(step, onAir) {
    const { events, view, course, standings } = step;
    const opening = events.findIndex(({ kind }) => kind === "stage_start");
    const turnover = standings && opening >= 0 ? opening : events.length;
    await this.#playEvents(step, events.slice(0, turnover), onAir);
    if (standings && course && onAir()) {
      await this.#cues.onStageEnd?.(step);
      if (!onAir()) return;
      this.#skipping = false;
      this.#screen.show({ course, standings, view, aims: [] });
      await this.#playEvents(step, events.slice(turnover), onAir);
    }
    if (onAir()) this.#screen.show({ view, aims: step.aims ?? this.#screen.scene.aims });
  }

  /**
   * @param {Step} step
   * @param {RaceEvent[]} events some of the step's
   * @param {() => boolean} onAir
   */
  async #playEvents(step, events, onAir) {
    /** @param {RaceEvent} event */
    const linesOf = (event) =>
      onAir() ? step.lines.filter((line) => step.events[line.event] === event) : [];
    let from = 0;
    for (const [index, event] of events.entries()) {
      const aside = this.#skipping ? null : this.#cues.aside?.(event);
      if (!aside && index < events.length - 1) continue;
      const pace = this.#skipping ? Infinity : speed();
      await this.#screen.play(events.slice(from, index + 1), linesOf, pace);
      from = index + 1;
      if (onAir() && !this.#skipping) await aside?.();
      if (!onAir()) return;
    }
  }
}
