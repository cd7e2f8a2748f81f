/** The cards and the die. */
import { h } from "../../lib/dom.js";
import { cyclist } from "./cyclist.js";
import { jersey } from "./kits.js";
import { CREAM, INK, RED } from "./palette.js";
import { drawing, oval, shapes } from "./picture.js";
import { symbol } from "./symbols.js";

/** @import { Card } from "../../types.js" */

const TERRAINS = /** @type {const} */ (["flat", "climb", "descent"]);

/**
 * A trump shows the event that it cures, or the road that it needs.
 * @type {Record<string, string>} */
const EMBLEMS = { puncture: "wheel", crash: "cross", blackout: "musette", climb: "mountain", flat: "flag" };

/** The seat whose colours the rider on each kind of card wears. @type {Record<string, number>} */
const MODELS = { pace: 1, breakaway: 0, trump: 4, sprint: 2, escape: 0 };

/** @param {Card} face */
function illustration({ kind, on, answers, jersey: worn }) {
  if (worn) return jersey(worn);
  const emblem = EMBLEMS[answers ?? on ?? ""];
  if (emblem) return symbol(emblem);
  return kind in MODELS ? cyclist({ seat: MODELS[kind] }) : symbol(kind);
}

/**
 * @param {Card} face
 * @param {string} [terrain]
 */
function figures(face, terrain) {
  if (face.flat !== undefined) {
    const column = (/** @type {(typeof TERRAINS)[number]} */ name) =>
      h("span", { class: [name === terrain && "in-force"] }, h("b", null, face[name]), symbol(name));
    return h("span", { class: "card-paces" }, TERRAINS.map(column));
  }
  if (!face.value) return null;
  const bolts = Array.from({ length: Math.min(face.escapes ?? 0, 4) }, () => symbol("escape"));
  return h("span", { class: "card-value" }, h("b", null, `+${face.value}`), bolts);
}

/**
 * @param {Card} face
 * @param {{terrain?: string}} [options] the terrain whose pace counts now
 */
export function card(face, { terrain } = {}) {
  const count = face.count ?? 1;
  const label = `${face.name}${count > 1 ? `, ${count} cards` : ""}. ${face.text}`;
  // The value has its own place, in large figures.
  const title = face.name.replace(/\s*\+\d.*|^\+\d+\s*/, "") || face.kind;
  return h(
    "span",
    { class: "playing-card", "data-kind": face.kind, role: "img", "aria-label": label, title: label },
    h("span", { class: "card-title" }, title),
    h("span", { class: "card-picture" }, illustration(face)),
    figures(face, terrain),
    face.seconds ? h("span", { class: "card-corner" }, `${face.seconds}″`) : null,
    count > 1 && h("span", { class: "card-count" }, `×${count}`),
  );
}

export function cardBack() {
  const back = h("span", { class: "card-picture" }, symbol("wheel"));
  return h("span", { class: "playing-card", "data-kind": "back", "aria-hidden": true }, back);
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
  const element = drawing([-20, -20, 40, 40], 2.5, `Die: ${value}`, faces);
  element.classList.toggle("rolling-die", rolling);
  return element;
}
