/** Stringing stages into a tour. */
import { post } from "../lib/api.js";
import { field, segmented, select } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { stagesOf } from "../pages/setup-offers.js";
import { signButton, textField } from "./fields.js";
import { gameChoice } from "./opening.js";
import { moved } from "./road.js";
import { saveTour } from "./shelves.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Tour } from "./shelves.js" */

/** @typedef {Tour["stages"]} Legs */

const FORMATS = [
  { value: "tour", label: "On total time" },
  { value: "classics", label: "Classics, on points" },
];

/**
 * @param {Draft} draft
 * @param {Tour} given
 * @param {() => unknown} onSaved
 * @param {string} [id] its place in the library, if it has one
 */
export function editTour({ games, bounds }, given, onSaved, id) {
  const tour = { ...given };
  /** @param {Partial<Tour>} changes */
  const change = (changes) => {
    Object.assign(tour, changes);
    draw();
  };
  const save = async () => {
    await post("/api/workshop/tour/export", { tour }); // refused if it could not be raced
    saveTour(tour, id);
    dialog.close();
    onSaved();
  };
  const form = h("form", { class: "stack", onsubmit: whileBusy(save) });
  const draw = () => {
    const game = games.find((each) => each.id === tour.game) ?? games[0];
    const setLegs = (/** @type {Legs} */ stages) => change({ stages });
    refill(
      form,
      !tour.stages.length && gameChoice(games, game, (chosen) => change({ game: chosen.id })),
      textField({ place: "name", label: "Name of the tour", value: tour.name }, (name) => {
        tour.name = name;
      }),
      segmented("Decided", FORMATS, tour.format, (format) => change({ format })),
      legList(game, tour.stages, setLegs),
      tour.stages.length < bounds.most_stages && legAdder(game, tour.stages, setLegs),
      h(
        "div",
        { class: "row end" },
        h("button", { class: "primary", disabled: !tour.stages.length }, "Save tour"),
      ),
    );
  };
  draw();
  const dialog = openDialog(id ? "Edit tour" : "New tour", form);
}

/**
 * @param {Game} game
 * @param {Legs} legs
 * @param {(legs: Legs) => unknown} onChange
 */
function legList(game, legs, onChange) {
  const rows = legs.map((leg, index) => {
    const name = typeof leg === "string" ? (game.stages.find(({ id }) => id === leg)?.name ?? leg) : leg.name;
    /** @type {(sign: string, way: string, to: number) => HTMLElement} */
    const mover = (sign, way, to) =>
      signButton(sign, `Move ${name} ${way}`, () => onChange(moved(legs, index, to)), {
        disabled: !legs[to],
      });
    return h(
      "li",
      null,
      h("span", null, `${index + 1}. ${name}`),
      mover("↑", "earlier", index - 1),
      mover("↓", "later", index + 1),
      signButton("✕", `Remove ${name}`, () => onChange(legs.toSpliced(index, 1))),
    );
  });
  return rows.length > 0 && h("ol", { class: "legs bare", "aria-label": "Stages of the tour" }, rows);
}

/**
 * A button does the adding, because a keyboard changes a select at every arrow key.
 * @param {Game} game
 * @param {Legs} legs
 * @param {(legs: Legs) => unknown} onChange
 */
function legAdder(game, legs, onChange) {
  const offers = stagesOf(game);
  const choices = offers.map(({ name, facts, own }, index) => ({
    value: String(index),
    label: `${name} (${own ? "yours, " : ""}${facts})`,
  }));
  const last = offers.findIndex(({ entry }) => JSON.stringify(entry) === JSON.stringify(legs.at(-1)));
  let next = (last + 1) % offers.length;
  const control = select(choices, String(next), (index) => {
    next = Number(index);
  });
  const onclick = () => onChange([...legs, /** @type {Legs[number]} */ (offers[next].entry)]);
  return h(
    "div",
    { class: "leg-adder" },
    field("Next stage", control),
    h("button", { type: "button", "data-key": "add", onclick }, "Add"),
  );
}
