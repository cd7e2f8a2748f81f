/** The address bar and the tab title. */

/**
 * @typedef {object} Visit
 * @property {Record<string, string>} params the named parts of the path
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal aborted when the player leaves the page
 */

/** @typedef {(visit: Visit) => HTMLElement | Promise<HTMLElement>} Page */

const address = () => location.pathname + location.search;
let shown = address();
let showPage = () => {};

/** @param {() => void} listener called whenever another page is due */
export function onNavigate(listener) {
  showPage = () => {
    shown = address();
    listener();
  };
  // A jump to an anchor also pops state, but stays on the page.
  addEventListener("popstate", () => address() !== shown && showPage());
}

/** Goes to another page of the app. @param {string} url */
export function navigate(url) {
  history.pushState(null, "", url);
  showPage();
}

/** Changes the address while the page stays as it is. @param {string} url */
export function replaceAddress(url) {
  history.replaceState(null, "", url);
  shown = address();
}

let [pageTitle, alert] = ["", ""];

/** @param {string} title */
export function setTitle(title) {
  pageTitle = title;
  document.title = [alert ? `● ${alert}` : title, "Maillot"].filter(Boolean).join(" · ");
}

/** News that takes the title's place, for a tab in the background. @param {string} news "" ends it */
export function setAlert(news) {
  alert = news;
  setTitle(pageTitle);
}
