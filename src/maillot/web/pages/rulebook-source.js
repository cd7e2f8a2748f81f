/** Which rule set a rulebook's address names: a `table`'s, saved `rules`, the editor's `draft` or an `edition`. */

import { soundDraft } from "../house-rules/draft.js";
import { get, post } from "../lib/api.js";
import { newestEdition } from "../lib/catalogue.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { editionName, ruleSet } from "../lib/options.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Rulebook } from "./rule.js" */

/**
 * The book, and a note that says whose numbers it has.
 * @param {Game} game
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<{book: Rulebook, note: import("../lib/dom.js").Child}>}
 */
export async function chosenBook(game, query, signal) {
  const table = encodeURIComponent(query.get("table") ?? "");
  if (table) {
    return {
      book: await get(`/api/tables/${table}/rulebook`, { signal }),
      note: notice(
        t("These are the numbers in play at your table."),
        `/table/${table}`,
        t("Back to the race"),
      ),
    };
  }
  const own = query.has("draft") ? soundDraft(game.id) : ruleSet(game, query.get("rules") ?? "");
  if (own) {
    const values = { name: own.name, edition: own.data.edition };
    return {
      book: await post(`/api/games/${game.id}/rulebook`, { rules: own.data }, { signal }),
      note: notice(
        t("These are the numbers of your house rules “{name}”, on edition {edition}.", values),
        `/rules/${game.id}?edition=${values.edition}`,
        t("Read the standard rules"),
      ),
    };
  }
  const edition = query.get("edition") ?? `${newestEdition(game)}`;
  const lost = t("Those house rules are not in this browser's library. These are the standard rules.");
  return {
    book: await get(`/api/games/${game.id}/rulebook?${new URLSearchParams({ edition })}`, { signal }),
    note: [query.has("rules") && h("p", { class: "notice bad" }, lost), editionLinks(game, Number(edition))],
  };
}

/**
 * @param {string} text
 * @param {string} href
 * @param {string} label
 */
const notice = (text, href, label) => h("p", { class: "notice" }, text, h("a", { href }, label));

/**
 * @param {Game} game
 * @param {number} shown
 */
function editionLinks(game, shown) {
  const links = game.editions.toReversed().map(({ number }) => {
    const link = { class: "button small", href: `/rules/${game.id}?edition=${number}` };
    return h("a", { ...link, "aria-current": number === shown ? "page" : null }, editionName(number));
  });
  return links.length > 1 && h("p", { class: "row" }, links);
}
