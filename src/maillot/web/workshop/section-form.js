/** Everything that can be said of the selected section. */

import { checkbox, field, segmented, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { faultable, numberField, signButton, textField } from "./fields.js";
import { cutAfter, moved, spans } from "./road.js";
import { swatch } from "./swatch.js";
import { spaceWords, wordOf } from "./words.js";

/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft */
export function sectionForm(draft) {
  const { game, road, selected } = draft;
  const section = road[selected];
  const terrains = Object.keys(game.terrains).map((terrain) => ({
    value: terrain,
    label: [swatch(game, { terrain }), wordOf(game, terrain)],
  }));
  return h(
    "div",
    { class: "section-form", role: "group", "aria-label": t("Section {number}", { number: selected + 1 }) },
    segmented(t("Terrain"), terrains, section.terrain, (terrain) => draft.editSection({ terrain })),
    h("div", { class: "pair" }, lengthField(draft), widthField(draft)),
    flags(draft),
    h("div", { class: "pair" }, names(draft)),
    actions(draft),
  );
}

/** @param {Draft} draft */
function lengthField(draft) {
  const { selected, game, bounds } = draft;
  const length = () => draft.road[selected].length;
  const isAllowed = (/** @type {number} */ wanted) =>
    Number.isInteger(wanted) && wanted >= 1 && wanted <= bounds.most_spaces;
  // On the way to 2500 come 2, 25 and 250, none of which was meant.
  let settled = length();
  const labelled = numberField(
    { place: `road[${selected}].length`, label: spaceWords(game).length, value: settled },
    (typed = 0) => draft.editSection({ length: isAllowed(typed) ? typed : settled }, { typing: true }),
  );
  const input = /** @type {HTMLInputElement} */ (labelled.querySelector("input"));
  input.addEventListener("blur", () => {
    if (isAllowed(input.valueAsNumber)) settled = input.valueAsNumber;
    else if (input.value) {
      const values = { most: bounds.most_spaces, length: settled };
      toast(t("A length is a whole number from 1 to {most}, so it stays at {length}.", values));
    }
    input.value = String(settled);
  });
  const step = (/** @type {number} */ by) => () =>
    isAllowed(length() + by) && draft.editSection({ length: length() + by });
  const stepper = h("div", { class: "stepper" });
  input.replaceWith(stepper);
  stepper.append(signButton("−", t("Shorter"), step(-1)), input, signButton("+", t("Longer"), step(1)));
  return labelled;
}

/** @param {Draft} draft */
function widthField(draft) {
  const widths = Array.from({ length: draft.bounds.widest }, (_, index) => String(index + 1));
  const control = select(
    [
      { value: "", label: t("Usual") },
      ...widths.map((value) => ({ value, label: t("{width} abreast", { width: value }) })),
    ],
    String(draft.road[draft.selected].width ?? ""),
    (width) => draft.editSection({ width: Number(width) || undefined }),
    { "data-key": "width" },
  );
  return faultable(`road[${draft.selected}].width`, field(t("Width"), control));
}

/** Cobbles where the game has them, and a dip where one could be. @param {Draft} draft */
function flags(draft) {
  const { game, road, selected } = draft;
  const rises = (/** @type {number} */ index) => game.terrains[road[index]?.terrain] > 0;
  /** @type {(key: "cobbles" | "dip", label: string) => HTMLElement} */
  const flag = (key, label) =>
    faultable(
      `road[${selected}].${key}`,
      checkbox(label, Boolean(road[selected][key]), (on) => draft.editSection({ [key]: on })),
    );
  const between = rises(selected - 1) && !rises(selected) && rises(selected + 1);
  return [
    game.section_keys.includes("cobbles") && flag("cobbles", t("Cobbles")),
    (between || road[selected].dip) && flag("dip", t("A dip: both sides are one climb")),
  ];
}

/** A name that does not belong here is still shown while it is set, so that it can be removed. @param {Draft} draft */
function names(draft) {
  const { game, road, selected, stage } = draft;
  const section = road[selected];
  const has = (/** @type {string} */ key) => game.section_keys.includes(key);
  const offered = /** @type {const} */ ([
    ["place", t("Town or landmark"), true],
    ["summit", t("Name of the climb"), game.terrains[section.terrain] > 0],
    ["sprint", t("Sprint at its end"), has("sprint") && stage.kind !== "trial"],
    ["check", t("Time check at its end"), has("check") && stage.kind === "trial"],
  ]);
  return offered
    .filter(([key, , fits]) => fits || section[key])
    .map(([key, label]) =>
      textField({ place: `road[${selected}].${key}`, label, value: section[key] }, (name) =>
        draft.editSection({ [key]: name }, { typing: true }),
      ),
    );
}

/** @param {Draft} draft */
function actions(draft) {
  const { selected } = draft;
  const last = draft.road.length - 1;
  const moveTo = (/** @type {number} */ to) => () =>
    draft.edit({ road: moved(draft.road, selected, to) }, { selected: to });
  const split = () => {
    const { from, to } = spans(draft.road)[selected];
    draft.edit({ road: cutAfter(draft.road, Math.floor((from + to) / 2)) });
  };
  const copy = () => {
    const { place, summit, sprint, check, ...surface } = draft.road[selected];
    draft.edit({ road: draft.road.toSpliced(selected + 1, 0, surface) }, { selected: selected + 1 });
  };
  const remove = () => draft.edit({ road: draft.road.toSpliced(selected, 1) });
  return h(
    "div",
    { class: "row" },
    signButton("↑", t("Move earlier"), moveTo(selected - 1), { disabled: selected === 0 }),
    signButton("↓", t("Move later"), moveTo(selected + 1), { disabled: selected === last }),
    signButton(tc("cut in two", "Split"), t("Split section"), split),
    signButton(tc("duplicate", "Copy"), t("Copy section"), copy),
    signButton(t("Delete"), t("Delete section"), remove, { disabled: last === 0 }),
  );
}
