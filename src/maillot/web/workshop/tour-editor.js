/** Stringing stages into a tour. */
import { post } from "../lib/api.js";
import { field, segmented, select } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { stagesOf } from "../pages/setup-offers.js";
import { signButton, textField } from "./fields.js";
import { isSame, saveTour } from "./keeping.js";
import { gameChoice } from "./opening.js";
import { moved } from "./road.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Leg, Tour } from "./keeping.js" */

const FORMATS = [
  { value: "tour", label: t("On total time") },
  { value: "classics", label: t("Classics, on points") },
];

/**
 * @param {Draft} draft
 * @param {Omit<Tour, "stages">} given
 * @param {Leg[]} givenLegs
 * @param {import("../lib/library.js").Item} [item] its place in the library, if it has one
 */
export function editTour({ games, bounds }, given, givenLegs, item) {
  const tour = { ...given };
  let legs = givenLegs;
  /** @type {HTMLDialogElement} */
  let dialog;
  /** @type {(changes: Partial<Tour>, newLegs?: Leg[]) => void} */
  const change = (changes, newLegs = legs) => {
    Object.assign(tour, changes);
    legs = newLegs;
    draw();
  };
  const save = async () => {
    const stages = legs.map(({ entry }) => entry);
    await post("/api/workshop/tour/export", { tour: { ...tour, stages } }); // refused if it could not be raced
    await saveTour(tour, legs, item);
    dialog.close("saved");
  };
  const form = h("form", { class: "stack", onsubmit: whileBusy(save) });
  const draw = () => {
    const game = games.find((each) => each.id === tour.game) ?? games[0];
    const setLegs = (/** @type {Leg[]} */ newLegs) => change({}, newLegs);
    refill(
      form,
      !legs.length && gameChoice(games, game, (chosen) => change({ game: chosen.id })),
      textField({ place: "name", label: t("Name of the tour"), value: tour.name }, (name) => {
        tour.name = name;
      }),
      // Translators: how the tour is decided: on total time, or on points.
      segmented(t("Decided"), FORMATS, tour.format, (format) => change({ format })),
      legList(game, legs, setLegs),
      legs.length < bounds.most_stages && legAdder(game, legs, setLegs),
      h(
        "div",
        { class: "row end" },
        h("button", { class: "primary", disabled: !legs.length }, t("Save tour")),
      ),
    );
  };
  const open = () => {
    dialog = openDialog(item ? t("Edit tour") : t("New tour"), form);
    dialog.setAttribute("closedby", "closerequest"); // a click beside it is mostly a slip
    dialog.addEventListener("close", () => {
      if (dialog.returnValue === "saved" || isSame([tour, legs], [given, givenLegs])) return;
      toast(t("Your changes to the tour are not saved."), { action: { label: t("Go back"), run: open } });
    });
  };
  draw();
  open();
}

/**
 * @param {Game} game
 * @param {Leg[]} legs
 * @param {(legs: Leg[]) => unknown} onChange
 */
function legList(game, legs, onChange) {
  const rows = legs.map(({ entry }, index) => {
    const name =
      typeof entry === "string" ? (game.stages.find(({ id }) => id === entry)?.name ?? entry) : entry.name;
    /** @type {(sign: string, label: string, to: number) => HTMLElement} */
    const mover = (sign, label, to) =>
      signButton(sign, label, () => onChange(moved(legs, index, to)), { disabled: !legs[to] });
    return h(
      "li",
      null,
      h("span", null, `${index + 1}. ${name}`),
      mover("↑", t("Move {name} earlier", { name }), index - 1),
      mover("↓", t("Move {name} later", { name }), index + 1),
      signButton("✕", t("Remove {name}", { name }), () => onChange(legs.toSpliced(index, 1))),
    );
  });
  return rows.length > 0 && h("ol", { class: "legs bare", "aria-label": t("Stages of the tour") }, rows);
}

/**
 * A button does the adding, because a keyboard changes a select at every arrow key.
 * @param {Game} game
 * @param {Leg[]} legs
 * @param {(legs: Leg[]) => unknown} onChange
 */
function legAdder(game, legs, onChange) {
  const offers = stagesOf(game);
  const choices = offers.map(({ name, facts, own }, index) => ({
    value: String(index),
    label: own ? t("{name} (yours, {facts})", { name, facts }) : `${name} (${facts})`,
  }));
  const last = legs.at(-1);
  let next = (offers.findIndex(({ id }) => id === (last?.link ?? last?.entry)) + 1) % offers.length;
  const control = select(choices, String(next), (index) => {
    next = Number(index);
  });
  const onclick = () => {
    const { id, own, entry } = offers[next];
    onChange([...legs, { entry: /** @type {Leg["entry"]} */ (entry), link: own ? id : undefined }]);
  };
  return h(
    "div",
    { class: "leg-adder" },
    field(t("Next stage"), control),
    h("button", { type: "button", "data-key": "add", onclick }, t("Add")),
  );
}
