/** A replay: the race screen, driven by the record instead of the socket. */
/** @import { Moment, Table } from "../../types.js" */
import { openDialog } from "../../lib/dialog.js";
import { fill, h, loadStyles } from "../../lib/dom.js";
import { attempt, whileBusy } from "../../lib/failure.js";
import { t } from "../../lib/i18n.js";
import { navigate, replaceAddress } from "../../lib/router.js";
import { StageResults } from "../../results/stage-results.js";
import { command } from "../../table/commands.js";
import { linkBox } from "../../table/share.js";
import { castAndPlayOn } from "../cast.js";
import { Director } from "../director.js";
import { onKey, pressShortcut } from "../keys.js";
import { Reel } from "../reel.js";
import { RaceScreen } from "../screen.js";
import { Transport } from "./transport.js";

loadStyles(import.meta.resolve("../styles/replay.css"));

/** @type {import("../menu.js").Menu["keys"]} */
const KEYS = [
  ["P", t("Play or pause")],
  ["← →", t("One move back or on")],
];

export class Replay {
  /** The move asked for, and the one that the board has or is playing up to. */
  #move;
  #shown = 0;
  #playing = false;
  #seeking = false;
  #table;
  #finished;
  #reel;
  #screen;
  #director;
  #transport;
  #playOn;
  #extras;
  /** @type {import("./reviewed.js").Reviewed | null} */
  #reviewed = null;

  /**
   * @param {Table} table
   * @param {Moment} moment
   * @param {import("../../types.js").Standings | null} standings as they are after the last move
   * @param {import("../organiser.js").Organiser | null} organiser
   * @param {AbortSignal} signal
   */
  constructor(table, moment, standings, organiser, signal) {
    this.#table = table;
    this.#finished = standings?.stages.length ?? 0;
    this.#move = moment.move;
    this.#reel = new Reel(table.id, moment.played, signal);
    const other = { label: t("Back to the race"), href: `/table/${table.id}` };
    this.#screen = new RaceScreen({ table, ...moment }, { other, keys: KEYS }, organiser);
    this.#director = new Director(this.#screen, { onRest: () => this.#rest() });
    const names = table.stages.map(({ name }) => name);
    this.#transport = new Transport(names, moment.stage_starts, moment.played, {
      seek: (move) => this.#seek(move),
      step: () => this.#stepOnce(),
      toggle: () => this.toggle(),
    });
    this.#playOn = small(t("Play on from here"), () => this.#branch());
    this.#extras = h(
      "div",
      { class: "race-replay-extras" },
      this.#playOn,
      small(t("Link to this moment"), () => this.#share()),
      standings?.stages.length ? small(t("Results"), () => this.#showResults(standings)) : null,
      h(
        "a",
        { class: "button small", href: `/api/tables/${table.id}/record`, download: true },
        t("Download"),
      ),
      h("a", { class: "button small", href: other.href }, other.label),
    );
    this.#screen.tools.append(h("span", { class: "tag race-wide" }, t("Replay")));
    this.#screen.controls.append(h("div", { class: "race-replay" }, this.#transport.element, this.#extras));
    this.element = this.#screen.element;
    this.#draw(moment);
    onKey((key) => pressShortcut(this.element, key), signal);
    signal.addEventListener("abort", () => this.#stop());
  }

  get #address() {
    const review = this.#reviewed?.move === this.#move ? `&review=${this.#reviewed.stage}` : "";
    return `/table/${this.#table.id}/replay?move=${this.#move}${review}`;
  }

  /** Holds the replay on a moment of the review, with the ways on from there. @param {import("./reviewed.js").Reviewed} reviewed */
  caption(reviewed) {
    this.#reviewed = reviewed;
    const tryAgain = async () => {
      const { id } = await command(this.#table, "play-on", { move: reviewed.move });
      navigate(`/table/${id}`);
    };
    fill(
      this.#extras,
      h(
        "button",
        { type: "button", class: "small primary", onclick: whileBusy(tryAgain) },
        t("Try again from here"),
      ),
      h("a", { class: "button small", href: reviewed.back }, t("Back to the review")),
    );
    this.element.append(reviewed.caption);
    this.#transport.element.querySelector(".primary")?.classList.remove("primary");
    this.#showControls();
  }

  /** @param {Moment} moment */
  #draw({ move, course, view, standings, lines, aims }) {
    this.#shown = move;
    this.#screen.show({ course, view, standings, aims });
    this.#screen.commentary.reset(lines);
    this.#showControls();
  }

  #showControls() {
    this.#transport.show(this.#move, this.#playing);
    const { view } = this.#screen.scene;
    this.#playOn.disabled = view.over || (this.#table.ride !== null && view.stage >= this.#finished);
    if (!this.#reviewed) return;
    const { move, caption, marks } = this.#reviewed;
    const there = this.#shown === move && this.#move === move;
    caption.classList.toggle("past", !there);
    this.#screen.board.choices = there ? marks : [];
    if (there) this.#screen.board.highlight(marks.find(({ key }) => key === "★")?.id ?? null);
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
      // Aims are worked out for a moment at rest, and would soon be contradicted.
      this.#director.add({ ...step, aims: [] });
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
    this.#stop();
    const branch = await castAndPlayOn(this.#table, this.#move, t("Cancel"));
    if (branch) navigate(`/table/${branch.id}`);
    else this.#seek(this.#move);
  }

  #share() {
    const link = new URL(this.#address, this.#table.share).href;
    openDialog(t("Move {move}", { move: this.#move }), linkBox(t("Link to this moment"), link));
  }

  /** @param {import("../../types.js").Standings} standings */
  #showResults(standings) {
    const results = new StageResults(null);
    const stage = Math.min(this.#screen.scene.view.stage, standings.stages.length - 1);
    results.show({ table: this.#table, standings, stage });
    openDialog(t("Results"), results, { wide: true });
  }
}

/**
 * @param {string} label
 * @param {() => unknown} work
 */
function small(label, work) {
  return h("button", { type: "button", class: "small", onclick: whileBusy(work) }, label);
}
