/** Naming a team and its riders. */
import { field, NAME_LIMIT } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";

/** @typedef {{name: string, riders: string[]}} Names */

/**
 * The dialog stays open, with what was typed, if `onSave` fails. A name left blank keeps the old one.
 * @param {Names} team
 * @param {string} label of the button that saves
 * @param {(names: Names) => unknown} onSave
 */
export function askNames(team, label, onSave) {
  const box = (/** @type {string} */ value) =>
    h("input", { type: "text", value, placeholder: value, maxlength: NAME_LIMIT, autocomplete: "off" });
  const typed = (/** @type {HTMLInputElement} */ input) => input.value.trim() || input.placeholder;
  const name = box(team.name);
  const riders = team.riders.map(box);
  const onsubmit = whileBusy(async () => {
    await onSave({ name: typed(name), riders: riders.map(typed) });
    dialog.close();
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    "Team sheet",
    h(
      "form",
      { class: "stack", onsubmit },
      field("Team name", name),
      h(
        "div",
        { class: "grid", style: { "--column": "12rem" } },
        riders.map((input, index) => field(`Rider ${index + 1}`, input)),
      ),
      h("div", { class: "row end" }, h("button", { class: "primary" }, label)),
    ),
  );
  name.focus();
  name.select();
}
