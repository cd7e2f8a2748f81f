/** The tours in the library. */
import { fill, h } from "../lib/dom.js";
import { plural } from "../lib/format.js";
import { libraryItems } from "../lib/library.js";
import { stagesOf, toursOf } from "../pages/setup-offers.js";
import { stageList } from "../pages/setup-route.js";
import { itemActions } from "./shelves.js";
import { editTour } from "./tour-editor.js";

/** @import { Draft } from "./draft.js" */
/** @import { Tour } from "./shelves.js" */

/** @param {Draft} draft */
export function tourShelf(draft) {
  const cards = h("ul", { class: "grid bare shelf" });
  const draw = () => {
    const shown = draft.games.flatMap((game) => {
      const offers = toursOf(game, stagesOf(game));
      return libraryItems("tours", game.id).map((item) => {
        const tour = /** @type {Tour} */ (item.data);
        const size = plural(tour.stages.length, tour.format === "classics" ? "classic" : "stage");
        return h(
          "li",
          { class: "panel shelf-card" },
          h("h2", null, item.name),
          h("small", null, `${game.title} · ${size}`),
          stageList(offers.find(({ id }) => id === item.id)?.stages ?? []),
          itemActions("tour", item, { onEdit: () => editTour(draft, tour, draw, item.id), onChange: draw }),
        );
      });
    });
    fill(cards, shown);
  };
  const begin = () =>
    editTour(draft, { game: draft.game.id, name: "My tour", format: "tour", stages: [] }, draw);
  draw();
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "row spread" },
      h("p", { class: "lede" }, "String your own stages and the built-in ones into a tour."),
      h("button", { type: "button", class: "primary", onclick: begin }, "New tour"),
    ),
    cards,
  );
}
