/** Who is that? A card on the rider whom the player has tapped on the board. */
/** @import { Scene } from "../scene.js" */
import { cyclist } from "../../board/art.js";
import { gameOf } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { dotted, fortunes, roleOf, whereabouts } from "../scene.js";

/**
 * @param {Scene} scene
 * @param {number} id
 * @param {() => void} close
 */
export function riderCard(scene, id, close) {
  const rider = scene.view.riders[id];
  const { card, panels } = gameOf(scene.table.game);
  return [
    h(
      "div",
      { class: "race-who" },
      cyclist(rider),
      h("strong", null, rider.name),
      h("small", null, dotted(roleOf(scene, rider), scene.view.teams[rider.seat].name)),
      h(
        "p",
        { class: "race-where" },
        dotted(fortunes(scene, rider), ...panels.riderNotes(rider), whereabouts(scene, rider)),
      ),
    ),
    rider.card && card(rider.card),
    h("button", { type: "button", class: "small quiet", "aria-label": t("Close"), onclick: close }, "✕"),
  ];
}
