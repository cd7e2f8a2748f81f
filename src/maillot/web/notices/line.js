/** The socket on which this page hears notices, and says whether anybody is looking at it. */

/** @typedef {import("../types.js").Schemas["NoticeMessage"]} Notice */
/** @typedef {Notice | import("../types.js").Schemas["LookingQuestion"]} Message */

const SIGNS_OF_LIFE = ["pointerdown", "pointermove", "keydown", "wheel"];
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

/**
 * Calls back once, when somebody next touches the page.
 * @param {() => unknown} heed
 * @param {AbortSignal} [signal]
 */
export function onSignOfLife(heed, signal) {
  const done = new AbortController();
  const until = signal ? AbortSignal.any([signal, done.signal]) : done.signal;
  /** A page that redraws under a resting pointer also hears of a move. @param {Event} event */
  const listener = (event) => {
    const resting = event instanceof PointerEvent && !(event.buttons || event.movementX || event.movementY);
    if (resting) return;
    done.abort();
    heed();
  };
  for (const type of SIGNS_OF_LIFE)
    addEventListener(type, listener, { signal: until, capture: true, passive: true });
}

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  #wait = FIRST_WAIT_MS;
  #retry = 0;
  #question = new AbortController();
  #onNotice;

  /** @param {(notice: Notice) => unknown} onNotice */
  constructor(onNotice) {
    this.#onNotice = onNotice;
    document.addEventListener("visibilitychange", () => this.report());
  }

  open() {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/notices/socket`);
    const since = Date.now();
    socket.onopen = () => this.report();
    socket.onmessage = ({ data }) => this.#heard(JSON.parse(data));
    socket.onclose = () => {
      this.#socket = null;
      const lasted = Date.now() - since > LONGEST_WAIT_MS;
      this.#wait = lasted ? FIRST_WAIT_MS : Math.min(this.#wait * 2, LONGEST_WAIT_MS);
      this.#retry = setTimeout(() => this.open(), this.#wait * (0.5 + Math.random() / 2));
    };
    this.#socket = socket;
  }

  close() {
    clearTimeout(this.#retry);
    if (this.#socket) this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = null;
  }

  /** Says which page is on screen. */
  report(seen = false) {
    const showing = document.hidden ? null : location.pathname;
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify({ showing, seen }));
  }

  /** @param {Message} message */
  #heard(message) {
    if (message.type === "notice") return this.#onNotice(message);
    this.#question.abort();
    this.#question = new AbortController();
    onSignOfLife(() => this.report(true), this.#question.signal);
  }
}
