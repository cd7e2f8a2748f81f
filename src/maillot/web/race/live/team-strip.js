/** While others move: how each of my riders stands, or for a spectator each team's best. */
/** @import { Scene } from "../scene.js" */
import { cyclist } from "../../board/art.js";
import { gameOf } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { redraw } from "../redraw.js";
import { dotted, fortunes } from "../scene.js";

/**
 * @param {HTMLElement} strip
 * @param {Scene} scene
 */
export function drawTeam(strip, scene) {
  const entries = followed(scene).map((rider) => {
    const { seat, bib, name, jersey } = rider;
    const notes = dotted(...gameOf(scene.table.game).panels.riderNotes(rider));
    return { seat, bib, name, jersey, standing: fortunes(scene, rider), notes };
  });
  redraw(strip, entries, () =>
    entries.map((entry) =>
      h(
        "li",
        null,
        cyclist(entry),
        h("strong", null, entry.name),
        h("small", null, entry.standing),
        h("small", { class: "race-wide" }, entry.notes),
      ),
    ),
  );
}

/** @param {Scene} scene */
function followed({ table, view }) {
  if (table.mine.length === 1) return view.riders.filter(({ seat }) => seat === table.mine[0]);
  const ranked = [...view.virtual.map(({ rider }) => view.riders[rider]), ...view.riders];
  return view.teams.flatMap((_, team) => ranked.find(({ seat }) => seat === team) ?? []);
}
