/** The stage's name, and what can be done with the stage as a whole. */

import { NAME_LIMIT, segmented } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t, tc } from "../lib/i18n.js";
import { editionName } from "../lib/options.js";
import { navigate } from "../lib/router.js";
import { saveDraft } from "./saving.js";
import { exportToml, raceAddress } from "./shelves.js";
import { termsForm } from "./terms.js";
import { testRide } from "./test-ride.js";
import { labelOf } from "./words.js";

/** @import { Draft } from "./draft.js" */

/**
 * @param {string} label
 * @param {() => unknown} work
 */
const action = (label, work, look = "") =>
  h("button", { type: "button", class: ["small", look], onclick: whileBusy(work) }, label);

/** @param {Draft} draft */
export function titleBar(draft) {
  const name = h("input", {
    class: "stage-name display",
    "aria-label": t("Name of the stage"),
    maxlength: NAME_LIMIT,
  });
  name.addEventListener("input", () => draft.edit({ name: name.value }, { typing: true, gesture: "name" }));
  const [game, state] = [h("span", { class: "tag blue" }), h("span", { class: "tag" })];
  /** @param {import("./draft.js").Reason} reason */
  const update = (reason) => {
    if (reason === "opened" || reason === "edited") name.value = draft.stage.name ?? "";
    name.ariaInvalid = String(draft.faults.some(({ place }) => place === "name"));
    game.textContent = `${draft.game.title} · ${editionName(draft.edition)}`;
    state.textContent = draft.isSaved ? t("In your library") : tc("not saved", "Draft");
  };
  draft.listen(update);
  update("opened");
  return h("div", { class: "bench-title" }, name, game, state);
}

/** @param {Draft} draft */
export function historyButtons(draft) {
  const undo = h("button", { type: "button", class: "small", onclick: () => draft.undo() }, t("Undo"));
  const redo = h("button", { type: "button", class: "small", onclick: () => draft.redo() }, t("Redo"));
  const update = () => {
    undo.disabled = !draft.canUndo;
    redo.disabled = !draft.canRedo;
  };
  draft.listen(update);
  update();
  return h("div", { class: "row bench-history" }, undo, redo);
}

/** @param {Draft} draft */
export function stageActions(draft) {
  const race = (/** @type {boolean} */ online) => async () => {
    const id = await saveDraft(draft, { keepBoth: true });
    if (id) navigate(raceAddress("stage", { game: draft.game.id, id }, { online, edition: draft.edition }));
  };
  return h(
    "div",
    { class: "row bench-actions" },
    action(t("Save"), () => saveDraft(draft)),
    action(t("Export"), async () => exportToml("stage", await draft.sound(), draft.edition)),
    action(t("Print"), () => offerPrint(draft)),
    action(t("Test ride"), () => testRide(draft)),
    action(t("Race online"), race(true)),
    action(t("Race it"), race(false), "primary"),
  );
}

/** A real form, so that the pages open in a tab of their own, with their own styles. @param {Draft} draft */
async function offerPrint(draft) {
  const stage = JSON.stringify(await draft.sound());
  const papers = draft.bounds.papers.map((value) => ({ value, label: labelOf(value) }));
  const paper = h("input", { type: "hidden", name: "paper", value: papers[0].value });
  const terms = termsForm(draft);
  const [options, rules] = ["options", "rules"].map((name) => h("input", { type: "hidden", name }));
  const form = h(
    "form",
    { method: "post", action: "/api/workshop/print", target: "_blank", class: "row end" },
    [paper, options, rules, h("input", { type: "hidden", name: "stage", value: stage })],
    h("button", { class: "primary" }, t("Open the pages")),
  );
  const dialog = openDialog(t("Print the stage"), [
    h("p", null, t("Pages to lay on a table, with spaces big enough for figures, and a profile card.")),
    segmented(t("Paper"), papers, paper.value, (size) => {
      paper.value = size;
    }),
    terms.element,
    form,
  ]);
  form.addEventListener("submit", () => {
    const chosen = terms.chosen();
    [options.value, rules.value] = [JSON.stringify(chosen.options), JSON.stringify(chosen.rules ?? null)];
    setTimeout(() => dialog.close());
  });
}
