/** The edition, options and rule set under which a draft is test-ridden or printed. */
import { h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { editionField, optionFields, ruleSet, ruleSetField, underRuleSet } from "../lib/options.js";

/** @import { Options } from "../lib/options.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export function termsForm({ game, edition }) {
  /** @type {Options} */
  const options = { edition };
  let ruleSetId = "";
  const element = h("div", { class: "stack" });
  /** @type {(name: string, value: Options[string]) => unknown} */
  const set = (name, value) => Object.assign(options, { [name]: value });
  const draw = () =>
    refill(
      element,
      // A rule set brings its own edition.
      !ruleSetId && editionField(game, Number(options.edition), (number) => set("edition", number)),
      ruleSetField(game, ruleSetId, (id) => {
        ruleSetId = id;
        draw();
      }),
      optionFields(game, options, set),
    );
  draw();
  return {
    element: h("details", null, h("summary", null, t("Options and house rules")), element),
    chosen: () => underRuleSet(game, options, ruleSetId),
    ruleSetName: () => ruleSet(game, ruleSetId)?.name,
  };
}
