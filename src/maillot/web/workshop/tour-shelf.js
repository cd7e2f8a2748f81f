/** The tours in the library. */
import { fill, h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t, tc, tn } from "../lib/i18n.js";
import { libraryItems, onLibraryChange } from "../lib/library.js";
import { stagesOf, toursOf } from "../pages/setup-offers.js";
import { stageList } from "../pages/setup-route.js";
import { legsOf, savedTour, stageBehind } from "./keeping.js";
import { putOnBench } from "./saving.js";
import { itemActions } from "./shelves.js";
import { editTour } from "./tour-editor.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Item } from "../lib/library.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Tour } from "./keeping.js" */
/** @import { Stage } from "./road.js" */

/** @param {Draft} draft @param {AbortSignal} signal */
export function tourShelf(draft, signal) {
  const cards = h("ul", { class: "grid bare shelf tours" });
  const draw = () =>
    fill(
      cards,
      draft.games.map((game) => libraryItems("tours", game.id).map((item) => card(draft, game, item))),
    );
  const begin = () => editTour(draft, { game: draft.game.id, name: t("My tour"), format: "tour" }, []);
  draw();
  onLibraryChange(() => cards.isConnected && draw(), signal);
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "row spread" },
      h("p", { class: "lede" }, t("String stages into a tour, or open the route files of a whole race.")),
      h("button", { type: "button", class: "primary", onclick: begin }, t("New tour")),
    ),
    cards,
  );
}

/**
 * @param {Draft} draft
 * @param {Game} game
 * @param {Item} item
 */
function card(draft, game, item) {
  const tour = /** @type {Tour} */ (item.data);
  const count = tour.stages.length;
  const size =
    tour.format === "classics"
      ? tn("{n} classic", "{n} classics", count)
      : tn("{n} stage", "{n} stages", count);
  const list = stageList(toursOf(game, stagesOf(game)).find(({ id }) => id === item.id)?.stages ?? []);
  for (const [index, entry] of tour.stages.entries()) {
    if (typeof entry === "string") continue;
    const open = async () => {
      const { id, data } = await stageBehind(latest(), index);
      await putOnBench(draft, /** @type {Stage} */ (data), { id });
    };
    const label = t("Open {name} in the designer", { name: entry.name });
    const attributes = { type: "button", class: "small", "aria-label": label, onclick: whileBusy(open) };
    list.children[index]?.append(h("button", attributes, tc("a stage in the designer", "Open")));
  }
  const latest = () => savedTour(item.id) ?? item;
  const onEdit = () => editTour(draft, /** @type {Tour} */ (latest().data), legsOf(latest()), latest());
  return h(
    "li",
    { class: "panel shelf-card" },
    h("h2", null, item.name),
    h("small", null, `${game.title} · ${size}`),
    list,
    itemActions(draft, "tour", item, onEdit),
  );
}
