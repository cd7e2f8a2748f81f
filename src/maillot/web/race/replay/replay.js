/** A replay: the race screen, driven by the record instead of the socket. */
/** @import { Moment, Table } from "../../types.js" */
import { openDialog } from "../../lib/dialog.js";
import { h, loadStyles } from "../../lib/dom.js";
import { attempt, whileBusy } from "../../lib/failure.js";
import { navigate, replaceAddress } from "../../lib/router.js";
import { StageResults } from "../../results/stage-results.js";
import { command } from "../../table/commands.js";
import { linkBox } from "../../table/share.js";
import { Director } from "../director.js";
import { onKey, pressShortcut } from "../keys.js";
import { Reel } from "../reel.js";
import { RaceScreen } from "../screen.js";
import { Transport } from "./transport.js";

loadStyles(import.meta.resolve("../styles/replay.css"));

/** @type {import("../menu.js").Menu["keys"]} */
const KEYS = [
  ["P", "Play or pause"],
  ["← →", "One move back or on"],
];

export class Replay {
  /** The move asked for, and the one that the board has or is playing up to. */
  #move;
  #shown = 0;
  #playing = false;
  #seeking = false;
  #table;
  #reel;
  #screen;
  #director;
  #transport;
  #playOn;

  /**
   * @param {Table} table
   * @param {Moment} moment
   * @param {import("../../types.js").Standings | null} standings as they are after the last move
   * @param {AbortSignal} signal
   */
  constructor(table, moment, standings, signal) {
    this.#table = table;
    this.#move = moment.move;
    this.#reel = new Reel(table.id, moment.played, signal);
    const other = { label: "Back to the race", href: `/table/${table.id}` };
    this.#screen = new RaceScreen({ table, ...moment }, { other, keys: KEYS });
    this.#director = new Director(this.#screen, { onRest: () => this.#rest() });
    const names = table.stages.map(({ name }) => name);
    this.#transport = new Transport(names, moment.stage_starts, moment.played, {
      seek: (move) => this.#seek(move),
      step: () => this.#stepOnce(),
      toggle: () => this.toggle(),
    });
    this.#playOn = small("Play on from here", () => this.#branch());
    const extras = h(
      "div",
      { class: "race-replay-extras" },
      this.#playOn,
      small("Link to this moment", () => this.#share()),
      standings?.stages.length ? small("Results", () => this.#showResults(standings)) : null,
      h("a", { class: "button small", href: `/api/tables/${table.id}/record`, download: true }, "Download"),
      h("a", { class: "button small", href: other.href }, other.label),
    );
    this.#screen.tools.append(h("span", { class: "tag" }, "Replay"));
    this.#screen.controls.append(h("div", { class: "race-replay" }, this.#transport.element, extras));
    this.element = this.#screen.element;
    this.#draw(moment);
    onKey((key) => pressShortcut(this.element, key), signal);
    signal.addEventListener("abort", () => this.#stop());
  }

  get #address() {
    return `/table/${this.#table.id}/replay?move=${this.#move}`;
  }

  /** @param {Moment} moment */
  #draw({ move, course, view, standings, lines }) {
    this.#shown = move;
    this.#screen.show({ course, view, standings });
    this.#screen.commentary.reset(lines);
    this.#showControls();
  }

  #showControls() {
    this.#transport.show(this.#move, this.#playing);
    this.#playOn.disabled = this.#screen.scene.view.over;
  }

  #stop() {
    this.#playing = false;
    this.#director.cut();
  }

  /** @param {number} move */
  #seek(move) {
    this.#stop();
    this.#move = move;
    this.#showControls();
    attempt(() => this.#catchUp());
  }

  /** One request at a time, always for the latest move asked, so that dragging never piles them up. */
  async #catchUp() {
    if (this.#seeking) return;
    this.#seeking = true;
    try {
      do this.#draw(await this.#reel.moment(this.#move));
      while (this.#shown !== this.#move);
    } finally {
      this.#seeking = false;
    }
    this.#rest();
  }

  /** Plays or pauses. */
  toggle() {
    this.#playing = !this.#playing;
    this.#showControls();
    if (!this.#director.busy) this.#rest();
  }

  #stepOnce() {
    this.#playing = false;
    if (this.#director.busy) this.#director.skip();
    attempt(() => this.#step());
  }

  async #step() {
    const from = this.#move;
    if (from !== this.#shown) return this.#catchUp();
    try {
      const step = from < this.#reel.length && (await this.#reel.after(from));
      if (!step || this.#move !== from || this.#seeking) return;
      this.#move = this.#shown = step.played;
      this.#playing &&= step.played < this.#reel.length;
      this.#director.add(step);
    } catch (error) {
      this.#playing = false;
      throw error;
    } finally {
      this.#showControls();
    }
  }

  #rest() {
    this.#director.stopSkipping();
    this.#showControls();
    // Through a timer, so that at full speed the page still paints and hears clicks.
    if (this.#playing) setTimeout(() => this.#playing && attempt(() => this.#step()));
    else replaceAddress(this.#address);
  }

  async #branch() {
    /** @type {Table} */
    const { id } = await command(this.#table, "play-on", { move: this.#move });
    navigate(`/table/${id}`);
  }

  #share() {
    const link = new URL(this.#address, this.#table.share).href;
    openDialog(`Move ${this.#move}`, linkBox("Link to this moment", link));
  }

  /** @param {import("../../types.js").Standings} standings */
  #showResults(standings) {
    const results = new StageResults();
    const stage = Math.min(this.#screen.scene.view.stage, standings.stages.length - 1);
    results.show({ table: this.#table, standings, stage });
    openDialog("Results", results, { wide: true });
  }
}

/**
 * @param {string} label
 * @param {() => unknown} work
 */
function small(label, work) {
  return h("button", { type: "button", class: "small", onclick: whileBusy(work) }, label);
}
