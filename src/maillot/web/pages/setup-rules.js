/** Choosing the edition, the options and the rule set. */

import { newestEdition } from "../lib/catalogue.js";
import { h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import {
  editionField,
  fullRulesField,
  optionFields,
  optionTags,
  ruleSet,
  ruleSetField,
} from "../lib/options.js";

/** @import { Draft } from "./setup-draft.js" */

/** The controls follow each other, as "Full rules" does its options. @param {Draft} draft */
export function ruleFields(draft) {
  const element = h("div", { class: "stack" });
  /** @param {Parameters<Draft["playUnder"]>[0]} changes */
  function choose(changes) {
    draft.playUnder(changes);
    draw();
  }
  function draw() {
    const { game } = draft;
    const { options } = draft.terms();
    const chooseEdition = (/** @type {number} */ edition) => choose({ options: { edition }, rules: "" });
    refill(
      element,
      h(
        "div",
        { class: "setup-fields" },
        editionField(game, options.edition, chooseEdition, editionHelp(draft)),
        ruleSetField(game, draft.rules, (rules) => choose({ rules })),
        fullRulesField(game, options, (options) => choose({ options })),
        optionFields(game, options, (name, value) => choose({ options: { [name]: value } }), draft.riders()),
      ),
      links(draft),
    );
  }
  draw();
  return element;
}

/** @param {Draft} draft */
function editionHelp(draft) {
  const { edition } = draft.terms().options;
  const own = ruleSet(draft.game, draft.rules);
  if (own) {
    const values = { name: own.name, edition };
    return t("“{name}” is written for edition {edition}. Another edition takes its standard rules.", values);
  }
  return edition === newestEdition(draft.game)
    ? t("The newest, made for close racing: bunches, breaks and mountains that decide.")
    : t("The rules and boards exactly as they were then. The newest edition makes better races.");
}

/** @param {Draft} draft */
function links(draft) {
  const game = draft.game.id;
  const inPlay = new URLSearchParams(
    draft.rules ? { rules: draft.rules } : { edition: `${draft.terms().options.edition}` },
  );
  return h(
    "p",
    { class: "row setup-links" },
    h("a", { href: `/rules/${game}?${inPlay}`, target: "_blank" }, t("Read the rulebook")),
    h("a", { href: `/house-rules?game=${game}` }, t("Write your own house rules")),
  );
}

/** What the race is ridden under. The form is remembered, so this stands beside Start. @param {Draft} draft */
export function ruleTags(draft) {
  const own = ruleSet(draft.game, draft.rules);
  return h(
    "p",
    { class: "row setup-tags" },
    own && h("span", { class: "tag yellow" }, t("House rules: {name}", { name: own.name })),
    optionTags(draft.game, draft.terms().options),
  );
}
