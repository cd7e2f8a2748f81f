/** A race in progress: takes what the socket says, has it played, and then asks the player or says why not. */
/** @import { TableChat } from "../../table/chat.js" */
/** @import { Lesson, Line, Standings, Step, Table, Turn } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { h, loadStyles } from "../../lib/dom.js";
import { command, commandButton } from "../../table/commands.js";
import { TableTools } from "../../table/tools.js";
import { Director } from "../director.js";
import { onKey, pressShortcut } from "../keys.js";
import { RaceScreen } from "../screen.js";
import { ChatDrawer } from "./chat-drawer.js";
import { MoveClock } from "./clock.js";
import { Desk } from "./desk.js";
import { Guide } from "./guide.js";
import { Interval } from "./interval.js";
import { Orders } from "./orders.js";

for (const name of ["desk", "choices", "guide"]) loadStyles(import.meta.resolve(`../styles/${name}.css`));

/** A short move clock is already running while the board catches up, so the board hurries. */
const SHORT_CLOCK_SECONDS = 60;
const AGAINST_THE_CLOCK = 4;

/** @type {import("../menu.js").Menu["keys"]} */
const KEYS = [
  ["1 … 9", "Take that choice; the arrows and Enter work too"],
  ["H", "Ask the coach"],
  ["U", "Take a move back"],
  ["S", "Skip ahead to the next decision"],
  ["G", "Close a lesson"],
];

export class LiveRace {
  /** The server's latest word, which may be ahead of the board. @type {Turn | null} */
  #turn = null;
  /** The stage that the server is on, which may be past the one on the board. */
  #serverStage = 0;
  #tools = new TableTools();
  #screen;
  #director;
  #clock;
  #desk;
  #guide;
  #interval;
  #orders;
  #skip;
  #rideOn;

  /**
   * @param {Scene} scene
   * @param {TableChat} chat
   * @param {Lesson[]} lessons
   * @param {AbortSignal} signal
   */
  constructor(scene, chat, lessons, signal) {
    const { table } = scene;
    const other = { label: "Replay", href: `/table/${table.id}/replay` };
    const screen = new RaceScreen(scene, { other, keys: KEYS });
    this.#screen = screen;
    this.#clock = new MoveClock(signal);
    this.#desk = new Desk(table, screen.board, this.#clock.element);
    this.#guide = new Guide(table, lessons);
    this.#interval = new Interval(screen);
    this.#orders = new Orders(screen.drawers, (skip) => this.#handOver(skip));
    this.chat = table.online ? new ChatDrawer(screen.drawers, chat) : null;
    this.#director = new Director(screen, {
      onRest: () => this.#rest(),
      onStep: () => this.#onTheMove(),
      onStageEnd: ({ standings }) => this.#showResults(standings ?? screen.scene.standings),
      aside: (event) => this.#lessonAfter(event),
      hurry: () =>
        this.#turn?.mine && (this.#turn.seconds ?? Infinity) <= SHORT_CLOCK_SECONDS ? AGAINST_THE_CLOCK : 1,
    });
    this.#skip = h(
      "button",
      { type: "button", class: "small", "aria-keyshortcuts": "S", onclick: () => this.#director.skip() },
      "Skip ahead",
    );
    this.#rideOn = commandButton(table, "Ride on", "next", { look: "small primary" });
    if (table.online) screen.tools.append(this.#tools);
    screen.controls.append(this.#desk.element);
    screen.element.append(this.#guide.element);
    this.element = screen.element;
    onKey((key) => pressShortcut(this.element, key), signal);
    signal.addEventListener("abort", () => this.#director.cut());
  }

  /**
   * Drops whatever is playing and starts again from a snapshot.
   * @param {Scene} scene
   * @param {Line[]} lines
   * @param {number} played
   */
  async restart(scene, lines, played) {
    this.#note(null);
    this.#serverStage = scene.view.stage;
    await this.#director.cut();
    this.#guide.dismiss();
    this.#interval.close();
    this.#desk.reset();
    this.#screen.show(scene);
    this.#screen.commentary.reset(lines);
    const { table, view, standings } = scene;
    const betweenStages =
      table.paused && lines.some(({ stage, move }) => stage < view.stage && move === played);
    if (standings.over || betweenStages) this.#showResults(standings).then(() => this.#rest());
  }

  /**
   * @param {Step} step
   * @param {Turn | null} turn
   */
  advance(step, turn) {
    this.#note(turn);
    this.#serverStage = step.view.stage + Number(step.view.over);
    if (!this.#director.busy) {
      this.#guide.dismiss();
      this.#onTheMove();
    }
    this.#director.add(step);
  }

  #onTheMove() {
    this.#desk.wait(this.#screen.scene, "The race is on the move", this.#skip);
  }

  /**
   * @param {Table} table
   * @param {Turn | null} turn
   */
  seat(table, turn) {
    this.#note(turn);
    this.#tools.table = table;
    this.#screen.seat(table);
    this.#desk.seat(table);
    this.#orders.show(this.#screen.scene);
    this.#interval.seat(table);
    this.#rest();
  }

  /** @param {Turn | null} turn */
  #note(turn) {
    this.#turn = turn;
    this.#clock.set(turn?.seconds ?? null);
    this.#interval.call(turn?.mine ?? false);
  }

  /** @param {import("../../types.js").RaceEvent} event */
  #lessonAfter(event) {
    const teach = this.#guide.about(event);
    if (!teach) return null;
    return async () => {
      this.#desk.wait(this.#screen.scene, "The race waits while you read", null);
      await teach();
      this.#onTheMove();
    };
  }

  /** Leaves the rest of the stage on show to a bot, and never the one after it. @param {boolean} skip */
  async #handOver(skip) {
    const { table, view } = this.#screen.scene;
    if (view.stage === this.#serverStage) {
      await command(table, "ride-out", { skip });
      if (table.paused) await command(table, "next", { stage: view.stage });
    }
    if (!skip || this.#interval.isOpen) return;
    this.#director.skip();
    this.#guide.dismiss();
  }

  /** @param {Standings} standings */
  #showResults(standings) {
    return this.#interval.open(this.#screen.scene.table, standings);
  }

  /** Once the board has caught up: offer the decision, or say who is holding things up. */
  #rest() {
    if (this.#director.busy || this.#interval.isOpen) return;
    const { scene } = this.#screen;
    const { table, view } = scene;
    const turn = this.#turn;
    this.#orders.show(scene);
    if (turn) this.#director.stopSkipping();
    if (turn?.mine) {
      this.#desk.ask(scene, turn);
      this.#guide.beside(turn);
    } else if (table.paused) {
      this.#desk.wait(scene, "The race is paused", table.mine.length > 0 || table.host ? this.#rideOn : null);
    } else if (turn) {
      const { name, online } = table.seats[turn.seat];
      this.#desk.wait(scene, `Waiting for ${name}${online ? "" : ", who is away"}`, null);
    } else if (view.decision) {
      this.#onTheMove();
    }
  }
}
