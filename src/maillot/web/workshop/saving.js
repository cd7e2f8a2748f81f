/** Saving the bench, and clearing it, without losing anybody's work. */
import { choiceDialog } from "../lib/dialog.js";
import { attempt } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { realOf, savedStage, saveStage, twinOf } from "./keeping.js";

/** @import { Draft, Origin } from "./draft.js" */
/** @import { Stage } from "./road.js" */

/**
 * Under a new name it may be another stage, so the designer asks; saving over a stage can be undone.
 * @param {Draft} draft
 * @param {{keepBoth?: boolean}} [how] the answer, where the question would be in the way
 * @returns {Promise<string | null>} its id in the library, or null if the player thought better of it
 */
export async function saveDraft(draft, { keepBoth = false } = {}) {
  const stage = await draft.sound();
  const { name } = stage;
  let before = savedStage(draft.id);
  if (before && draft.isSaved) return before.id;
  if (before && (draft.isOutdated || before.name !== name)) {
    const ask = draft.isOutdated ? askOfNewerWork : askOfNewName;
    const answer = keepBoth ? "both" : await ask(before.name, name);
    if (!answer) return null;
    if (answer === "both") before = undefined;
  }
  const saved = await saveStage(stage, { id: (before ?? twinOf("stages", stage))?.id, real: draft.real });
  const { id } = saved;
  draft.savedAs(saved);
  // The library keeps it as a copy if it finds newer work in its place.
  if (saved.name !== name) draft.edit({ name: saved.name });
  const replaced = before?.id === id ? before : undefined;
  const undo = async () => {
    const restored = await saveStage(/** @type {Stage} */ (replaced?.data), { id, real: realOf(replaced) });
    if (draft.id === restored.id) draft.savedAs(restored);
  };
  if (replaced) {
    const action = { label: t("Undo the save"), run: () => attempt(undo) };
    toast(t("Saved your changes to {name}.", { name }), { action });
  } else {
    toast(t("{name} is in your library.", { name }));
  }
  return id;
}

/** @type {(old: string, name: string) => Promise<string>} */
const askOfNewName = (old, name) =>
  choiceDialog(t("A new name"), t("{old} is in your library. Keep it as well as {name}?", { old, name }), {
    replace: t("Replace it"),
    both: t("Keep both"),
  });

/** @type {(name: string) => Promise<string>} */
const askOfNewerWork = (name) =>
  choiceDialog(
    t("Changed elsewhere"),
    t("{name} has been changed in another tab or on another device. Keep that as well as this?", { name }),
    { replace: t("Replace it"), both: t("Keep both") },
  );

/**
 * Puts a stage on the bench, after a question if that would push off unsaved work.
 * @param {Draft} draft
 * @param {Stage} stage
 * @param {Origin} [origin]
 */
export async function putOnBench(draft, stage, origin = {}) {
  if (draft.hasUnsavedWork) {
    const name = draft.stage.name ?? t("Unnamed");
    const answer = await choiceDialog(
      t("Unsaved changes"),
      t("{name} is on the bench, with changes that are not saved.", { name }),
      { discard: t("Discard them"), save: t("Save them first") },
    );
    if (!answer || (answer === "save" && !(await saveDraft(draft, { keepBoth: true })))) return;
  }
  // The library may have changed a moment ago, and a file that is opened twice is one stage.
  const item = savedStage(origin.id) ?? twinOf("stages", stage);
  const latest = /** @type {Stage} */ (item?.data ?? stage);
  draft.open(latest, { ...origin, id: item?.id, real: origin.real ?? realOf(item) });
}
