/** The stage's name, and what can be done with the stage as a whole. */
import { NAME_LIMIT, segmented } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { sentence } from "../lib/format.js";
import { navigate } from "../lib/router.js";
import { toast } from "../lib/toast.js";
import { exportToml, raceAddress } from "./shelves.js";
import { testRide } from "./test-ride.js";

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
    "aria-label": "Name of the stage",
    maxlength: NAME_LIMIT,
  });
  name.addEventListener("input", () => draft.edit({ name: name.value }, { typing: true, gesture: "name" }));
  const [game, state] = [h("span", { class: "tag blue" }), h("span", { class: "tag" })];
  /** @param {import("./draft.js").Reason} reason */
  const update = (reason) => {
    if (reason === "opened" || reason === "edited") name.value = draft.stage.name ?? "";
    name.ariaInvalid = String(draft.faults.some(({ place }) => place === "name"));
    game.textContent = draft.game.title;
    state.textContent = draft.isSaved ? "In your library" : "Draft";
  };
  draft.listen(update);
  update("opened");
  return h("div", { class: "bench-title" }, name, game, state);
}

/** @param {Draft} draft */
export function historyButtons(draft) {
  const undo = h("button", { type: "button", class: "small", onclick: () => draft.undo() }, "Undo");
  const redo = h("button", { type: "button", class: "small", onclick: () => draft.redo() }, "Redo");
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
  const save = async () => {
    await draft.save();
    toast(`${draft.stage.name} is in your library.`);
  };
  const race = (/** @type {boolean} */ online) => async () =>
    navigate(raceAddress("stage", { game: draft.game.id, id: await draft.save() }, online));
  return h(
    "div",
    { class: "row bench-actions" },
    action("Save", save),
    action("Export", async () => exportToml("stage", await draft.sound())),
    action("Print", () => offerPrint(draft)),
    action("Test ride", () => testRide(draft)),
    action("Race online", race(true)),
    action("Race it", race(false), "primary"),
  );
}

/** A real form, so that the pages open in a tab of their own, with their own styles. @param {Draft} draft */
async function offerPrint(draft) {
  const stage = JSON.stringify(await draft.sound());
  const papers = draft.bounds.papers.map((value) => ({ value, label: sentence(value) }));
  const paper = h("input", { type: "hidden", name: "paper", value: papers[0].value });
  const dialog = openDialog(
    "Print the stage",
    h(
      "form",
      { class: "stack", method: "post", action: "/api/workshop/print", target: "_blank" },
      h("p", null, "Pages to lay on a table, with spaces big enough for figures, and a profile card."),
      segmented("Paper", papers, paper.value, (size) => {
        paper.value = size;
      }),
      paper,
      h("input", { type: "hidden", name: "stage", value: stage }),
      h("div", { class: "row end" }, h("button", { class: "primary" }, "Open the pages")),
    ),
  );
  dialog.addEventListener("submit", () => setTimeout(() => dialog.close()));
}
