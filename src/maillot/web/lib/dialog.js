/** Modal dialogs, on the browser's own <dialog>: it traps focus and closes on Escape. */

import { h, uniqueId } from "./dom.js";
import { t } from "./i18n.js";

/**
 * Opens a dialog, which removes itself once closed. Leaving the page closes it.
 * @param {string} title
 * @param {import("./dom.js").Child} body
 * @param {{wide?: boolean}} [options]
 * @returns {HTMLDialogElement}
 */
export function openDialog(title, body, { wide = false } = {}) {
  const id = uniqueId("dialog");
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: ["dialog", wide && "wide"], "aria-labelledby": id, closedby: "any" },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", { id }, title),
      h("button", { type: "button", class: "small quiet", "aria-label": t("Close"), onclick: close }, "✕"),
    ),
    h("div", { class: "dialog-body stack" }, body),
  );
  // Once something has been entered, a stray click beside the dialog must not lose it.
  dialog.addEventListener("input", () => dialog.setAttribute("closedby", "closerequest"));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {string} question
 * @param {string} yes the label of the button that goes ahead
 * @returns {Promise<boolean>}
 */
export async function confirmDialog(title, question, yes) {
  return (await choiceDialog(title, question, { yes })) === "yes";
}

/**
 * Asks a question with several answers, of which the last is the one to prefer.
 * @param {string} title
 * @param {string} question
 * @param {Record<string, string>} answers their labels
 * @returns {Promise<string>} the key of the answer, or "" for none
 */
export function choiceDialog(title, question, answers) {
  const buttons = Object.entries({ "": t("Cancel"), ...answers }).map(([value, label], n, all) =>
    h("button", { value, class: n === all.length - 1 && "primary" }, label),
  );
  const dialog = openDialog(title, [
    h("p", null, question),
    h("form", { method: "dialog", class: "row end" }, buttons),
  ]);
  return new Promise((answer) => dialog.addEventListener("close", () => answer(dialog.returnValue)));
}
