/** Short messages at the foot of the screen. */
import { h } from "./dom.js";

const SHOWN_MS = 4500;
const tray = h("div", { class: "toasts", role: "status", "aria-live": "polite", "aria-atomic": false });
document.body.append(tray);

/**
 * Shows a message in place of the last. Bad news stays until it is dismissed.
 * @param {string} message
 * @param {{tone?: "plain" | "bad", action?: {label: string, run: () => unknown}}} [options]
 * @returns {() => void} takes it away sooner
 */
export function toast(message, { tone = "plain", action } = {}) {
  const dismiss = () => note.remove();
  const act = () => {
    dismiss();
    action?.run();
  };
  /** @type {HTMLElement} */
  const note = h(
    "div",
    { class: ["toast", tone] },
    h("p", null, message),
    action && h("button", { type: "button", class: "small primary", onclick: act }, action.label),
    h("button", { type: "button", class: "small quiet", "aria-label": "Dismiss", onclick: dismiss }, "✕"),
  );
  // Everything outside a modal dialog is inert, so the tray follows the topmost one.
  const host = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  if (tray.parentNode !== host) host.append(tray);
  tray.replaceChildren(note);
  if (tone === "plain" && !action) setTimeout(dismiss, SHOWN_MS);
  return dismiss;
}
