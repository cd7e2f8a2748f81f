/** The choices of one decision, as buttons and as markers on the board. */
/** @import { RaceBoard } from "../../board/race-board.js" */
/** @import { Choice, Turn } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Odds, Offer } from "./choice-button.js" */
import { gameOf } from "../../games/index.js";
import { fill, h, refill, setAttributes } from "../../lib/dom.js";
import { t, tNodes } from "../../lib/i18n.js";
import { ruleLink } from "../../pages/rule-dialog.js";
import { bibs } from "../scene.js";
import { choiceButton } from "./choice-button.js";

/** @typedef {import("../../games/game.js").AtTheDesk["folded"]} Fold Its kind is the id of the choice that stands for all. */

export class Choices {
  /** @type {{scene: Scene, turn: Turn} | null} */
  #open = null;
  /** @type {Map<string, Odds>} */
  #odds = new Map();
  /** @type {Offer[]} */
  #offers = [];
  /** @type {Fold} */
  #fold = null;
  #unfolded = false;
  /** The card that a finger has drawn out of the hand, to look before playing it. */
  #lifted = "";
  #touching = false;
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
    this.#list.addEventListener("pointerdown", ({ pointerType }) => {
      this.#touching = pointerType === "touch";
    });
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
    this.#fold = gameOf(scene.table.game).desk.folded;
    this.#unfolded = false;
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
    const kind = this.#fold?.kind;
    const [best] = (this.#open?.turn.choices ?? [])
      .filter((choice) => choice.kind === kind)
      .flatMap(({ id }) => odds.get(id) ?? [])
      .sort((a, b) => Number(b.best) - Number(a.best) || b.chance - a.chance);
    this.#odds = kind && best ? new Map([...odds, [kind, best]]) : odds;
    this.#draw();
  }

  focus() {
    this.#list.querySelector("button")?.focus({ preventScroll: true });
  }

  #draw() {
    if (!this.#open) return;
    const { scene, turn } = this.#open;
    const fold = this.#fold;
    this.#lifted = "";
    this.#offers = this.#unfolded ? distances(turn.choices, fold) : folded(turn.choices, fold);
    const cards = this.#unfolded ? [] : this.#offers.filter(({ card }) => card);
    const buttons = (/** @type {Offer[]} */ offers) =>
      offers.map((offer) => choiceButton(scene, offer, this.#odds.get(offer.id), cards.includes(offer)));
    const back = {
      type: "button",
      class: "race-back",
      "data-choice": fold?.kind,
      "aria-keyshortcuts": "Escape",
    };
    const count = this.#offers.length + Number(this.#unfolded);
    const layout = this.#unfolded ? "distances" : cards.length > 0 ? "hand" : count;
    setAttributes(this.#list, { "data-layout": layout, style: columns(count) });
    refill(
      this.#list,
      buttons(this.#offers.filter((offer) => !cards.includes(offer))),
      cards.length > 0 && hand(buttons(cards)),
      this.#unfolded && h("button", back, t("Back")),
    );
    // Whichever rider is picked lands on the same space, so one marker says it all.
    const picking = gameOf(scene.table.game).desk.picksRider.includes(turn.kind);
    const marked = picking ? this.#offers.slice(0, 1) : this.#offers;
    this.#board.choices = marked.filter(({ id }) => id !== fold?.kind);
    this.#preview(this.#offers[0].id);
  }

  /** @param {string | undefined} id */
  #choose(id) {
    if (!id || !this.#open) return;
    if (id !== this.#fold?.kind) {
      this.#onChoose(id);
      return;
    }
    this.#unfolded = !this.#unfolded;
    this.#draw();
    this.focus();
  }

  /** @param {string | undefined} id */
  #preview(id) {
    const offer = this.#offers.find((candidate) => candidate.id === id);
    if (!offer || !this.#open) return;
    const { table, view } = this.#open.scene;
    this.#board.highlight(offer.id);
    if (id !== this.#lifted) this.#lifted = "";
    for (const button of this.#list.querySelectorAll("button")) {
      button.classList.toggle("previewed", button.dataset.choice === id);
      button.toggleAttribute("data-repeats", button.dataset.choice === this.#lifted);
    }
    const followers = offer.followers?.map((rider) => view.riders[rider]) ?? [];
    const words = h(
      "span",
      null,
      this.#lifted && [h("b", { class: "race-again" }, t("Tap again to play it.")), " "],
      offer.warning && [h("b", { class: "race-warning" }, offer.warning), " "],
      tNodes("{choice}: {detail}.", { choice: h("b", null, offer.label), detail: offer.detail }),
      " ",
      followers.length > 0 && tNodes("Could follow: {riders}", { riders: bibs(followers) }),
      " ",
      this.#odds.get(offer.id)?.aside,
    );
    fill(this.#detail, words, ruleLink(table, offer.rule, t("Rule {rule}", { rule: offer.rule })));
  }

  /** A finger cannot point without pressing, so its first tap on a card only shows what it would do. @param {MouseEvent} event */
  #onClick(event) {
    const id = choiceAt(event);
    const held = event.target instanceof Element && event.target.closest(".held");
    const looking =
      this.#touching && event.detail > 0 && held && id !== this.#lifted && id !== this.#fold?.kind;
    if (!looking) return this.#choose(id);
    this.#lifted = id ?? "";
    this.#preview(id);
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

/** Cards fanned out, each knowing how far it is from the middle. @param {HTMLElement[]} cards */
function hand(cards) {
  for (const [index, card] of cards.entries())
    card.style.setProperty("--fan", `${index - (cards.length - 1) / 2}`);
  return h("div", { class: "race-hand", style: { "--cards": cards.length } }, cards);
}

/**
 * The choices, with those that differ only in distance folded into one, keyed from 1.
 * @param {Choice[]} choices
 * @param {Fold} fold
 * @returns {Offer[]}
 */
function folded(choices, fold) {
  const alike = choices.filter(({ kind }) => kind === fold?.kind);
  const shown =
    fold && alike.length > 1
      ? [...choices.filter((choice) => !alike.includes(choice)), anyOf(alike, fold)]
      : choices;
  // Sorted as a hand is: suit by suit, each from the lowest card up.
  const suit = (/** @type {Choice} */ { card }) =>
    card ? shown.findIndex((other) => other.card?.kind === card.kind) : -1;
  return shown
    .toSorted((a, b) => suit(a) - suit(b) || (a.card?.value ?? 0) - (b.card?.value ?? 0))
    .map((choice, index) => ({ ...choice, key: index < 9 ? String(index + 1) : "" }));
}

/**
 * @param {Choice[]} alike
 * @param {NonNullable<Fold>} fold
 * @returns {Choice}
 */
function anyOf(alike, { kind, detail }) {
  const spaces = alike.map(({ lands }) => lands ?? 0);
  const range = /** @type {[number, number]} */ ([Math.min(...spaces), Math.max(...spaces)]);
  return { ...alike[0], id: kind, detail, lands: null, place: null, followers: [], range };
}

/**
 * The folded choices alone, each keyed by its distance.
 * @param {Choice[]} choices
 * @param {Fold} fold
 * @returns {Offer[]}
 */
function distances(choices, fold) {
  return choices
    .filter(({ kind }) => kind === fold?.kind)
    .map((choice) => ({ ...choice, key: /:(\d)$/.exec(choice.id)?.[1] ?? "" }));
}
