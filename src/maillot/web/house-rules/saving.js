/** Puts the rule set in hand into the library, without losing the one that it was opened from. */

import { NAME_LIMIT } from "../lib/controls.js";
import { choiceDialog } from "../lib/dialog.js";
import { t } from "../lib/i18n.js";
import { libraryItems, saveToLibrary } from "../lib/library.js";
import { titleOf } from "./draft.js";
import { isSame } from "./form.js";

/** @import { Draft } from "./draft.js" */
/** @import { Table } from "./inputs.js" */

/**
 * The saved rule set that a draft stands for. Under another name, the draft is another rule set.
 * @param {string} game
 * @param {Draft} draft
 */
export function originalOf(game, draft) {
  return libraryItems("rules", game).find(({ id, name }) => id === draft.id && name === titleOf(draft));
}

/**
 * @param {string} game
 * @param {Draft} draft
 * @param {Table} changes
 */
export async function saveDraft(game, draft, changes) {
  const original = originalOf(game, draft);
  const name = original?.name ?? freeName(game, titleOf(draft));
  const place = original && { id: original.id, revision: draft.revision };
  const item = await saveToLibrary("rules", { ...place, game, name, data: changes });
  Object.assign(draft, { id: item.id, revision: item.revision, name: item.name });
  return item;
}

/**
 * Like `saveDraft`, for a player who did not ask to save, and so is asked before anything is replaced.
 * @param {string} game
 * @param {Draft} draft
 * @param {Table} changes
 */
export async function saveInPassing(game, draft, changes) {
  const original = originalOf(game, draft);
  if (!original) return saveDraft(game, draft, changes);
  if (isSame(original.data, changes)) return original;
  const answer = await choiceDialog(
    t("Replace the saved rules?"),
    t("You have changed “{name}” since it was saved.", { name: original.name }),
    { replace: t("Replace them"), both: t("Keep both") },
  );
  if (answer === "both") delete draft.id;
  return answer ? saveDraft(game, draft, changes) : null;
}

/**
 * @param {string} game
 * @param {string} wanted
 */
function freeName(game, wanted) {
  const taken = libraryItems("rules", game).map(({ name }) => name);
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy += 1) {
    name = `${wanted.slice(0, NAME_LIMIT - ` (${copy})`.length)} (${copy})`;
  }
  return name;
}
