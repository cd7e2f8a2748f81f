/** The movement cards, the events, the trumps and the remedies. */
import { playingCard } from "../../board/art/cards.js";
import { cyclist } from "../../board/art/cyclist.js";
import { CREAM, GOLD, INK, TILE } from "../../board/art/palette.js";
import { rect } from "../../board/art/picture.js";
import { SYMBOLS, symbol } from "../../board/art/symbols.js";
import { h, loadStyles } from "../../lib/dom.js";

/** @import { Print } from "../../board/art/cards.js" */
/** @import { Picture } from "../../board/art/picture.js" */
/** @import { Card } from "../../types.js" */

loadStyles(import.meta.resolve("./cards.css"));

const TERRAINS = /** @type {const} */ (["flat", "climb", "descent"]);

/** @type {Record<string, Picture>} */
export const EVENTS = {
  puncture: SYMBOLS.puncture,
  crash: SYMBOLS.crash,
  blackout: [
    [
      INK,
      "M0 0a1.5 1.5 0 0 1 3 0 3.5 3.5 0 0 1-7 0 5.5 5.5 0 0 1 11 0 7.5 7.5 0 0 1-15 0 9 9 0 0 1 9-9",
      1.9,
    ],
  ],
};

/** A remedy shows the cure for its event, and a trump the road that it needs. @type {Record<string, Picture>} */
const EMBLEMS = {
  puncture: SYMBOLS.wheel,
  crash: SYMBOLS.cross,
  blackout: [
    [INK, "M-7 0C-7-15 7-15 7 0", 1.5],
    [GOLD, "M1-2l4-7 3 2-3 5z"],
    [TILE, rect(-9, -2, 18, 13)],
    [CREAM, rect(-9, 3, 18, 3)],
  ],
  climb: SYMBOLS.mountain,
  flat: SYMBOLS.flag,
};

/** Each kind's colour, and the seat whose kit its rider wears. @type {Record<string, [Print["suit"], number]>} */
const LOOKS = { pace: ["blue", 1], breakaway: ["red", 0], trump: ["gold", 4], remedy: ["teal", 2] };

/**
 * @param {Card} face
 * @param {string} [terrain] whose pace counts now
 */
export function card(face, terrain) {
  const [suit, seat] = LOOKS[face.kind] ?? ["black", 0];
  const emblem = EVENTS[face.kind] ?? EMBLEMS[face.answers ?? face.on ?? ""];
  const paces = TERRAINS.map((name) =>
    h("span", { class: name === terrain && "in-force" }, h("b", null, face[name]), symbol(SYMBOLS[name])),
  );
  return playingCard(face, {
    suit,
    picture: emblem ? symbol(emblem) : cyclist({ seat }),
    figures: face.flat === undefined ? null : h("span", { class: "card-paces" }, paces),
    corner: face.seconds ? `${face.seconds}″` : undefined,
  });
}
