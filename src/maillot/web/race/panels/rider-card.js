/** Who is that? A card on the rider whom the player has tapped on the board. */
/** @import { Scene } from "../scene.js" */
import { card, cyclist } from "../../board/art.js";
import { h } from "../../lib/dom.js";
import { plural } from "../../lib/format.js";
import { fortunes, whereabouts } from "../scene.js";

/**
 * @param {Scene} scene
 * @param {number} id
 * @param {() => void} close
 */
export function riderCard(scene, id, close) {
  const rider = scene.view.riders[id];
  const played = rider.cards_played > 0 && `${plural(rider.cards_played, "card")} played`;
  return [
    h(
      "div",
      { class: "race-who" },
      cyclist(rider),
      h("strong", null, rider.name),
      h("small", null, scene.view.teams[rider.seat].name),
      h(
        "p",
        { class: "race-where" },
        [fortunes(scene, rider), played, whereabouts(scene, rider)].filter(Boolean).join(" · "),
      ),
    ),
    rider.card && card(rider.card),
    h("button", { type: "button", class: "small quiet", "aria-label": "Close", onclick: close }, "✕"),
  ];
}
