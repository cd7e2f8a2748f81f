/** Modal dialogs, on the browser's own <dialog>: it traps focus and closes on Escape. */
import { h, uniqueId } from "./dom.js";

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
      h("button", { type: "button", class: "small quiet", "aria-label": "Close", onclick: close }, "✕"),
    ),
    h("div", { class: "dialog-body stack" }, body),
  );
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
export function confirmDialog(title, question, yes) {
  const dialog = openDialog(title, [
    h("p", null, question),
    h(
      "form",
      { method: "dialog", class: "row end" },
      h("button", { value: "" }, "Cancel"),
      h("button", { value: "yes", class: "primary" }, yes),
    ),
  ]);
  return new Promise((answer) =>
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes")),
  );
}
