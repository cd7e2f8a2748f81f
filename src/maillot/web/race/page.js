/** A table's page: its lobby and then its race, kept up to date by the socket. */
/** @import { Snapshot, Table, Turn } from "../types.js" */
/** @import { Setting } from "./live/race.js" */
/** @import { Message } from "./live/connection.js" */
import { loadGame } from "../games/index.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { attempt, failurePage } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/router.js";
import { toast } from "../lib/toast.js";
import { TableChat } from "../table/chat.js";
import { claimSeats } from "../table/claim.js";
import { TableLobby } from "../table/lobby.js";
import { Connection } from "./live/connection.js";
import { missedOpening } from "./live/opening.js";
import { LiveRace } from "./live/race.js";

/** @type {import("../lib/router.js").Page} */
export default async function tablePage({ params, query, signal }) {
  const address = /** @type {const} */ (`/api/tables/${params.id}`);
  await claimSeats(params.id);
  const { table } = await get(address, { signal });
  const [lessons, { jobs }] = await Promise.all([
    table.guided ? get(`${address}/lessons`, { signal }) : [],
    get(`${address}/jobs`, { signal }),
    loadGame(table.game),
  ]);
  const review = query.has("review") ? Number(query.get("review")) : null;
  signal.throwIfAborted();
  return new TablePage(table.id, { lessons, jobs, review, organiser: null }, signal).element;
}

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
  #title = "";
  #body = h("div", null, h("p", { class: "page muted" }, t("Joining the table…")));
  #offline = h("div", { class: "race-offline", role: "alert" });
  #connection;
  #setting;
  #signal;

  element = h("div", null, this.#offline, this.#body);

  /**
   * @param {string} id
   * @param {Setting} setting
   * @param {AbortSignal} signal
   */
  constructor(id, setting, signal) {
    this.#setting = setting;
    this.#signal = signal;
    this.#connection = new Connection(
      id,
      {
        onMessage: (message) => {
          this.#inbox = this.#inbox.then(() => attempt(() => this.#receive(message)));
        },
        onState: (connected) => this.#showConnection(connected),
        onGone: (reason) => fill(this.element, failurePage(t("This race has gone"), reason)),
      },
      signal,
    );
  }

  /** @param {Message} message */
  #receive(message) {
    if (this.#signal.aborted) return;
    switch (message.type) {
      case "snapshot":
        return this.#catchUp(message);
      case "update":
        if (message.since !== this.#played) return this.#connection.reopen();
        this.#played = message.played;
        this.#nameTab(message.turn);
        return this.#race?.advance(message, message.turn);
      case "table":
        return this.#seat(message.table, message.turn);
      case "chat":
        this.#chat.add(message);
        return this.#race?.chat?.heard();
      case "error":
        return toast(message.error.message, { tone: "bad" });
    }
  }

  /** @param {Snapshot} snapshot */
  async #catchUp(snapshot) {
    const { table, chat, played, course, view, standings, lines, turn, aims } = snapshot;
    if (!view || !standings) {
      this.#lobby ??= new TableLobby(this.#chat);
      if (!this.#body.contains(this.#lobby)) fill(this.#body, this.#lobby);
    } else if (!this.#race) {
      await this.#openRace(snapshot, { table, course, view, standings, aims });
    } else if (played !== this.#played || turn?.id !== this.#turn?.id) {
      await this.#race.restart({ table, course, view, standings, aims }, lines, played);
    }
    this.#played = played;
    this.#seat(table, turn);
    this.#chat.messages = chat;
  }

  /**
   * @param {Snapshot} snapshot
   * @param {import("./scene.js").Scene} now
   */
  async #openRace(snapshot, now) {
    // Without its opening the race is still whole, so a failure here is not worth a message.
    const opening = await missedOpening(snapshot, this.#signal).catch(() => null);
    this.#signal.throwIfAborted();
    const scene = { ...now, ...opening?.start };
    this.#lobby = null;
    this.#race = new LiveRace(scene, this.#chat, this.#setting, this.#signal);
    fill(this.#body, this.#race.element);
    await this.#race.restart(scene, opening ? [] : snapshot.lines, snapshot.played);
    for (const step of opening?.steps ?? []) this.#race.advance(step, null);
  }

  /**
   * @param {Table} table
   * @param {Turn | null} turn
   */
  #seat(table, turn) {
    this.#title = table.title;
    this.#chat.table = table;
    if (this.#lobby) this.#lobby.table = table;
    this.#race?.seat(table, turn);
    this.#nameTab(turn);
  }

  /** @param {Turn | null} turn */
  #nameTab(turn) {
    this.#turn = turn;
    setTitle(turn?.mine ? `${t("Your move")} · ${this.#title}` : this.#title);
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
