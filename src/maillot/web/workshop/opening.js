/** The ways onto the bench: an empty road, a built-in stage, a stage file, or a real road. */
import { get, post } from "../lib/api.js";
import { field, segmented, select } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { toast } from "../lib/toast.js";
import { stagesOf } from "../pages/setup-offers.js";
import { freshStage } from "./draft.js";
import { saveTour } from "./shelves.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Draft, RealRoad } from "./draft.js" */
/** @import { Stage } from "./road.js" */
/** @import { Tour } from "./shelves.js" */

/**
 * @param {Game[]} games
 * @param {Game} chosen
 * @param {(game: Game) => unknown} onChoose
 */
export function gameChoice(games, chosen, onChoose) {
  const choices = games.map(({ title }, index) => ({ value: String(index), label: title }));
  return segmented("Game", choices, String(games.indexOf(chosen)), (index) => onChoose(games[Number(index)]));
}

/** @param {Draft} draft */
export function startAfresh(draft) {
  let game = draft.game;
  /** A built-in stage's id, or a stage of the library. @type {unknown} */
  let model;
  const models = h("div");
  const offer = (/** @type {Game} */ chosen) => {
    [game, model] = [chosen, freshStage(chosen)];
    const offers = [{ id: "", name: "A plain road with one hill", entry: model }, ...stagesOf(game)];
    const choices = offers.map(({ id, name }) => ({ value: id, label: name }));
    const control = select(choices, "", (value) => {
      model = offers.find(({ id }) => id === value)?.entry;
    });
    fill(models, field("Start from", control));
  };
  const begin = async () => {
    const stage = typeof model === "string" ? await get(`/api/workshop/stages/${game.id}/${model}`) : model;
    draft.open(/** @type {Stage} */ (stage));
    dialog.close();
  };
  const dialog = openDialog(
    "New stage",
    h(
      "form",
      { class: "stack", onsubmit: whileBusy(begin) },
      gameChoice(draft.games, game, offer),
      models,
      !draft.isSaved && h("small", null, "The stage on the bench is not saved. Undo will bring it back."),
      h("div", { class: "row end" }, h("button", { class: "primary" }, "Begin")),
    ),
  );
  offer(game);
}

/**
 * @param {Draft} draft
 * @param {File} file
 * @param {() => unknown} onTour called when the file was a tour, which is now in the library
 */
export async function openFile(draft, file, onTour) {
  if (!/\.toml(\.txt)?$/i.test(file.name)) return askHowToRide(draft, file);
  try {
    /** @type {{stage?: Stage, tour?: Tour}} */
    const { stage, tour } = await post(
      `/api/workshop/toml/import?name=${encodeURIComponent(file.name)}`,
      file,
    );
    if (stage) draft.open(stage);
    if (!tour) return;
    saveTour(tour);
    toast(`${tour.name} is in your tours.`);
    onTour();
  } catch (error) {
    openDialog("This file cannot be opened", failureNotice(error));
  }
}

/**
 * Stays open after a refusal, since a route that is too short one way may do for another.
 * @param {Draft} draft
 * @param {File} file
 */
function askHowToRide(draft, file) {
  const outcome = h("div", { "aria-live": "polite" });
  /** @type {(game: Game, trial: boolean) => HTMLElement} */
  const way = (game, trial) => {
    const query = new URLSearchParams({ game: game.id, trial: String(trial), name: file.name });
    const make = async () => {
      fill(outcome, h("p", null, "Surveying the road…"));
      try {
        /** @type {{stage: Stage} & RealRoad} */
        const { stage, ...real } = await post(`/api/workshop/route/import?${query}`, file);
        if (dialog.open) draft.open(stage, { real });
        dialog.close();
      } catch (error) {
        fill(outcome, failureNotice(error));
      }
    };
    const look = game === draft.game && !trial && "primary";
    const label = `${game.title} ${trial ? "time trial" : "stage"}`;
    return h("button", { type: "button", class: [look], onclick: whileBusy(make) }, label);
  };
  const ways = draft.games.map((game) => [way(game, false), game.kinds.includes("trial") && way(game, true)]);
  const dialog = openDialog("Ride your own road", [h("p", null, `Turn ${file.name} into:`), ways, outcome]);
}

/**
 * Lets a file be dropped anywhere on the page.
 * @param {HTMLElement} page
 * @param {(file: File) => unknown} onFile
 * @param {AbortSignal} signal
 */
export function acceptDrops(page, onFile, signal) {
  /** @param {DragEvent} event */
  const follow = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    page.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files.length) onFile(event.dataTransfer.files[0]);
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, follow, { signal });
  }
}
