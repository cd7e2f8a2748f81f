/** What the player sees when something fails: the cause, and a way on. */

import { ApiError } from "./api.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { onServerReturn } from "./outage.js";
import { setTitle } from "./router.js";
import { toast } from "./toast.js";

/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
const isOutage = (error) => error instanceof ApiError && error.status === 0;

/**
 * A notice with the error's message and every fault that it lists.
 * @param {unknown} error
 * @param {() => unknown} [retry]
 */
export function failureNotice(error, retry) {
  const message = messageOf(error);
  const faults = error instanceof ApiError ? error.faults : [];
  const untold = faults.filter((fault) => !message.includes(fault.cause));
  const words = h("p", null, message);
  const notice = h(
    "div",
    { class: "notice bad", role: "alert" },
    words,
    untold.length > 0 &&
      h(
        "ul",
        null,
        untold.map(({ place, cause }) =>
          h("li", null, place ? t("{place}: {cause}", { place, cause }) : cause),
        ),
      ),
    retry && h("button", { type: "button", class: "small", onclick: retry }, t("Try again")),
  );
  if (isOutage(error)) {
    onServerReturn(notice, () => {
      notice.classList.replace("bad", "good");
      words.textContent = t("The server is back. Please try again.");
    });
  }
  return notice;
}

/**
 * A whole page in place of one that cannot be shown.
 * @param {string} title
 * @param {unknown} error
 * @param {() => unknown} [retry]
 */
export function failurePage(title, error, retry) {
  setTitle(title);
  return h(
    "div",
    { class: "page narrow stack" },
    h("h1", null, title),
    failureNotice(error, retry),
    h("p", null, h("a", { class: "button primary", href: "/" }, t("Back to the start"))),
  );
}

/**
 * Runs something that the player asked for. A failure becomes a message, with a way to try again if that may help.
 * @template Result
 * @param {() => Result | Promise<Result>} work
 * @returns {Promise<Result | undefined>} undefined after a failure
 */
export async function attempt(work) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return undefined;
    const passing = error instanceof ApiError && (error.status === 0 || error.status >= 429);
    const action = passing ? { label: t("Try again"), run: () => attempt(work) } : undefined;
    toast(messageOf(error), { tone: isOutage(error) ? "outage" : "bad", action });
    return undefined;
  }
}

/**
 * A click or submit listener that attempts `work`, and ignores further clicks until it is done.
 * @param {() => unknown} work
 * @returns {(event: Event) => Promise<void>}
 */
export function whileBusy(work) {
  return async (event) => {
    event.preventDefault();
    const control = /** @type {Element} */ (event.currentTarget);
    if (control.ariaBusy) return;
    control.ariaBusy = "true";
    await attempt(work);
    control.ariaBusy = null;
  };
}
