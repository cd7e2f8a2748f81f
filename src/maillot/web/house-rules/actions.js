/** What can be done with a rule set: save it, play it, compare it, and move it in and out as a file. */

import { field, NAME_LIMIT } from "../lib/controls.js";
import { confirmDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { attempt, whileBusy } from "../lib/failure.js";
import { download, fileName, filesButton } from "../lib/files.js";
import { ago } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { libraryItems, removeFromLibrary } from "../lib/library.js";
import { editionName } from "../lib/options.js";
import { navigate } from "../lib/router.js";
import { toast } from "../lib/toast.js";
import { openComparison } from "./comparison.js";
import { sectionsOf, titleOf } from "./draft.js";
import { isSame } from "./form.js";
import { originalOf, saveDraft, saveInPassing } from "./saving.js";

/** @import { Item } from "../lib/library.js" */
/** @import { Verdict } from "./editor.js" */

/**
 * @param {import("../lib/catalogue.js").Game} game
 * @param {import("./editor.js").RuleEditor} editor
 */
export function ruleActions(game, editor) {
  const name = h("input", { type: "text", maxlength: NAME_LIMIT, placeholder: t("Our house rules") });
  name.addEventListener("input", () => {
    editor.draft.name = name.value;
    editor.keep();
  });
  const title = () => titleOf(editor.draft);
  const shelf = h("div");

  /** @param {string} label @param {() => unknown} work @param {import("../lib/dom.js").Attributes} [more] */
  const button = (label, work, more) =>
    h("button", { type: "button", ...more, onclick: whileBusy(work) }, label);

  /** Work that needs rules without a fault. @param {(verdict: Verdict) => unknown} work */
  const whenSound = (work) => async () => {
    const verdict = await editor.check();
    if (verdict) await work(verdict);
    else editor.status.scrollIntoView({ block: "center" });
  };

  function saved() {
    editor.keep();
    draw();
  }

  /** @param {Verdict} verdict */
  async function play({ changes }) {
    const item = await saveInPassing(game.id, editor.draft, changes);
    saved();
    if (item) navigate(`/new?game=${game.id}&rules=${item.id}`);
  }

  /** @param {Verdict} verdict */
  async function saveIt({ changes }) {
    const { name } = await saveDraft(game.id, editor.draft, changes);
    saved();
    toast(t("“{name}” is in your library.", { name }));
  }

  /** Starts on other rules, asking first if that would lose work. @param {() => Promise<unknown>} open */
  async function replace(open) {
    const changes = (await editor.check())?.changes;
    const original = originalOf(game.id, editor.draft);
    const isKept = changes && (sectionsOf(changes).length === 0 || isSame(changes, original?.data));
    const question = t("“{name}” has unsaved changes.", { name: title() });
    if (!isKept && !(await confirmDialog(t("Drop your changes?"), question, t("Drop them")))) return;
    await open();
    draw();
  }

  /** @param {Item} item */
  function shelved(item) {
    const remove = async () => {
      const question = t("“{name}” will leave your library.", { name: item.name });
      if (!(await confirmDialog(t("Delete these rules?"), question, t("Delete")))) return;
      await removeFromLibrary("rules", item.id);
      draw();
    };
    return h(
      "li",
      { class: "row" },
      h(
        "span",
        null,
        item.name,
        h("small", null, `${editionName(Number(item.data.edition))} · ${ago(item.saved)}`),
      ),
      button(t("Open"), () => replace(() => editor.open(item)), {
        class: "small",
        "aria-label": t("Open {name}", { name: item.name }),
      }),
      button(t("Delete"), remove, {
        class: "small danger",
        "aria-label": t("Delete {name}", { name: item.name }),
      }),
    );
  }

  function draw() {
    name.value = editor.draft.name;
    const items = libraryItems("rules", game.id);
    const list = h("ul", { class: "bare stack rule-shelf" }, items.map(shelved));
    fill(
      shelf,
      items.length > 0 &&
        h("section", { class: "stack" }, h("h2", { class: "ruled" }, t("Your library")), list),
    );
  }

  draw();
  const simulate = whenSound(({ changes }) => openComparison(game, changes));
  const exportIt = whenSound(({ text }) => download(fileName(title(), "toml"), text));
  const importIt = filesButton(t("Import"), ([file]) => attempt(() => replace(() => editor.import(file))));
  importIt.classList.add("small");
  return {
    name: field(t("Name"), name),
    main: h(
      "div",
      { class: "row rule-actions" },
      button(t("Play"), whenSound(play), { class: "primary" }),
      button(t("Simulate"), simulate),
      button(t("Save"), whenSound(saveIt)),
    ),
    files: h(
      "div",
      { class: "row" },
      importIt,
      button(t("Export"), exportIt, { class: "small" }),
      button(t("Start afresh"), () => replace(() => editor.open()), { class: "small" }),
    ),
    shelf,
  };
}
