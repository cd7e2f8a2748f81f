/** The entry point: shows the page that the address names, and follows links without reloading. */

import { stylesLoaded } from "./lib/dom.js";
import { failurePage } from "./lib/failure.js";
import { drawFrame, isSupported, markSection } from "./lib/frame.js";
import { t } from "./lib/i18n.js";
import { navigate, onNavigate, setTitle } from "./lib/router.js";
import { withdrawOffer } from "./lib/toast.js";
import { pageShown, startNotices } from "./notices/notices.js";
import { arrive } from "./player/arrive.js";

/** @typedef {import("./lib/router.js").Page} Page */

/** @type {[RegExp, () => Promise<{default: Page}>][]} */
const PAGES = [
  [/^\/$/, () => import("./pages/home.js")],
  [/^\/new$/, () => import("./pages/setup.js")],
  [/^\/rules(?:\/(?<game>[^/]+))?$/, () => import("./pages/rulebook.js")],
  [/^\/table\/(?<id>[^/]+)$/, () => import("./race/page.js")],
  [/^\/table\/(?<id>[^/]+)\/replay$/, () => import("./race/replay-page.js")],
  [/^\/workshop$/, () => import("./workshop/page.js")],
  [/^\/house-rules$/, () => import("./house-rules/page.js")],
  [/^\/score$/, () => import("./score/page.js")],
  [/^\/me$/, () => import("./player/page.js")],
  [/^\/me\/join$/, () => import("./player/join-page.js")],
  [/^\/honours$/, () => import("./player/honours-page.js")],
  [/^\/leagues$/, () => import("./leagues/list-page.js")],
  [/^\/leagues\/new$/, () => import("./leagues/new-page.js")],
  [/^\/league\/(?<id>[^/]+)$/, () => import("./leagues/page.js")],
];

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

/** @param {AbortSignal} signal */
async function buildPage(signal) {
  const path = location.pathname.replace(/(.)\/$/, "$1");
  for (const [pattern, load] of PAGES) {
    const match = pattern.exec(path);
    if (!match) continue;
    const [{ default: page }] = await Promise.all([load(), arrive()]);
    await stylesLoaded();
    signal.throwIfAborted();
    return page({ params: { ...match.groups }, query: new URLSearchParams(location.search), signal });
  }
  return failurePage(t("Off the route"), t("There is no page at this address."));
}

/** @param {boolean} takeFocus false on the first load, where the browser's own focus is right */
async function showPage(takeFocus) {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  withdrawOffer();
  setTitle("");
  markSection();
  pageShown();
  main.ariaBusy = "true";
  // Trying again reloads, since a browser remembers a module that failed to load.
  const page = await buildPage(signal).catch((error) =>
    signal.aborted ? "" : failurePage(t("A puncture"), error, () => location.reload()),
  );
  if (signal.aborted) return;
  main.replaceChildren(page);
  main.ariaBusy = null;
  if (takeFocus) main.focus({ preventScroll: true });
  const anchor = document.getElementById(location.hash.slice(1));
  if (anchor) anchor.scrollIntoView();
  else scrollTo(0, 0);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented) return;
  if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
  const withinPage = link.hash && link.pathname === location.pathname && link.search === location.search;
  if (withinPage || !PAGES.some(([pattern]) => pattern.test(link.pathname))) return;
  event.preventDefault();
  navigate(link.href);
}

drawFrame();
if (isSupported()) {
  document.addEventListener("click", followLink);
  onNavigate(() => showPage(true));
  showPage(false);
  startNotices();
} else {
  document.body.classList.add("too-old");
}
