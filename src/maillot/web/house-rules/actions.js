/** What can be done with a rule set: save it, play it, compare it, and move it in and out as a file. */
import { field, NAME_LIMIT } from "../lib/controls.js";
import { confirmDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { attempt, whileBusy } from "../lib/failure.js";
import { download, filesButton, fileName } from "../lib/files.js";
import { ago } from "../lib/format.js";
import { libraryItems, removeFromLibrary, saveToLibrary } from "../lib/library.js";
import { navigate } from "../lib/router.js";
import { toast } from "../lib/toast.js";
import { openComparison } from "./comparison.js";

/** @import { Item } from "../lib/library.js" */
/** @import { Verdict } from "./editor.js" */

const UNNAMED = "Our house rules";

/**
 * @param {import("../lib/catalogue.js").Game} game
 * @param {import("./editor.js").RuleEditor} editor
 */
export function ruleActions(game, editor) {
  const name = h("input", { type: "text", maxlength: NAME_LIMIT, placeholder: UNNAMED });
  name.addEventListener("input", () => {
    editor.draft.name = name.value;
    editor.keep();
  });
  const title = () => editor.draft.name.trim().slice(0, NAME_LIMIT) || UNNAMED;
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

  /** @param {Verdict} verdict */
  function store({ changes }) {
    const item = saveToLibrary("rules", { id: editor.draft.id, game: game.id, name: title(), data: changes });
    editor.draft.id = item.id;
    editor.keep();
    draw();
    return item;
  }

  /** Starts on other rules, asking first if that would lose work. @param {() => Promise<unknown>} open */
  async function replace(open) {
    const saved = libraryItems("rules", game.id).find((item) => item.id === editor.draft.id);
    const changes = (await editor.check())?.changes;
    const isKept = JSON.stringify(changes) === JSON.stringify(saved?.data ?? { game: game.id });
    if (
      !isKept &&
      !(await confirmDialog("Drop your changes?", `“${title()}” has unsaved changes.`, "Drop them"))
    )
      return;
    await open();
    draw();
  }

  /** @param {Item} item */
  function shelved(item) {
    const remove = async () => {
      if (!(await confirmDialog("Delete these rules?", `“${item.name}” will leave your library.`, "Delete")))
        return;
      removeFromLibrary("rules", item.id);
      draw();
    };
    return h(
      "li",
      { class: "row" },
      h("span", null, item.name, " ", h("small", null, ago(item.saved))),
      button("Open", () => replace(() => editor.open(item)), {
        class: "small",
        "aria-label": `Open ${item.name}`,
      }),
      button("Delete", remove, { class: "small danger", "aria-label": `Delete ${item.name}` }),
    );
  }

  function draw() {
    name.value = editor.draft.name;
    const items = libraryItems("rules", game.id);
    const list = h("ul", { class: "bare stack rule-shelf" }, items.map(shelved));
    fill(
      shelf,
      items.length > 0 && h("section", { class: "stack" }, h("h2", { class: "ruled" }, "Your library"), list),
    );
  }

  draw();
  const play = whenSound((verdict) => navigate(`/new?game=${game.id}&rules=${store(verdict).id}`));
  const saveIt = whenSound((verdict) => toast(`“${store(verdict).name}” is in your library.`));
  const simulate = whenSound(({ changes }) => openComparison(game, changes));
  const exportIt = whenSound(({ text }) => download(fileName(title(), "toml"), text));
  const importIt = filesButton("Import", ([file]) =>
    attempt(() => replace(() => editor.import(file))),
  );
  importIt.classList.add("small");
  return {
    name: field("Name", name),
    main: h(
      "div",
      { class: "row rule-actions" },
      button("Play", play, { class: "primary" }),
      button("Simulate", simulate),
      button("Save", saveIt),
    ),
    files: h(
      "div",
      { class: "row" },
      importIt,
      button("Export", exportIt, { class: "small" }),
      button("Start afresh", () => replace(() => editor.open()), { class: "small" }),
    ),
    shelf,
  };
}
