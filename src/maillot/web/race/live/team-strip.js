/** While others move: how each of my riders stands, or for a spectator each team's best. */
/** @import { Rider } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { cyclist } from "../../board/art.js";
import { gameOf } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { redraw } from "../redraw.js";
import { dotted, fortunes, isLeader, roleOf } from "../scene.js";

/**
 * @param {HTMLElement} strip
 * @param {Scene} scene
 * @param {((rider: Rider) => unknown) | null} onPick makes each of one team's riders a button that names him leader
 */
export function drawTeam(strip, scene, onPick) {
  const picking = onPick !== null && scene.table.mine.length === 1;
  const { riderNotes } = gameOf(scene.table.game).panels;
  const entries = followed(scene).map((rider) => {
    const { id, seat, bib, name, jersey, status } = rider;
    const untouched = rider.cards_played === 0 && rider.flags.length === 0;
    return {
      look: { id, seat, bib, name, jersey },
      button: picking && status !== "out",
      leads: isLeader(scene, rider),
      role: roleOf(scene, rider),
      standing: picking && status !== "out" ? "" : fortunes(scene, rider),
      notes: untouched ? "" : dotted(...riderNotes(rider)),
    };
  });
  redraw(strip, entries, () =>
    entries.map(({ look, button, leads, role, standing, notes }) => {
      const parts = [
        cyclist(look),
        h("strong", null, look.name),
        h("small", { class: ["race-role", leads && "leader"] }, role),
        h("small", null, standing, notes && h("span", { class: "race-wide" }, ` · ${notes}`)),
      ];
      const pick = {
        type: "button",
        "data-key": `lead-${look.id}`,
        "aria-pressed": leads,
        title: t("Make him leader"),
        onclick: () => onPick?.(scene.view.riders[look.id]),
      };
      return h("li", null, button ? h("button", pick, parts) : h("div", { class: "race-member" }, parts));
    }),
  );
}

/** @param {Scene} scene */
function followed({ table, view }) {
  if (table.mine.length === 1) return view.riders.filter(({ seat }) => seat === table.mine[0]);
  const ranked = [...view.virtual.map(({ rider }) => view.riders[rider]), ...view.riders];
  return view.teams.flatMap((_, team) => ranked.find(({ seat }) => seat === team) ?? []);
}
