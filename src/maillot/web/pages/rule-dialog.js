/** One rule in a dialog, so that looking it up does not leave the race. */

import { get } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { ORIGINS, originTag, rulesOf, typesetter } from "./rule.js";

/** @import { Rulebook } from "./rule.js" */
/** @typedef {{id: string, game: string}} AtTable */

/** @type {Map<string, Rulebook>} */
const rulebooks = new Map();

/** @type {(table: AtTable, ruleId: string) => string} */
const address = (table, ruleId) => `/rules/${table.game}?table=${table.id}#${ruleId}`;

/**
 * @param {AtTable} table
 * @param {string} ruleId
 */
function showRule(table, ruleId) {
  return attempt(async () => {
    const book = rulebooks.get(table.id) ?? (await get(`/api/tables/${table.id}/rulebook`));
    rulebooks.set(table.id, book);
    const rule = rulesOf(book).find(({ id }) => id === ruleId);
    if (!rule) throw new Error(t("The rulebook has no rule {id}.", { id: ruleId }));
    const prose = typesetter(book, (id) => ruleLink(table, id, id));
    openDialog(`${rule.id} · ${rule.title}`, [
      prose(rule.html),
      h("p", null, originTag(rule.origin), " ", h("small", null, ORIGINS[rule.origin].about)),
      h("p", null, h("a", { href: address(table, ruleId), target: "_blank" }, t("Open the whole rulebook"))),
    ]);
  });
}

/**
 * A link to the rulebook which, on a plain click, shows just that rule.
 * @param {AtTable} table
 * @param {string} ruleId
 * @param {import("../lib/dom.js").Child} [label]
 */
export function ruleLink(table, ruleId, label) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    showRule(table, ruleId);
  };
  const name = label ? null : t("Rule {id}", { id: ruleId });
  return h(
    "a",
    { class: "rule-link", href: address(table, ruleId), "aria-label": name, onclick },
    label ?? ruleId,
  );
}
