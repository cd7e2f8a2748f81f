/** A new stage: a plain road, or a copy of any other. */
import { get } from "../lib/api.js";
import { inEdition } from "../lib/catalogue.js";
import { field, NAME_LIMIT, segmented, select } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { libraryItems } from "../lib/library.js";
import { editionField } from "../lib/options.js";
import { stagesOf } from "../pages/setup-offers.js";
import { freshStage } from "./draft.js";
import { realOf, savedStage } from "./keeping.js";
import { putOnBench } from "./saving.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Stage } from "./road.js" */

/**
 * @param {Game[]} games
 * @param {Game} chosen
 * @param {(game: Game) => unknown} onChoose
 */
export function gameChoice(games, chosen, onChoose) {
  const choices = games.map(({ id, title }) => ({ value: id, label: title }));
  const choose = (/** @type {string} */ value) => onChoose(games.find(({ id }) => id === value) ?? chosen);
  return segmented(t("Game"), choices, chosen.id, choose);
}

/** @param {Draft} draft */
export function startAfresh(draft) {
  /** `model` is the id of a built-in stage or of one in the library; "" for a plain road. */
  const chosen = { game: draft.game, edition: draft.edition, model: "" };
  /** @param {Partial<typeof chosen>} changes */
  const choose = (changes) => {
    Object.assign(chosen, changes);
    draw();
  };
  const begin = async () => {
    const { game, edition, model } = chosen;
    const own = savedStage(model);
    /** @type {Stage} */
    let stage = freshStage(game);
    if (own) stage = { .../** @type {Stage} */ (own.data), name: nameOfCopy(own.name) };
    else if (model) stage = await get(`/api/workshop/stages/${game.id}/${model}?edition=${edition}`);
    dialog.close();
    await putOnBench(draft, stage, { real: realOf(own), edition });
  };
  const form = h("form", { class: "stack", onsubmit: whileBusy(begin) });
  const draw = () => {
    const { game, edition, model } = chosen;
    const offers = [{ id: "", name: t("A plain road with one hill") }, ...stagesOf(inEdition(game, edition))];
    const choices = offers.map(({ id, name }) => ({ value: id, label: name }));
    refill(
      form,
      gameChoice(draft.games, game, (other) => choose({ game: other, model: "" })),
      editionField(game, edition, (other) => choose({ edition: other })),
      field(
        t("Start from"),
        select(choices, model, (id) => Object.assign(chosen, { model: id })),
      ),
      h("div", { class: "row end" }, h("button", { class: "primary" }, t("Begin"))),
    );
  };
  draw();
  const dialog = openDialog(t("New stage"), form);
}

/** One that no stage has, so that the copy can never be taken for another. @param {string} original */
function nameOfCopy(original) {
  const taken = new Set(libraryItems("stages").map(({ name }) => name));
  for (let number = 2; ; number++) {
    const ending = ` (${number})`;
    const name = [...original].slice(0, NAME_LIMIT - ending.length).join("") + ending;
    if (!taken.has(name)) return name;
  }
}
