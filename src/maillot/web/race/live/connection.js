/** A table's socket. It comes back by itself, and every return begins with a snapshot. */
/** @import { SocketMessage } from "../../types.js" */
import { t } from "../../lib/i18n.js";

/**
 * @typedef {object} Listener
 * @property {(message: SocketMessage) => void} onMessage
 * @property {(connected: boolean) => void} onState
 * @property {(reason: string) => void} onGone the table was deleted or is damaged
 */

const FINAL_CODES = [4404, 4409];
const FIRST_WAIT_MS = 300;
const LONGEST_WAIT_MS = 8000;
const PING_MS = 5000;
const PINGS_UNANSWERED = 2;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #wait = FIRST_WAIT_MS;
  #retry = 0;
  #unanswered = 0;
  #url;
  #listener;
  #life;

  /**
   * @param {string} id the table's
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(id, listener, signal) {
    this.#url = `${location.origin.replace("http", "ws")}/api/tables/${id}/socket`;
    this.#listener = listener;
    this.#life = new AbortController();
    const heartbeat = setInterval(() => this.#ping(), PING_MS);
    const ended = AbortSignal.any([signal, this.#life.signal]);
    ended.addEventListener("abort", () => {
      clearInterval(heartbeat);
      this.#hangUp();
    });
    addEventListener("offline", () => this.#dropped(), { signal: ended });
    addEventListener("online", () => this.reopen(), { signal: ended });
    this.reopen();
  }

  /** Connects afresh, now. */
  reopen() {
    this.#hangUp();
    const socket = new WebSocket(this.#url);
    let lastError = t("This game is no longer here.");
    socket.onmessage = ({ data }) => {
      const message = /** @type {SocketMessage} */ (JSON.parse(data));
      this.#unanswered = 0;
      if (message.type === "error") lastError = message.error.message;
      if (message.type === "snapshot") {
        this.#wait = FIRST_WAIT_MS;
        this.#listener.onState(true);
      }
      this.#listener.onMessage(message);
    };
    socket.onclose = ({ code }) => {
      if (!FINAL_CODES.includes(code)) return this.#dropped();
      this.#life.abort();
      this.#listener.onGone(lastError);
    };
    this.#socket = socket;
  }

  #dropped() {
    this.#hangUp();
    this.#listener.onState(false);
    // At random, so that a restarted server is not met by every player at once.
    this.#retry = setTimeout(() => this.reopen(), this.#wait * (0.5 + Math.random() / 2));
    this.#wait = Math.min(this.#wait * 2, LONGEST_WAIT_MS);
  }

  /** A socket can die without closing, as when a phone changes network. */
  #ping() {
    if (!this.#socket) return;
    if (this.#unanswered >= PINGS_UNANSWERED) return this.#dropped();
    this.#unanswered += 1;
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send("ping");
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#unanswered = 0;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
