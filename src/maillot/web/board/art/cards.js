/** The blank card that each game prints its own on, and the die. */
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";
import { CREAM, INK, RED } from "./palette.js";
import { drawing, oval, shapes } from "./picture.js";
import { SYMBOLS, symbol } from "./symbols.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Card } from "../../types.js" */

/**
 * @typedef {object} Print
 * @property {"blue" | "red" | "black" | "gold" | "green" | "teal" | "grey"} [suit]
 * @property {string} [title] by default the card's name
 * @property {Child} [picture]
 * @property {Child} [figures] by default its value
 * @property {string} [corner]
 */

/**
 * @param {string} figure
 * @param {Child} [emblems]
 */
export function cardValue(figure, emblems) {
  return h("span", { class: "card-value" }, h("b", null, figure), emblems);
}

/**
 * @param {Card} face
 * @param {Print} print
 */
export function playingCard({ name, text, value, count = 1 }, { suit, title, picture, figures, corner }) {
  const label = [count > 1 ? tn("{name}, {n} card", "{name}, {n} cards", count, { name }) : name, text]
    .filter(Boolean)
    .join(". ");
  return h(
    "span",
    { class: "playing-card", "data-suit": suit, role: "img", "aria-label": label, title: label },
    h("span", { class: "card-title" }, title ?? name),
    h("span", { class: "card-picture" }, picture ?? symbol(SYMBOLS.wheel)),
    figures ?? (value ? cardValue(`+${value}`) : null),
    corner && h("span", { class: "card-corner" }, corner),
    count > 1 && h("span", { class: "card-count" }, `×${count}`),
  );
}

export function cardBack() {
  const back = h("span", { class: "card-picture" }, symbol(SYMBOLS.wheel));
  return h("span", { class: "playing-card back", "data-suit": "red", "aria-hidden": true }, back);
}

/** The pips of each face, as places on a telephone's keypad. */
const PIPS = ["5", "37", "357", "1379", "13579", "134679"];

/**
 * @param {number} value
 * @param {{rolling?: boolean}} [options]
 */
export function die(value, { rolling = false } = {}) {
  const pips = [...PIPS[value - 1]].map((key) => {
    const place = Number(key) - 1;
    return oval(((place % 3) - 1) * 9, (Math.floor(place / 3) - 1) * 9 - 2, value === 1 ? 5 : 3.3);
  });
  const block = (/** @type {number} */ depth) =>
    `M-11-19h22q6 0 6 6v${depth}q0 6-6 6h-22q-6 0-6-6v${-depth}q0-6 6-6z`;
  const faces = shapes([
    ["#cdbd98", block(26)],
    [CREAM, block(22)],
    [INK, block(26), 1.6],
    [value === 1 ? RED : INK, pips.join("")],
  ]);
  const element = drawing([-20, -20, 40, 40], 2.5, t("Die: {value}", { value }), faces);
  element.classList.toggle("rolling-die", rolling);
  return element;
}
