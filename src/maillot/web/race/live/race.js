/** A race in progress: takes what the socket says, has it played, and then asks the player or says why not. */
/** @import { TableChat } from "../../table/chat.js" */
/** @import { JobOffer, Lesson, Line, Standings, Step, Table, Turn } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { gameOf } from "../../games/index.js";
import { h, loadStyles } from "../../lib/dom.js";
import { whileBusy } from "../../lib/failure.js";
import { t } from "../../lib/i18n.js";
import { command } from "../../table/commands.js";
import { TableTools } from "../../table/tools.js";
import { Director } from "../director.js";
import { onKey, pressShortcut } from "../keys.js";
import { RaceScreen } from "../screen.js";
import { addChatDrawer } from "./chat-drawer.js";
import { MoveClock } from "./clock.js";
import { Desk } from "./desk.js";
import { Guide } from "./guide.js";
import { Interval } from "./interval.js";
import { Notice } from "./notice.js";
import { Orders } from "./orders.js";

for (const name of ["desk", "choices", "hand", "orders", "guide"])
  loadStyles(import.meta.resolve(`../styles/${name}.css`));

/**
 * What stays the same throughout a visit.
 * @typedef {object} Setting
 * @property {Lesson[]} lessons none, unless the race is guided
 * @property {JobOffer[]} jobs
 * @property {number | null} review the stage whose review the address asks for
 * @property {import("../organiser.js").Organiser | null} organiser
 */

const WIDE = matchMedia("(width >= 60rem)");

/** @type {import("../menu.js").Menu["keys"]} */
const KEYS = [
  ["1 … 9", t("Take that choice; the arrows and Enter work too")],
  ["O", t("Open or shut the orders")],
  ["N", t("Stop at my next move")],
  ["R", t("Start the stage, or ride on")],
  ["H", t("Ask the coach")],
  ["U", t("Take a move back")],
  ["S", t("Skip ahead to the next decision")],
  ["G", t("Close a lesson or a notice")],
];

export class LiveRace {
  /** The server's latest word, which may be ahead of the board. @type {Turn | null} */
  #turn = null;
  /** The stage that the server is on, which may be past the one on the board. */
  #serverStage = 0;
  notice = new Notice();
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
  #review;
  #briefed = false;

  /**
   * @param {Scene} scene
   * @param {TableChat} chat
   * @param {Setting} setting
   * @param {AbortSignal} signal
   */
  constructor(scene, chat, { lessons, jobs, review, organiser }, signal) {
    this.#review = review;
    const { table } = scene;
    const other = { label: t("Replay"), href: `/table/${table.id}/replay` };
    const screen = new RaceScreen({ ...scene, jobs }, { other, keys: KEYS }, organiser);
    this.#screen = screen;
    this.#clock = new MoveClock(signal);
    this.#desk = new Desk(table, screen.board, this.#clock.element, (turn) =>
      // Standing orders might otherwise take every wheel, and leave its lesson with nothing to show.
      this.#guide.awaitsDecision(turn) ? this.#orders.stop(true) : this.#orders.sent,
    );
    this.#guide = new Guide(table, lessons);
    this.#interval = new Interval(screen, () => this.#orders.toggle(), organiser);
    this.#orders = new Orders(screen.drawers, {
      handOver: (skip, seats) => this.#handOver(skip, seats),
      onShut: () => this.#desk.focus(),
    });
    if (table.online) addChatDrawer(screen.drawers, chat);
    this.#director = new Director(screen, {
      onRest: () => this.#rest(),
      onStep: () => this.#onTheMove(),
      onStageEnd: async ({ standings }) => {
        if (!this.#director.skipping) await this.#guide.finish();
        await this.#showResults(standings ?? screen.scene.standings);
      },
      aside: (event) => this.#lessonAfter(event),
    });
    this.#skip = h(
      "button",
      { type: "button", class: "small", "aria-keyshortcuts": "S", onclick: () => this.#director.skip() },
      t("Skip ahead"),
    );
    this.#rideOn = h("button", {
      type: "button",
      class: "small primary",
      "aria-keyshortcuts": "R",
      onclick: whileBusy(async () => {
        await this.#orders.sent;
        await command(table, "next");
        screen.drawers.open(null);
      }),
    });
    screen.tools.append(this.#orders.stopButton);
    if (table.online) screen.tools.append(this.#tools);
    screen.controls.append(this.#desk.element);
    screen.element.append(this.#guide.element, this.notice.element);
    this.element = screen.element;
    onKey((key) => this.#press(key), signal);
    signal.addEventListener("abort", () => this.#director.cut());
  }

  /**
   * Drops whatever is playing and starts again from a snapshot.
   * @param {Scene} scene
   * @param {Line[]} lines
   * @param {number} played
   * @param {number[]} missed the stages whose results this player has not seen
   */
  async restart(scene, lines, played, missed) {
    this.#note(null);
    this.#serverStage = scene.view.stage;
    await this.#director.cut();
    this.#guide.dismiss();
    this.#interval.close();
    this.#desk.reset();
    this.#screen.show(scene);
    this.#screen.commentary.reset(lines);
    const { table, view, standings } = scene;
    const betweenStages = table.ride
      ? !isOpen(scene) && view.stage > 0
      : table.paused && lines.some(({ stage, move }) => stage < view.stage && move === played);
    const review = this.#review !== null && standings.stages[this.#review] ? this.#review : null;
    this.#review = null;
    if (standings.over || betweenStages || review !== null || missed.length > 0)
      this.#showResults(standings, review, missed).then(() => this.#rest());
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

  /** @param {string} key */
  #press(key) {
    // On a narrow screen the orders' own button is out of sight until they are open.
    if (key !== "o" || this.#interval.isOpen || this.#orders.stopButton.hidden)
      return pressShortcut(this.element, key);
    this.#orders.toggle();
    return true;
  }

  #onTheMove() {
    this.#desk.wait(this.#screen.scene, t("The race is on the move"), this.#skip);
  }

  /**
   * @param {Table} table
   * @param {Turn | null} turn
   */
  seat(table, turn) {
    this.#screen.seat(table);
    this.#note(turn);
    this.#tools.table = table;
    this.#desk.seat(table);
    this.#orders.show(this.#screen.scene);
    this.#interval.seat(table);
    this.#rest();
  }

  /** @param {Turn | null} turn */
  #note(turn) {
    this.#turn = turn;
    this.#clock.set(this.#screen.scene.table, turn);
    this.#interval.call(turn?.mine ?? false);
  }

  /** @param {import("../../types.js").RaceEvent} event */
  #lessonAfter(event) {
    const teach = this.#guide.about(event);
    if (!teach) return null;
    return async () => {
      this.#desk.wait(this.#screen.scene, t("The race waits while you read"), null);
      await teach();
      this.#onTheMove();
    };
  }

  /**
   * Leaves the rest of the stage on show to a bot, and never the one after it.
   * @param {boolean} skip
   * @param {number[]} seats
   */
  async #handOver(skip, seats) {
    const { table, view } = this.#screen.scene;
    const { stage } = view;
    this.#screen.drawers.open(null);
    if (stage === this.#serverStage) {
      // A paused table takes no hand-over, so the stage starts first.
      if (table.paused) await command(table, "next", { stage });
      for (const seat of seats) await command(table, "ride-out", { skip, seat, stage });
    }
    const othersRide = table.seats.some((it) => it.orders && !it.riding_out && !seats.includes(it.seat));
    if (!skip || othersRide || this.#interval.isOpen) return;
    this.#director.skip();
    this.#guide.dismiss();
  }

  /**
   * @param {Standings} standings
   * @param {number | null} [review]
   * @param {number[]} [missed]
   */
  #showResults(standings, review = null, missed = []) {
    return this.#interval.open(this.#screen.scene.table, standings, review, missed);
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
      this.#clock.start();
      this.#guide.beside(turn, view.round);
    } else if (table.paused) {
      this.#pause();
    } else if (turn) {
      const { name, online } = table.seats[turn.seat];
      this.#desk.wait(
        scene,
        online ? t("Waiting for {name}", { name }) : t("Waiting for {name} (away)", { name }),
        null,
      );
    } else if (view.decision) {
      this.#onTheMove();
    }
  }

  /** On the start line, the pause is for giving orders. Where they would not hide the road, they open by themselves. */
  #pause() {
    const { scene } = this.#screen;
    const { table, view } = scene;
    if (!isOpen(scene)) return this.#desk.wait(scene, t("The league has not opened this stage yet."), null);
    const starting = view.round <= gameOf(table.game).desk.firstRound && table.mine.length > 0;
    const why = starting ? t("Pick a leader and give out jobs, or just start.") : t("The race is paused");
    this.#rideOn.textContent = starting ? t("Start the stage") : t("Ride on");
    const wayOn = table.mine.length > 0 || table.host ? this.#rideOn : null;
    this.#desk.wait(scene, why, wayOn, starting ? (rider) => this.#orders.nameLeader(rider) : null);
    if (starting && !this.#briefed && !this.#orders.isOpen && WIDE.matches) this.#orders.open();
    this.#briefed = true;
  }
}

/** Whether the stage may be started: a league opens them by its calendar. @param {Scene} scene */
const isOpen = ({ table, view }) => !table.ride || view.stage < table.ride.open_stages;
