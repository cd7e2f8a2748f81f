/** <race-board>: a course in its landscape, with the race on it. */
import { loadGame } from "../games/index.js";
import { h, loadStyles, setAttributes } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import "./art.js";
import { icon, oval } from "./art/picture.js";
import { act } from "./pieces/acts.js";
import { boxOf, overlap } from "./road/grid.js";
import { Camera } from "./view/camera.js";
import { listen, ZOOM_STEP } from "./view/gestures.js";
import { OutOfShot } from "./view/out-of-shot.js";
import { DARK, REDUCED_MOTION, Viewport } from "./view/viewport.js";

/** @import { Course, RaceEvent, View } from "../types.js" */
/** @import { Offer } from "./pieces/markers.js" */
/** @typedef {{speed?: number, onEvent?: (event: RaceEvent, index: number) => void}} Playing */

/** While the race moves, its captions change no more often than they can be read. */
const CAPTIONS_MS = 600;

for (const sheet of ["./board.css", "./pieces.css"]) loadStyles(import.meta.resolve(sheet));

/**
 * @param {string} label
 * @param {string} path its icon
 * @param {() => void} onclick
 */
function tool(label, path, onclick) {
  return h(
    "button",
    { type: "button", "aria-label": label, title: label, "data-repeats": true, onclick },
    icon(path),
  );
}

export class RaceBoard extends HTMLElement {
  #camera = new Camera();
  #viewport = new Viewport(this.#camera, (moved) => this.#afterFrame(moved));
  #window = h("div", { class: "board-window", tabindex: 0, role: "group" }, this.#viewport.element);
  #followButton = tool(t("Follow the race"), `${oval(0, 0, 5.5)}M0-9v5M0 9V4M-9 0h5M9 0H4`, () =>
    this.follow(),
  );
  /** @type {"follow" | "overview" | "free"} */
  #mode = "follow";
  /** @type {number[]} */
  #mine = [];
  #captionsDue = 0;
  #queue = Promise.resolve();
  #playing = new AbortController();
  #sizes = new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect));
  #repaint = () => this.#viewport.refresh();
  #outOfShot = new OutOfShot((space) => this.lookAt(space));

  /** The camera's buttons. They lie over the board, unless the page has put them elsewhere. */
  tools = h(
    "div",
    { class: "board-tools" },
    tool(t("Zoom in"), "M-7 0H7M0-7V7", () => this.#magnify(ZOOM_STEP)),
    tool(t("Zoom out"), "M-7 0H7", () => this.#magnify(1 / ZOOM_STEP)),
    tool(t("Show the whole stage"), "M-8-3v-5h5M8-3v-5H3M-8 3v5h5M8 3v5H3", () => this.overview()),
    this.#followButton,
  );

  constructor() {
    super();
    listen(this.#window, {
      pan: (across, down) => this.#steer("free", () => this.#camera.pan(across, down)),
      magnify: (factor, fixed) => this.#magnify(factor, fixed),
      tap: (point, target) => this.#tap(point, target),
      overview: () => this.overview(),
      follow: () => this.follow(),
    });
  }

  connectedCallback() {
    if (!this.#window.parentNode) this.append(this.#window, this.#outOfShot.element);
    if (!this.tools.parentNode) this.append(this.tools);
    this.#sizes.observe(this);
    DARK.addEventListener("change", this.#repaint);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
    DARK.removeEventListener("change", this.#repaint);
    this.skip();
    this.#viewport.rest();
  }

  /** Lays a road. The camera stays where it is if there were no riders, as in the designer. @param {Course} course */
  set course(course) {
    const before = this.#viewport.table;
    this.#viewport.lay(course, (type, id) => this.#tell(type, { id }));
    this.mine = this.#mine;
    this.#window.ariaLabel = t("The road of {stage}. Arrow keys pan, plus and minus zoom.", {
      stage: course.name,
    });
    loadGame(course.game).then(this.#repaint);
    this.#followButton.hidden = true;
    if (before?.peloton.riders.length) this.#mode = "follow";
    if (!before || this.#mode !== "follow" || before.peloton.riders.length) this.#reframe();
    this.#camera.arrive();
  }

  /** The seats whose riders are ringed. @param {number[]} seats */
  set mine(seats) {
    this.#mine = seats;
    if (this.#viewport.table) this.#viewport.table.peloton.mine = seats;
  }

  /** Marks where each choice would land. @param {Offer[]} offers */
  set choices(offers) {
    const table = this.#viewport.table;
    table?.markers.offer(offers, table.peloton);
    // A player who has looked away is brought back for his own move.
    if (offers.length && this.#mode === "free") this.#mode = "follow";
    if (offers.length) this.#reframe();
    this.#viewport.wake();
  }

  /** @param {import("./pieces/friends.js").Friend[]} friends */
  set friends(friends) {
    this.#viewport.table?.friends.show(friends, REDUCED_MOTION.matches ? 0 : 1);
    this.#viewport.wake();
  }

  /** @param {string | null} id */
  highlight(id) {
    const table = this.#viewport.table;
    if (!table) return;
    table.markers.highlight(id);
    this.#viewport.wake();
    const far = id === null ? undefined : table.markers.reach(id).at(-1);
    const hidden = far !== undefined && !overlap(boxOf([table.road.at(far)]), this.#camera.finalSight);
    if (hidden) this.#watch([far, table.peloton.star?.goal.distance ?? far], true);
  }

  /**
   * Outlines a stretch of spaces.
   * @param {number | null} from
   * @param {number} [to]
   */
  mark(from, to) {
    this.#viewport.table?.markers.select(from, to ?? from ?? 0);
    this.#viewport.wake();
  }

  /** Puts everything where a view has it. @param {View} view */
  show(view) {
    const peloton = this.#viewport.table?.peloton;
    if (!peloton) return;
    const first = peloton.riders.length === 0;
    peloton.show(view);
    this.#viewport.refresh();
    this.#followButton.hidden = false;
    this.#reframe();
    if (first) this.#camera.arrive();
  }

  /**
   * Acts out events, after any that are still playing.
   * @param {RaceEvent[]} events
   * @param {Playing} [options]
   */
  play(events, options = {}) {
    const { signal } = this.#playing;
    const played = this.#queue.then(() => this.#perform(events, options, signal));
    this.#queue = played.catch(() => {});
    return played;
  }

  /** Ends everything that is playing or waiting to. */
  skip() {
    this.#playing.abort();
    this.#playing = new AbortController();
    for (const piece of this.#viewport.table?.peloton.pieces ?? []) piece.arrive();
    this.#viewport.wake();
  }

  /** @param {number} space */
  lookAt(space) {
    const point = this.#viewport.table?.road.at(space - 0.5);
    this.#camera.release();
    if (point) this.#steer("free", () => this.#camera.aim(point));
  }

  follow() {
    this.#camera.release();
    this.#steer("follow", () => this.#reframe());
  }

  overview() {
    this.#steer("overview", () => this.#reframe());
  }

  /**
   * @param {RaceEvent[]} events
   * @param {Playing} options
   * @param {AbortSignal} skipped
   */
  async #perform(events, { speed = 1, onEvent }, skipped) {
    const table = this.#viewport.table;
    for (const [index, event] of events.entries()) {
      onEvent?.(event, index);
      if (!table) continue;
      const pace = skipped.aborted || document.hidden ? 0 : 1 / speed;
      const stage = {
        peloton: table.peloton,
        pace,
        motion: REDUCED_MOTION.matches ? 0 : pace,
        watch: (/** @type {number[]} */ ...distances) => this.#watch(distances, false),
        amend: (/** @type {Partial<View>} */ change) => {
          table.peloton.view &&= { ...table.peloton.view, ...change };
          this.#viewport.refresh();
        },
      };
      const wait = act(event, stage, events[index + 1]);
      this.#viewport.wake();
      if (!wait) continue;
      const over = AbortSignal.any([skipped, AbortSignal.timeout(wait)]);
      await new Promise((resume) => over.addEventListener("abort", resume));
    }
  }

  /**
   * @param {"follow" | "overview" | "free"} mode
   * @param {() => void} move
   */
  #steer(mode, move) {
    this.#mode = mode;
    move();
    setAttributes(this.#followButton, { "aria-pressed": mode === "follow" });
    this.#viewport.wake();
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} [fixed]
   */
  #magnify(factor, fixed) {
    this.#steer(this.#mode === "follow" ? "follow" : "free", () => this.#camera.magnify(factor, fixed));
  }

  /** Points the camera at whatever its mode calls for. */
  #reframe() {
    if (!this.#viewport.table || !this.#camera.width) return;
    const { road, peloton, markers } = this.#viewport.table;
    const star = peloton.star?.goal.distance ?? 2;
    this.#steer(this.#mode, () => {
      if (this.#mode === "overview") this.#camera.overview(road.at(star));
      const ahead = markers.reach();
      this.#watch([star, ...(ahead.length ? ahead : [star + 3])], true);
    });
  }

  /** @param {boolean} moved */
  #afterFrame(moved) {
    if (moved) this.#track();
    const { table } = this.#viewport;
    const still = !moved && this.#camera.isStill;
    if (!table || !(still || performance.now() > this.#captionsDue)) return;
    this.#captionsDue = performance.now() + CAPTIONS_MS;
    this.#outOfShot.show(table, this.#camera.finalSight);
    if (still) table.peloton.mover?.keepNameWithin(this.#window);
  }

  /** Keeps up with a rider whose move is longer than the window. Choices on offer keep the camera. */
  #track() {
    if (this.#viewport.table?.markers.reach().length) return;
    const { spot, goal } = this.#viewport.table?.peloton.mover ?? {};
    if (spot && goal && spot !== goal) this.#watch([spot.distance, goal.distance], false);
  }

  /**
   * @param {number[]} distances
   * @param {boolean} widen
   */
  #watch(distances, widen) {
    const { table } = this.#viewport;
    if (!table || this.#mode !== "follow" || !this.#camera.width) return;
    const points = distances.map((distance) => table.road.at(distance));
    this.#camera.frame(points, widen);
    // The markers stand off the road by a distance that depends on the zoom just chosen.
    const marked = widen ? table.markers.places(this.#camera.finalZoom) : [];
    if (marked.length > 0) this.#camera.frame([...points, ...marked], true);
    this.#viewport.wake();
  }

  /** @param {{width: number, height: number}} size */
  #resize({ width, height }) {
    const first = !this.#camera.width;
    Object.assign(this.#camera, { width, height });
    this.#reframe();
    if (first) this.#camera.arrive();
  }

  /**
   * @param {{x: number, y: number}} point
   * @param {EventTarget | null} target
   */
  #tap({ x, y }, target) {
    const hit = target instanceof Element ? target.closest("[data-rider], button") : null;
    const road = this.#viewport.table?.road;
    const space = road?.spaceUnder(boxOf([this.#camera.toBoard(x, y)]));
    if (hit?.hasAttribute("data-rider")) this.#tell("rider", { id: Number(hit.getAttribute("data-rider")) });
    else if (!hit && road && space && space > 0 && space <= road.length) this.#tell("space", { space });
  }

  /**
   * @param {string} type
   * @param {object} detail
   */
  #tell(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

customElements.define("race-board", RaceBoard);
