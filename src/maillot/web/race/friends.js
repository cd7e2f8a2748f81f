/** Friends who have ridden this stage already, kept in step with the player's own ride. */
/** @import { Friend } from "../board/pieces/friends.js" */
/** @import { Ghost } from "./organiser.js" */
/** @import { Scene } from "./scene.js" */
import { gameOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { panel, quietTable } from "./panels/panel.js";

const LISTED = 5;

/**
 * Where each friend was after as many moves as the player's best rider has had, the nearest to him first.
 * @param {Scene} scene
 * @param {Ghost[]} ghosts
 * @returns {(Friend & {lead: number})[]}
 */
export function friendsNow({ table, course, view }, ghosts) {
  const pace = gameOf(table.game).board.pacemaker(view, table.mine);
  if (!pace) return [];
  const onRoad = (/** @type {number} */ space) => Math.min(space, course.length + 1);
  return ghosts
    .map(({ name, rounds }, id) => {
      const space = onRoad(rounds[pace.moves] ?? rounds.at(-1) ?? 0);
      return { id, name, space, lead: space - onRoad(pace.space) };
    })
    .sort((one, other) => Math.abs(one.lead) - Math.abs(other.lead));
}

/**
 * @param {Scene} scene
 * @param {ReturnType<typeof friendsNow>} friends
 */
export function friendsPanel({ table, course }, friends) {
  const { spaces } = gameOf(table.game).words;
  /** @param {(typeof friends)[number]} friend */
  const standing = ({ space, lead }) => {
    if (space > course.length) return t("Over the line");
    if (lead === 0) return t("Level with you");
    const distance = spaces(Math.abs(lead));
    return lead > 0 ? t("{distance} ahead", { distance }) : t("{distance} behind", { distance });
  };
  const rows = friends
    .slice(0, LISTED)
    .sort((one, other) => other.lead - one.lead)
    .map((friend) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, h("span", { class: "race-name" }, h("span", null, friend.name))),
        h("td", null, standing(friend)),
      ),
    );
  return panel(t("Friends at this point"), null, quietTable([t("Friend"), t("Gap")], rows));
}
