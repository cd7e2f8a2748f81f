/** What is said of the stage as a whole. */

import { field, select } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { editionField } from "../lib/options.js";
import { faultable, numberField, showFaults, textField } from "./fields.js";
import { labelOf, wordOf } from "./words.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export function stageForm(draft) {
  const form = h("div", { class: "stack" });
  const draw = () => refill(form, fields(draft));
  draft.listen((reason) => {
    if (reason === "opened" || reason === "edited") draw();
    showFaults(form, draft.faults);
  });
  draw();
  return form;
}

/** @param {Draft} draft */
function fields(draft) {
  const { game, bounds } = draft;
  /** @param {string} key */
  const of = (key) => ({
    place: key,
    value: draft.stage[key],
    ...(bounds.settings[key] ?? { label: labelOf(key) }),
  });
  const typed = (/** @type {string} */ key) => (/** @type {unknown} */ value) =>
    draft.edit({ [key]: value }, { typing: true, gesture: key });
  /** @type {(key: string, words: string[]) => HTMLElement} */
  const choice = (key, words) => {
    const choices = [
      { value: "", label: t("From the road") },
      ...words.map((value) => ({ value, label: key === "kind" ? wordOf(game, value) : labelOf(value) })),
    ];
    const chosen = String(draft.stage[key] ?? "");
    const control = select(choices, chosen, (word) => draft.edit({ [key]: word }), { "data-key": key });
    return faultable(key, field(labelOf(key), control));
  };
  return [
    textField({ ...of("about"), limit: bounds.about_length }, typed("about")),
    h(
      "div",
      { class: "pair" },
      textField(of("start"), typed("start")),
      textField(of("finish"), typed("finish")),
    ),
    h("div", { class: "pair" }, choice("kind", game.kinds), choice("landscape", bounds.landscapes)),
    game.stage_keys.map((key) => numberField(of(key), typed(key))),
    editionField(
      game,
      draft.edition,
      (edition) => Object.assign(draft, { edition }),
      t("Whose rules the figures, the test ride and the print follow. The stage itself races in any."),
    ),
  ];
}
