/** Naming a team and its riders. */

import { field, NAME_LIMIT } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h, uniqueId } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";

/** @typedef {{name: string, riders: string[]}} Names */

/** @param {string} name */
const folded = (name) =>
  name
    .normalize("NFKD")
    .replaceAll(/[\u0300-\u036f]|[\s_-]/g, "")
    .toLowerCase();

/**
 * As the server compares names: case, accents, spaces and hyphens do not tell two apart.
 * @param {string} one
 * @param {string} other
 */
export const isSameName = (one, other) => folded(one) === folded(other);

/** @param {string} name */
export const nameTaken = (name) => t("Another team is already called “{name}”.", { name });

/**
 * The dialog stays open, with what was typed, if `onSave` fails. A name left blank keeps the old one.
 * @param {Names} team
 * @param {{name: string}[]} rivals whose names are taken
 * @param {string} label of the button that saves
 * @param {(names: Names) => unknown} onSave
 */
export function askNames(team, rivals, label, onSave) {
  const box = (/** @type {string} */ value) =>
    h("input", { type: "text", value, placeholder: value, maxlength: NAME_LIMIT, autocomplete: "off" });
  const typed = (/** @type {HTMLInputElement} */ input) => input.value.trim() || input.placeholder;
  const name = box(team.name);
  const riders = team.riders.map(box);
  const fault = h("small", { class: "fault", role: "alert", id: uniqueId("fault") });
  const nameField = field(t("Team name"), name);
  nameField.append(fault);
  name.setAttribute("aria-describedby", fault.id);
  /** @param {{name: string}} [twin] */
  function showClash(twin) {
    fault.textContent = twin ? nameTaken(twin.name) : "";
    name.ariaInvalid = twin ? "true" : null;
  }
  name.addEventListener("input", () => showClash());
  const onsubmit = whileBusy(async () => {
    const twin = rivals.find((rival) => isSameName(rival.name, typed(name)));
    showClash(twin);
    if (twin) return name.focus();
    await onSave({ name: typed(name), riders: riders.map(typed) });
    dialog.close();
  });
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(
    t("Team sheet"),
    h(
      "form",
      { class: "stack", onsubmit },
      nameField,
      h(
        "div",
        { class: "grid", style: { "--column": "12rem" } },
        riders.map((input, index) => field(t("Rider {number}", { number: index + 1 }), input)),
      ),
      h("div", { class: "row end" }, h("button", { class: "primary" }, label)),
    ),
  );
  name.focus();
  name.select();
}
