/** The riders as buttons, a team to a row. */
import { teamBadge } from "../board/art.js";
import { h } from "../lib/dom.js";

/** Each rider's surname, with as much of his first name as tells him from the others. @param {string[]} names */
function shortNames(names) {
  const spellings = names.map((name) => {
    const [first, ...others] = name.split(" ");
    const surname = others.join(" ");
    return surname ? [surname, `${[...first][0]}. ${surname}`, name] : [name];
  });
  /** @param {string} spelling */
  const isUnique = (spelling) => spellings.filter((his) => his.includes(spelling)).length === 1;
  return spellings.map((his, rider) => his.find(isUnique) ?? names[rider]);
}

/**
 * @param {import("../types.js").Standings} standings before the stage: a rider who has left is shown only to be taken off
 * @param {(rider: number) => string} markOf what a chosen rider's button says, such as "3rd"; empty for others
 * @param {(rider: number) => unknown} onTap
 */
export function riderPad({ riders, teams }, markOf, onTap) {
  const short = shortNames(riders.map(({ name }) => name));
  const rows = teams.map((team, seat) => {
    const buttons = riders
      .filter((rider) => rider.seat === seat && (!rider.out || markOf(rider.id)))
      .map(({ id, bib, name }) => {
        const mark = markOf(id);
        return h(
          "button",
          {
            type: "button",
            "aria-pressed": Boolean(mark),
            "data-key": `rider:${id}`,
            "data-rider": id,
            onclick: () => onTap(id),
          },
          teamBadge(seat, bib),
          h("span", { class: "visually-hidden" }, `${bib} ${name}`),
          h("span", { class: "score-pad-name", "aria-hidden": true }, short[id]),
          mark && h("span", { class: "score-pad-mark" }, mark),
        );
      });
    return buttons.length > 0 && h("div", { role: "group", "aria-label": team }, buttons);
  });
  return h("div", { class: "score-pad", style: { "--riders": riders.length / teams.length } }, rows);
}
