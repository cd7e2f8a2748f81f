/** The stages in the library. */

import { fill, h } from "../lib/dom.js";
import { ago } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { libraryItems, onLibraryChange } from "../lib/library.js";
import { stagesOf } from "../pages/setup-offers.js";
import { stageList } from "../pages/setup-route.js";
import { putOnBench } from "./saving.js";
import { itemActions } from "./shelves.js";

/** @import { Draft } from "./draft.js" */
/** @import { Stage } from "./road.js" */

/** @param {Draft} draft @param {AbortSignal} signal */
export function stageShelf(draft, signal) {
  const shelf = h("div", { class: "stack" });
  const draw = () => {
    const cards = draft.games.flatMap((game) => {
      const offers = stagesOf(game);
      return libraryItems("stages", game.id).map((item) => {
        const onEdit = () => putOnBench(draft, /** @type {Stage} */ (item.data), { id: item.id });
        return h(
          "li",
          { class: "panel shelf-card" },
          h("h2", null, item.name),
          h("small", null, t("{game} · saved {ago}", { game: game.title, ago: ago(item.saved) })),
          stageList(offers.filter(({ id }) => id === item.id)),
          itemActions(draft, "stage", item, onEdit),
        );
      });
    });
    fill(
      shelf,
      cards.length
        ? h("ul", { class: "grid bare shelf" }, cards)
        : h("p", { class: "lede" }, t("Nothing here yet. Design a stage or open a route, then press Save.")),
      h("a", { href: "/me#bin" }, t("Bring back a deleted or replaced stage")),
    );
  };
  draw();
  onLibraryChange(() => shelf.isConnected && draw(), signal);
  return shelf;
}
