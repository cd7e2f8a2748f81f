/** What surrounds every page: the masthead's menus, and the word to a browser that is too old. */
import { select } from "./controls.js";
import { h } from "./dom.js";
import { attempt } from "./failure.js";
import { chooseLanguage, language, languages, t, translatePage } from "./i18n.js";
import { changePlayer, onPlayerChange, player } from "./player.js";

const menu = /** @type {HTMLElement} */ (document.querySelector(".masthead-menu"));

export function drawFrame() {
  translatePage();
  menu.addEventListener("click", () => {
    menu.ariaExpanded = String(menu.ariaExpanded !== "true");
  });
  document.getElementById("site-nav")?.append(playerLink());
  const choices = Object.entries(languages).map(([value, label]) => ({ value, label }));
  if (choices.length < 2) return;
  const list = select(choices, language, switchLanguage, { "aria-label": t("Language") });
  for (const option of list.options) option.lang = option.value;
  document.getElementById("site-nav")?.append(list);
}

function playerLink() {
  const name = h("span", { class: "masthead-player" }, t("You"));
  onPlayerChange(() => {
    name.textContent = player().name || t("You");
  });
  return h("a", { href: "/me" }, name);
}

/** The choice follows the player to their other devices. @param {string} code */
const switchLanguage = (code) =>
  attempt(async () => {
    await changePlayer({ language: code });
    chooseLanguage(code);
  });

export function markSection() {
  menu.ariaExpanded = "false";
  const path = location.pathname.replace("/league/", "/leagues/").replace("/honours", "/me");
  for (const link of document.querySelectorAll("#site-nav a")) {
    link.ariaCurrent = path.startsWith(link.getAttribute("href") ?? "") ? "page" : null;
  }
}

/** Whether the browser has the two newest features that the client uses. docs/browsers.md has the versions. */
export const isSupported = () => "any" in AbortSignal && CSS.supports("color", "light-dark(red, red)");
