/** The choices of one decision, as buttons and as markers on the board. */
/** @import { RaceBoard } from "../../board/race-board.js" */
/** @import { Choice, Turn } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Odds, Offer } from "./choice-button.js" */
import { fill, h, refill, setAttributes } from "../../lib/dom.js";
import { ruleLink } from "../../pages/rule-dialog.js";
import { choiceButton } from "./choice-button.js";

/** The one choice that stands for every distance of a slow-down. */
const SLOW = "slow";

export class Choices {
  /** @type {{scene: Scene, turn: Turn} | null} */
  #open = null;
  /** @type {Map<string, Odds>} */
  #odds = new Map();
  /** @type {Offer[]} */
  #offers = [];
  #slowing = false;
  #board;
  #onChoose;

  #list = h("div", { class: "race-choices", role: "group", "aria-labelledby": "race-prompt race-spotlight" });
  #detail = h("p", { class: "race-detail" });
  element = h("div", { class: "race-offer" }, this.#list, this.#detail);

  /**
   * @param {RaceBoard} board
   * @param {(action: string) => unknown} onChoose
   */
  constructor(board, onChoose) {
    this.#board = board;
    this.#onChoose = onChoose;
    /** @param {Event} event */
    const marked = (event) => /** @type {CustomEvent<{id: string}>} */ (event).detail.id;
    board.addEventListener("choose", (event) => this.#choose(marked(event)));
    board.addEventListener("preview", (event) => this.#preview(marked(event)));
    this.#list.addEventListener("click", (event) => this.#onClick(event));
    this.#list.addEventListener("pointerover", (event) => this.#preview(choiceAt(event)));
    this.#list.addEventListener("focusin", (event) => this.#preview(choiceAt(event)));
    this.#list.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * @param {Scene} scene
   * @param {Turn} turn
   */
  offer(scene, turn) {
    this.#open = { scene, turn };
    this.#odds = new Map();
    this.#slowing = false;
    this.#draw();
  }

  withdraw() {
    this.#open = null;
    this.#offers = [];
    this.#board.choices = [];
    fill(this.#list);
    fill(this.#detail);
  }

  /** @param {Map<string, Odds>} odds */
  advise(odds) {
    const slowest = [...odds]
      .filter(([id]) => id.startsWith(SLOW))
      .sort(([, a], [, b]) => b.chance - a.chance);
    this.#odds = slowest.length > 0 ? new Map([...odds, [SLOW, slowest[0][1]]]) : odds;
    this.#draw();
  }

  focus() {
    this.#list.querySelector("button")?.focus({ preventScroll: true });
  }

  #draw() {
    if (!this.#open) return;
    const { scene, turn } = this.#open;
    this.#offers = this.#slowing ? distances(turn.choices) : folded(turn.choices);
    const back = { type: "button", class: "race-back", "data-choice": SLOW, "aria-keyshortcuts": "Escape" };
    const count = this.#offers.length + Number(this.#slowing);
    setAttributes(this.#list, { "data-layout": this.#slowing ? "distances" : count, style: columns(count) });
    refill(
      this.#list,
      this.#offers.map((offer) => choiceButton(scene, offer, this.#odds.get(offer.id))),
      this.#slowing && h("button", back, "Back"),
    );
    // Whoever is placed lands on the same space, so one marker says it all.
    const marked = turn.kind === "place" ? this.#offers.slice(0, 1) : this.#offers;
    this.#board.choices = marked.filter(({ id }) => id !== SLOW);
    this.#preview(this.#offers[0].id);
  }

  /** @param {string | undefined} id */
  #choose(id) {
    if (!id || !this.#open) return;
    if (id !== SLOW) {
      this.#onChoose(id);
      return;
    }
    this.#slowing = !this.#slowing;
    this.#draw();
    this.focus();
  }

  /** @param {string | undefined} id */
  #preview(id) {
    const offer = this.#offers.find((candidate) => candidate.id === id);
    if (!offer || !this.#open) return;
    this.#board.highlight(offer.id);
    for (const button of this.#list.querySelectorAll("button")) {
      button.classList.toggle("previewed", button.dataset.choice === id);
    }
    // What a card says of wheels and escapes means nothing to a man alone.
    const rules = !this.#open.scene.view.trial && offer.card?.text;
    const stageOdds = this.#odds.get(offer.id)?.aside;
    const words = h("span", null, h("b", null, `${offer.label}: `), `${offer.detail}. `, stageOdds, rules);
    fill(this.#detail, words, ruleLink(this.#open.scene.table, offer.rule, `Rule ${offer.rule}`));
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const id = choiceAt(event);
    // The second half of a double click may fall on the next decision, and must not spend a card there.
    const costly = this.#offers.some((offer) => offer.id === id && offer.cost);
    if (event.detail < 2 || !costly) this.#choose(id);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    // A key held down must not answer the next decision unseen.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...this.#list.querySelectorAll("button")];
    const current = buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    buttons.at((current + step) % buttons.length)?.focus();
  }
}

/** How many buttons go in a row, on a wide screen and on a narrow one. @param {number} count */
function columns(count) {
  return {
    "--wide": count <= 4 ? count : Math.ceil(count / 2),
    "--narrow": count <= 3 ? count : Math.ceil(count / 2),
  };
}

/** @param {Event} event */
function choiceAt({ target }) {
  return target instanceof Element ? target.closest("button")?.dataset.choice : undefined;
}

/**
 * The choices with all slow-downs folded into one, keyed from 1.
 * @param {Choice[]} choices
 * @returns {Offer[]}
 */
function folded(choices) {
  const slow = choices.filter(({ kind }) => kind === SLOW);
  const shown = slow.length > 1 ? [...choices.filter(({ kind }) => kind !== SLOW), anyOf(slow)] : choices;
  return shown.map((choice, index) => ({ ...choice, key: index < 9 ? String(index + 1) : "" }));
}

/**
 * @param {Choice[]} slow
 * @returns {Choice}
 */
function anyOf(slow) {
  const spaces = slow.map(({ lands }) => lands ?? 0);
  return {
    ...slow[0],
    id: SLOW,
    detail: "you pick the distance next",
    lands: null,
    range: [Math.min(...spaces), Math.max(...spaces)],
  };
}

/**
 * The slow-downs alone, each keyed by its distance.
 * @param {Choice[]} choices
 * @returns {Offer[]}
 */
function distances(choices) {
  return choices
    .filter(({ kind }) => kind === SLOW)
    .map((choice) => ({ ...choice, key: /:(\d)$/.exec(choice.id)?.[1] ?? "" }));
}
