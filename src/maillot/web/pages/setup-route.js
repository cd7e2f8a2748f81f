/** Choosing a tour, one stage or some classics. */

import { StageProfile } from "../board/stage-profile.js";
import { segmented } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Draft } from "./setup-draft.js" */
/** @import { StageOffer } from "./setup-offers.js" */

const FORMATS = [
  {
    value: "tour",
    label: t("A tour"),
    help: t("Stage after stage. The lowest total time wins."),
    cards: tourCards,
  },
  { value: "stage", label: t("One stage"), help: t("First over the line wins."), cards: stageCards },
  {
    value: "classics",
    label: t("Classics"),
    help: t("Tick as many one-day races as you like. Each stands alone, and points decide the series."),
    cards: classicCards,
  },
];

/** @param {Draft} draft */
export function routePicker(draft) {
  const [{ help, cards }] = FORMATS.filter(({ value }) => value === draft.format);
  return [
    segmented(
      t("What do you ride?"),
      FORMATS,
      draft.format,
      (format) => draft.set({ format }, "format"),
      help,
    ),
    h("div", { class: ["setup-cards", draft.format !== "tour" && "many"] }, cards(draft)),
  ];
}

/** @param {Draft} draft */
function tourCards(draft) {
  return draft.tours.map(({ id, name, about, stages, own }) =>
    pickCard(
      { type: "radio", name: "tour", key: id, title: name, checked: id === draft.tour },
      [facts(tn("{n} stage", "{n} stages", stages.length), own), h("small", null, about)],
      () => draft.set({ tour: id }, "route"),
    ),
  );
}

/** @param {Draft} draft */
function stageCards(draft) {
  return chosenFirst(draft.stages, [draft.stage]).map((stage) =>
    stageCard("radio", stage, stage.id === draft.stage, () => draft.set({ stage: stage.id }, "route")),
  );
}

/** @param {Draft} draft */
function classicCards(draft) {
  const ticked = (/** @type {StageOffer} */ stage) => draft.classics.includes(stage.id);
  return chosenFirst(draft.stages, draft.classics).map((stage) =>
    stageCard("checkbox", stage, ticked(stage), () => {
      const others = draft.classics.filter((id) => id !== stage.id);
      draft.set({ classics: ticked(stage) ? others : [...others, stage.id] }, "route");
    }),
  );
}

/**
 * @param {StageOffer[]} stages
 * @param {string[]} chosen
 */
function chosenFirst(stages, chosen) {
  const rank = (/** @type {StageOffer} */ { id }) =>
    chosen.includes(id) ? chosen.indexOf(id) : chosen.length;
  return stages.toSorted((one, other) => rank(one) - rank(other));
}

/**
 * @param {"radio" | "checkbox"} type
 * @param {StageOffer} stage
 * @param {boolean} checked
 * @param {() => unknown} onChange
 */
function stageCard(type, stage, checked, onChange) {
  const input = { type, name: "stage", key: stage.id, title: stage.name, checked };
  return pickCard(input, [facts(stage.facts, stage.own), profile(stage)], onChange);
}

/**
 * A radio button or a checkbox as big as a card.
 * @param {{type: "radio" | "checkbox", name: string, key: string, title: string, checked: boolean}} input
 * @param {Child[]} body
 * @param {() => unknown} onchange
 */
export function pickCard({ key, title, ...input }, body, onchange) {
  return h(
    "label",
    { class: "setup-card" },
    h(
      "span",
      { class: "check" },
      h("input", { ...input, "data-key": `${input.name}:${key}`, onchange }),
      h("span", { class: "display" }, title),
    ),
    ...body,
  );
}

/**
 * @param {string} text
 * @param {boolean} [own]
 */
function facts(text, own) {
  return h("small", null, own && [h("span", { class: "tag blue" }, t("Yours")), " "], text);
}

/** @param {StageOffer} stage */
function profile({ outline }) {
  if (!outline) return null;
  const element = new StageProfile();
  element.toggleAttribute("compact", true);
  element.ariaHidden = "true";
  element.course = outline;
  return element;
}

/** The chosen stages in the order in which they are ridden. @param {StageOffer[]} stages */
export function stageList(stages) {
  const alone = stages.length === 1;
  return h(
    "ol",
    { class: ["setup-stages bare", alone && "alone"], tabindex: 0, "aria-label": t("Stages") },
    stages.map((stage) =>
      h(
        "li",
        null,
        h("div", null, !alone && h("b", null, stage.name), h("small", null, stage.facts)),
        profile(stage),
        alone && stage.about && h("p", null, stage.about),
      ),
    ),
  );
}
