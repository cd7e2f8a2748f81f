/** Short messages at the foot of the screen. */
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { onServerReturn } from "./outage.js";

const SHOWN_MS = 4500;
const tray = h("div", { class: "toasts", role: "status", "aria-live": "polite", "aria-atomic": false });
document.body.append(tray);

/**
 * Shows a message in place of the last. Bad news stays until it is dismissed, and an outage until it ends.
 * @param {string} message
 * @param {{tone?: "plain" | "bad" | "outage", action?: {label: string, run: () => unknown}, polite?: boolean}} [options]
 *   a `polite` message, which the player did not cause, leaves an undo or bad news where it is
 * @returns {() => void} takes it away sooner
 */
export function toast(message, { tone = "plain", action, polite = false } = {}) {
  const dismiss = () => note.remove();
  const act = () => {
    dismiss();
    action?.run();
  };
  /** @type {HTMLElement} */
  const note = h(
    "div",
    { class: ["toast", tone !== "plain" && "bad", action && "offer", polite && "polite"] },
    h("p", null, message),
    action && h("button", { type: "button", class: "small primary", onclick: act }, action.label),
    h("button", { type: "button", class: "small quiet", "aria-label": t("Dismiss"), onclick: dismiss }, "✕"),
  );
  // Everything outside a modal dialog is inert, so the tray follows the topmost one.
  const host = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  if (tray.parentNode !== host) host.append(tray);
  tray.replaceChildren(...(polite ? tray.querySelectorAll(".toast:not(.polite)") : []), note);
  if (tone === "plain" && !action) setTimeout(dismiss, SHOWN_MS);
  if (tone === "outage") onServerReturn(note, () => toast(t("The server is back. Please try again.")));
  return dismiss;
}

/**
 * @param {string} message what was done
 * @param {() => unknown} run undoes it
 */
export const offerUndo = (message, run) => toast(message, { action: { label: t("Undo"), run } });

/** A message's button acts on the page that showed it, so it goes with that page. */
export function withdrawOffer() {
  for (const offer of tray.querySelectorAll(".offer")) offer.remove();
}
