/** The sprint, escape, slow-down and jersey cards. */
import { cardValue, playingCard } from "../../board/art/cards.js";
import { CREAM, RED } from "../../board/art/palette.js";
import { SYMBOLS, symbol } from "../../board/art/symbols.js";
import { cyclist, jersey, teamBadge } from "../../board/art.js";
import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/i18n.js";

/** @import { Card, View } from "../../types.js" */

/** @type {import("../../board/art/picture.js").Picture} */
const GIVE_WAY = [
  [RED, "M0 10-11-9h22z", 3],
  [CREAM, "M0 7-8-7.5H8z"],
];

/** @param {Card} face */
export function card(face) {
  if (face.kind === "slow") return playingCard(face, { suit: "grey", picture: symbol(GIVE_WAY) });
  // In a time trial a card multiplies the die, and nobody is there to escape from.
  const escapes = face.factor ? 0 : Math.min(face.escapes ?? 0, 4);
  const bolts = Array.from({ length: escapes }, () => symbol(SYMBOLS.escape));
  const escaping = face.kind === "escape";
  return playingCard(face, {
    suit: escaping ? "red" : "green",
    title: face.jersey ? tc("card", "Jersey") : escaping ? tc("card", "Escape") : tc("card", "Sprint"),
    picture: face.jersey ? jersey(face.jersey) : cyclist({ seat: escaping ? 0 : 2 }),
    figures: cardValue(face.factor ? `×${face.factor}` : `+${face.value}`, bolts),
  });
}

/** A jersey's card belongs to its wearer, not to the team. @param {View} view */
export function jerseyCards({ riders }) {
  const holders = riders.flatMap(({ seat, bib, name, jersey: worn, card: own }) =>
    own && worn
      ? h(
          "span",
          { title: `${name}: ${own.text}` },
          jersey(worn),
          teamBadge(seat, bib),
          h("span", { class: "visually-hidden" }, name),
          ` +${own.value}`,
        )
      : [],
  );
  return holders.length > 0 && h("p", { class: "jersey-cards" }, h("small", null, t("Own cards")), holders);
}
