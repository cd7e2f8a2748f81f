/** The player's name, team and riders. */
import { teamJersey } from "../board/art.js";
import { catalogue } from "../lib/catalogue.js";
import { field, NAME_LIMIT } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { changePlayer, player } from "../lib/player.js";

/** Each name is saved as soon as its box is left, so leaving the page loses none. */
export async function namesForm() {
  const { games } = await catalogue();
  const size = Math.max(...games.map(({ teams }) => teams[0].riders.length));
  const status = h("small", { role: "status" });
  /** @type {Promise<unknown>} */
  let saving = Promise.resolve();

  /** @param {string} value @param {(typed: string) => Parameters<typeof changePlayer>[0]} change */
  function box(value, change) {
    const input = h("input", { type: "text", value, maxlength: NAME_LIMIT, autocomplete: "off" });
    const save = async () => {
      await changePlayer(change(input.value));
      status.textContent = t("Saved.");
    };
    input.addEventListener("input", () => status.replaceChildren());
    input.addEventListener("change", () => {
      saving = saving.then(() => attempt(save));
    });
    return input;
  }

  const riders = () => Array.from({ length: size }, (_, place) => player().riders[place] ?? "");
  const riderField = (/** @type {string} */ name, /** @type {number} */ place) =>
    field(
      t("Rider {number}", { number: place + 1 }),
      box(name, (typed) => ({ riders: riders().with(place, typed) })),
    );
  return h(
    "div",
    { class: "panel stack" },
    h(
      "div",
      { class: "player-names" },
      teamJersey(0),
      field(
        t("Your name"),
        box(player().name, (name) => ({ name })),
      ),
      field(
        t("Your team"),
        box(player().team, (team) => ({ team })),
      ),
    ),
    h("div", { class: "grid player-riders" }, riders().map(riderField)),
    h(
      "div",
      { class: "row spread" },
      h("small", null, t("A smaller team takes your first riders. The game names any that you leave blank.")),
      status,
    ),
  );
}
