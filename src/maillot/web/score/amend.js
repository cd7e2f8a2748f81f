/** Correcting the teams, the options and the rules of a game that is under way. */
import { post } from "../lib/api.js";
import { field, select } from "../lib/controls.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { fill, h, refill } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { t, tn } from "../lib/i18n.js";
import { libraryItems } from "../lib/library.js";
import { editionField, fullRulesField, optionFields } from "../lib/options.js";
import { offerUndo } from "../lib/toast.js";
import { Draft } from "../pages/setup-draft.js";
import { teamPicker } from "../pages/setup-teams.js";

/** @import { Game, Setting } from "../lib/catalogue.js" */
/** @import { Contents, ScoreBook } from "./book.js" */

const STANDARD = "standard";

/** @param {Game} game @param {Contents} contents */
function draftOf(game, { setup }) {
  const draft = new Draft(game, new URLSearchParams());
  // A book from before there were editions names none.
  draft.options = { edition: 1, ...setup.options };
  draft.teamCount = setup.teams.length;
  draft.teamSize = setup.teams[0].riders.length;
  for (const [seat, { name, riders }] of setup.teams.entries()) {
    draft.seats[seat].name = name;
    draft.seats[seat].riders.splice(0, riders.length, ...riders);
  }
  return draft;
}

/**
 * @param {Game} game
 * @param {ScoreBook} book
 * @param {() => unknown} onAmended
 */
export function offerAmendment(game, book, onAmended) {
  const draft = draftOf(game, book.contents);
  const fields = h("div", { class: "stack" });
  const refusal = h("div");
  let rules = "";

  function draw() {
    const choose = (/** @type {Record<string, Setting>} */ options) => draft.playUnder({ options });
    const sets = [
      { value: "", label: t("As they are") },
      { value: STANDARD, label: t("Standard rules") },
      ...libraryItems("rules", game.id).map(({ id, name }) => ({ value: id, label: name })),
    ];
    const chooseRules = (/** @type {string} */ id) => {
      rules = id;
      draft.playUnder({ rules: id === STANDARD ? "" : id });
    };
    const { options } = draft.terms();
    refill(
      fields,
      teamPicker(draft),
      h(
        "div",
        { class: "setup-fields" },
        !draft.rules && editionField(game, options.edition, (edition) => choose({ edition })),
        field(t("Rule set"), select(sets, rules, chooseRules, { "data-key": "rule set" })),
        fullRulesField(game, options, choose),
        optionFields(game, options, (name, value) => choose({ [name]: value }), draft.riders()),
      ),
    );
  }

  async function save() {
    const terms = draft.terms();
    const { lost, ...contents } = await post("/api/score/amend", {
      ...book.contents,
      teams: draft.teams().map(({ name, riders }) => ({ name, riders })),
      options: terms.options,
      rules: rules === STANDARD ? {} : terms.rules,
    });
    const question = tn(
      "{n} entry is for a rider, a climb or a stage that would no longer be in the race.",
      "{n} entries are for riders, climbs or stages that would no longer be in the race.",
      lost,
    );
    if (lost > 0 && !(await confirmDialog(t("Drop some entries?"), question, t("Drop them")))) return;
    const shift = contents.setup.openers - book.setup.openers;
    const { contents: before, stage } = book;
    dialog.close();
    if (!book.replace(contents, Math.max(0, stage + shift))) return;
    await onAmended();
    offerUndo(t("Every stage has been scored again."), () => book.replace(before, stage) && onAmended());
  }

  const onsubmit = whileBusy(() => save().catch((error) => fill(refusal, failureNotice(error))));
  const buttons = [
    h("button", { type: "button", onclick: () => dialog.close() }, t("Cancel")),
    h("button", { class: "primary" }, t("Save")),
  ];
  const form = h(
    "form",
    { class: "stack", onsubmit },
    fields,
    refusal,
    h("div", { class: "row end" }, buttons),
  );
  const dialog = openDialog(t("Teams and rules"), form, { wide: true });
  dialog.setAttribute("closedby", "closerequest"); // a stray tap beside it would lose the corrections
  draft.watch(draw, ["teams", "options"]);
  draw();
}
