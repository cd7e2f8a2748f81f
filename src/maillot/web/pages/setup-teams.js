/** Choosing how many teams start, who runs each, and what they are called. */

import { segmented, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { botChoices, botLevels } from "../table/bots.js";
import { askNames, nameTaken } from "../table/names-dialog.js";
import { seatLine } from "../table/seats.js";

/** @import { Catalogue } from "../lib/catalogue.js" */
/** @import { Draft } from "./setup-draft.js" */

/**
 * @param {Draft} draft
 * @param {Catalogue["bots"]} [bots] left out where only people play
 */
export function teamPicker(draft, bots) {
  const { team_counts: counts, team_sizes: sizes } = draft.game;
  const players = bots && [
    { value: "human", label: draft.online ? t("You") : t("Human") },
    ...(draft.online ? [{ value: "open", label: t("Open to a friend") }] : []),
    ...botChoices(bots),
  ];
  return [
    h(
      "div",
      { class: "setup-fields" },
      numberPicker(t("Teams"), counts, draft.teamCount, (teamCount) => draft.resize({ teamCount })),
      numberPicker(t("Riders in a team"), sizes, draft.teamSize, (teamSize) => draft.resize({ teamSize })),
    ),
    h(
      "ul",
      { class: "seats bare" },
      draft.teams().map((_, seat) => seatRow(draft, seat, players)),
    ),
    bots && botLevels(bots),
  ];
}

/**
 * @param {string} legend
 * @param {number[]} numbers
 * @param {number} value
 * @param {(value: number) => unknown} onChange
 */
function numberPicker(legend, numbers, value, onChange) {
  const choices = numbers.map((number) => ({ value: `${number}`, label: number }));
  return numbers.length > 1 && segmented(legend, choices, `${value}`, (chosen) => onChange(Number(chosen)));
}

/**
 * @param {Draft} draft
 * @param {number} seat
 * @param {import("../lib/controls.js").Choice[]} [players]
 */
function seatRow(draft, seat, players) {
  const team = draft.teams()[seat];
  const kept = draft.seats[seat];
  const rename = () =>
    askNames(
      team,
      draft.teams().filter((_, other) => other !== seat),
      t("Save the names"),
      ({ name, riders }) => {
        kept.name = name;
        kept.riders.splice(0, riders.length, ...riders);
        draft.set({}, "teams");
      },
    );
  const seatPlayer = (/** @type {string} */ player) => {
    kept.player = /** @type {typeof kept.player} */ (player);
    draft.set({});
  };
  return seatLine(
    seat,
    team,
    draft.hasNameOfAnother(seat) && h("small", { class: "fault" }, nameTaken(team.name)),
    [
      h(
        "button",
        {
          type: "button",
          class: "small",
          "aria-label": t("Rename {team}", { team: team.name }),
          "data-key": `names:${seat}`,
          onclick: rename,
        },
        t("Rename"),
      ),
      players &&
        select(players, team.player, seatPlayer, {
          "aria-label": t("Who runs {team}", { team: team.name }),
        }),
    ],
  );
}
