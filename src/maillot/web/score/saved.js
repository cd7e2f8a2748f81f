/** The player's score sheets, and whether the open one is safe. */
import { h, loadStyles, refill } from "../lib/dom.js";
import { attempt, whileBusy } from "../lib/failure.js";
import { ago } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { offerUndo } from "../lib/toast.js";
import { listSheets, removeSheet } from "./store.js";
import { failureOf, isFragile, isUnsent, sheetNews } from "./sync.js";

/** @import { Listed } from "./store.js" */

loadStyles(import.meta.resolve("../player/player.css"));

const SHOWN_AT_FIRST = 5;

/**
 * A section that is hidden while there are no sheets.
 * @param {import("../lib/catalogue.js").Game[]} games
 * @param {(id: string) => unknown} onOpen
 */
export async function savedSheets(games, onOpen) {
  const section = h("section", { class: "stack" });
  let shown = SHOWN_AT_FIRST;

  async function refresh() {
    const sheets = await listSheets();
    const showAll = whileBusy(() => {
      shown = sheets.length;
      return refresh();
    });
    section.hidden = sheets.length === 0;
    refill(
      section,
      h("h2", { class: "ruled" }, t("Your score sheets")),
      h("ul", { class: "player-list bare" }, sheets.slice(0, shown).map(row)),
      sheets.length > shown &&
        h("p", null, h("button", { type: "button", onclick: showAll }, t("Show more"))),
    );
  }

  /** @param {Listed} sheet */
  function row({ id, game, name, revision, saved }) {
    const remove = whileBusy(async () => {
      const undo = await removeSheet(id, revision).finally(refresh);
      offerUndo(t("Deleted “{name}”.", { name }), () => attempt(() => undo().then(refresh)));
    });
    const facts = [
      games.find((each) => each.id === game)?.title,
      saved ? ago(saved) : t("only on this device"),
    ];
    const opening = { "aria-label": t("Open {name}", { name }), onclick: whileBusy(() => onOpen(id)) };
    const deleting = { "aria-label": t("Delete {name}", { name }), onclick: remove };
    return h(
      "li",
      null,
      h("div", null, h("strong", null, name), h("small", null, facts.filter(Boolean).join(" · "))),
      // Translators: a button that opens a score sheet.
      h("button", { type: "button", class: "small", ...opening }, t("Open")),
      h("button", { type: "button", class: "small danger", ...deleting }, t("Delete")),
    );
  }

  await refresh();
  return section;
}

/**
 * Says "Saved" only once the server has acknowledged every entry.
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function saveState(id, signal) {
  const element = h("p", { class: "score-saved" });
  const draw = () => {
    const { words, tone } = stateOf(id);
    element.textContent = words;
    element.dataset.tone = tone;
  };
  sheetNews.addEventListener("news", draw, { signal });
  draw();
  return element;
}

/** @param {string} id */
function stateOf(id) {
  const failure = failureOf(id);
  if (!isUnsent(id)) return { tone: "good", words: t("Saved") };
  if (!failure) return { tone: "plain", words: t("Saving…") };
  if (isFragile(id)) {
    return {
      tone: "bad",
      words: t("Not saved, and this browser's storage is full or off. Keep this page open."),
    };
  }
  return Reflect.get(failure, "status") === 0
    ? { tone: "plain", words: t("Offline: kept on this device") }
    : { tone: "bad", words: t("Kept on this device only. {cause}", { cause: failure.message }) };
}
