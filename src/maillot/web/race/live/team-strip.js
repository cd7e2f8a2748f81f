/** While others move: how each of my riders stands, or for a spectator each team's best. */
/** @import { RaceBoard } from "../../board/race-board.js" */
/** @import { Scene } from "../scene.js" */
import { cyclist } from "../../board/art.js";
import { h } from "../../lib/dom.js";
import { fortunes } from "../scene.js";

/**
 * @param {Scene} scene
 * @param {RaceBoard} board
 */
export function teamStrip(scene, board) {
  return followed(scene).map((rider) =>
    h(
      "button",
      {
        type: "button",
        class: "quiet",
        title: "Show him on the board",
        "data-key": `rider-${rider.id}`,
        onclick: () => board.lookAt(rider.space),
      },
      cyclist(rider),
      h("strong", null, rider.name),
      h("small", null, fortunes(scene, rider)),
    ),
  );
}

/** @param {Scene} scene */
function followed({ table, view }) {
  if (table.mine.length === 1) return view.riders.filter(({ seat }) => seat === table.mine[0]);
  const ranked = [...view.virtual.map(({ rider }) => view.riders[rider]), ...view.riders];
  return view.teams.flatMap((_, team) => ranked.find(({ seat }) => seat === team) ?? []);
}
