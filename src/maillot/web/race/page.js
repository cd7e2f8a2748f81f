/** A table's page: its lobby and then its race, kept up to date by the socket. */
/** @import { Snapshot, SocketMessage, Table, Turn } from "../types.js" */
/** @import { Setting } from "./live/race.js" */
import { loadGame } from "../games/index.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { attempt, failurePage } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/router.js";
import { toast } from "../lib/toast.js";
import { CatchUp } from "../table/catch-up.js";
import { TableChat } from "../table/chat.js";
import { claimLinkedSeats } from "../table/claim.js";
import { TableLobby } from "../table/lobby.js";
import { Connection } from "./live/connection.js";
import { missedOpening } from "./live/opening.js";
import { LiveRace } from "./live/race.js";

/** A tab that was out of sight for less has missed nothing worth a recap. */
const AWAY_MS = 30_000;

/** @type {import("../lib/router.js").Page} */
export default async function tablePage({ params, query, signal }) {
  const address = /** @type {const} */ (`/api/tables/${params.id}`);
  await claimLinkedSeats(params.id, signal);
  const { table } = await get(address, { signal });
  const [lessons, { jobs }, organiser] = await Promise.all([
    table.guided ? get(`${address}/lessons`, { signal }) : [],
    get(`${address}/jobs`, { signal }),
    table.ride && import("../leagues/ride.js").then((ride) => ride.default(table, signal)),
    loadGame(table.game),
  ]);
  const review = query.has("review") ? Number(query.get("review")) : null;
  signal.throwIfAborted();
  return new TablePage(table, { lessons, jobs, review, organiser }, signal).element;
}

/** @param {Event} event */
const detailOf = (event) => /** @type {CustomEvent<number>} */ (event).detail;

class TablePage {
  #chat = new TableChat();
  /** @type {TableLobby | null} */
  #lobby = null;
  /** @type {LiveRace | null} */
  #race = null;
  /** Messages are dealt with in order, though the first may take a while. @type {Promise<unknown>} */
  #inbox = Promise.resolve();
  #played = 0;
  /** @type {Turn | null} */
  #turn = null;
  #names = "";
  #left = { at: 0, played: 0 };
  #table;
  #catchUp;
  #body = h("div", null, h("p", { class: "page muted" }, t("Joining the table…")));
  #offline = h("div", { class: "race-offline", role: "alert" });
  #connection;
  #setting;
  #signal;

  element = h("div", null, this.#offline, this.#body);

  /**
   * @param {Table} table
   * @param {Setting} setting
   * @param {AbortSignal} signal
   */
  constructor(table, setting, signal) {
    this.#setting = setting;
    this.#signal = signal;
    this.#table = table;
    this.#catchUp = new CatchUp(table, signal);
    this.#chat.addEventListener("read", (event) => this.#catchUp.shown({ chat: detailOf(event) }));
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#leave() : this.#return()), {
      signal,
    });
    signal.addEventListener("abort", () => this.#leave());
    this.#connection = new Connection(
      table.id,
      {
        onMessage: (message) => {
          this.#inbox = this.#inbox.then(() => attempt(() => this.#receive(message)));
        },
        onState: (connected) => this.#showConnection(connected),
        onGone: (reason) => {
          this.#race = null;
          fill(this.element, failurePage(t("This race has gone"), reason));
        },
      },
      signal,
    );
  }

  /** @param {SocketMessage} message */
  #receive(message) {
    if (this.#signal.aborted) return;
    switch (message.type) {
      case "snapshot":
        return this.#startFrom(message);
      case "update":
        if (message.since !== this.#played) return this.#connection.reopen();
        this.#played = message.played;
        if (this.#turn?.mine && !document.hidden) this.#catchUp.forgetRecap();
        this.#nameTab(message.turn);
        return this.#race?.advance(message, message.turn);
      case "table":
        return this.#seat(message.table, message.turn);
      case "chat":
        return this.#chat.add(message);
      case "error":
        // That a clock ran out comes as a note too, which is kept for a player who is not here.
        if (message.error.code !== "stale") toast(message.error.message, { tone: "bad" });
    }
  }

  /** @param {Snapshot} snapshot */
  async #startFrom(snapshot) {
    const { table, chat, played, course, view, standings, lines, turn, aims } = snapshot;
    const missed = await this.#missed();
    const stages = missed?.stages.filter((stage) => standings?.stages[stage]) ?? [];
    const names = JSON.stringify(table.seats.map(({ name, riders }) => [name, riders]));
    const isBehind = !this.#race || played !== this.#played || turn?.id !== this.#turn?.id;
    const sawTheStart = this.#lobby !== null && !document.hidden;
    this.#chat.table = table;
    this.#chat.catchUp(chat, missed?.chat_read ?? Infinity);
    if (!view || !standings) {
      this.#lobby ??= new TableLobby(this.#chat);
      if (!this.#body.contains(this.#lobby)) fill(this.#body, this.#lobby);
    } else if (!this.#race) {
      await this.#openRace(snapshot, { table, course, view, standings, aims }, stages);
    } else if (isBehind || names !== this.#names) {
      await this.#race.restart({ table, course, view, standings, aims }, lines, played, stages);
    }
    if (isBehind && this.#race) {
      const recap = sawTheStart ? [] : (missed?.recap ?? []);
      this.#catchUp.welcome(this.#race.notice, {
        recap: recap.filter(({ move }) => move > this.#played && move <= played),
        unread: this.#chat.unread,
        afterResults: stages.length > (standings?.over ? 1 : 0),
      });
    }
    this.#played = played;
    this.#names = names;
    this.#seat(table, turn);
  }

  /** The race can be ridden without it, so a failure is not worth a message. */
  async #missed() {
    const { id, online } = this.#table;
    return online ? get(`/api/tables/${id}/missed`, { signal: this.#signal }).catch(() => null) : null;
  }

  #leave() {
    this.#left = { at: Date.now(), played: this.#played };
    if (this.#race) this.#catchUp.seen({ played: this.#played });
  }

  /** A hidden page goes on taking the moves, with nobody to see them. */
  async #return() {
    const { at, played } = this.#left;
    const missed = played < this.#played && Date.now() - at > AWAY_MS && (await this.#missed());
    if (missed && this.#race)
      this.#catchUp.welcome(this.#race.notice, {
        recap: missed.recap,
        unread: this.#chat.unread,
        afterResults: missed.stages.length > 0 && this.#table.status !== "over",
      });
  }

  /**
   * @param {Snapshot} snapshot
   * @param {import("./scene.js").Scene} now
   * @param {number[]} missedStages
   */
  async #openRace(snapshot, now, missedStages) {
    // Without its opening the race is still whole, so a failure here is not worth a message.
    const opening = await missedOpening(snapshot, this.#signal).catch(() => null);
    this.#signal.throwIfAborted();
    const scene = { ...now, ...opening?.start };
    this.#lobby = null;
    this.#race = new LiveRace(scene, this.#chat, this.#setting, this.#signal);
    const { element } = this.#race;
    element.addEventListener("results-shown", (event) => this.#catchUp.shown({ stages: detailOf(event) }));
    element.addEventListener("results-read", () => this.#catchUp.resultsRead());
    fill(this.#body, element);
    await this.#race.restart(scene, opening ? [] : snapshot.lines, snapshot.played, missedStages);
    for (const step of opening?.steps ?? []) this.#race.advance(step, null);
  }

  /**
   * @param {Table} table
   * @param {Turn | null} turn
   */
  #seat(table, turn) {
    this.#table = this.#catchUp.table = table;
    this.#chat.table = table;
    if (this.#lobby) this.#lobby.table = table;
    this.#race?.seat(table, turn);
    this.#nameTab(turn);
  }

  /** @param {Turn | null} turn */
  #nameTab(turn) {
    this.#turn = turn;
    const { title } = this.#table;
    setTitle(turn?.mine ? `${t("Your move")} · ${title}` : title);
  }

  /** @param {boolean} connected */
  #showConnection(connected) {
    if (connected) return fill(this.#offline);
    if (this.#offline.childElementCount > 0) return;
    fill(
      this.#offline,
      h("p", null, t("Connection lost. Trying again…")),
      h("button", { type: "button", class: "small", onclick: () => this.#connection.reopen() }, t("Try now")),
    );
  }
}
