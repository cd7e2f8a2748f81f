/** Files on their way in: a stage or a tour, a real road, or a whole race. */
import { post, request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { attempt, failureNotice, whileBusy } from "../lib/failure.js";
import { t, tn } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
import { saveStage, saveTour, twinOf } from "./keeping.js";
import { putOnBench } from "./saving.js";
import { wordOf } from "./words.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Schemas } from "../types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { RealRoad, Tour } from "./keeping.js" */

/** @typedef {(shelf: "stages" | "tours") => unknown} Show turns to where something has been put */

const MEGABYTE = 2 ** 20;
const isToml = (/** @type {File} */ { name }) => /\.toml(\.txt)?$/i.test(name);

/**
 * @param {Draft} draft
 * @param {File[]} files
 * @param {Show} show
 */
export async function openFiles(draft, files, show) {
  const most = draft.bounds.upload_bytes;
  if (!files.length) throw new Error(t("There is no file in this folder."));
  if (files.reduce((sum, { size }) => sum + size, 0) > most) {
    throw new Error(t("That is too large: the limit is {most} MB, all told.", { most: most / MEGABYTE }));
  }
  if (files.every(isToml)) await openTomls(draft, files, show);
  else askHowToRide(draft, files, show);
}

/**
 * A lone stage goes on the bench; anything else, into the library.
 * @param {Draft} draft
 * @param {File[]} files
 * @param {Show} show
 */
async function openTomls(draft, files, show) {
  const [refusals, remarks] = [/** @type {HTMLElement[]} */ ([]), /** @type {string[]} */ ([])];
  for (const file of files) {
    try {
      const query = new URLSearchParams({ name: file.name, newest: "true" });
      const { stage, tour, warnings = [] } = await post(`/api/workshop/toml/import?${query}`, file);
      if (stage && files.length === 1) return await putOnBench(draft, stage, { warnings });
      remarks.push(...warnings);
      if (tour) toast(await keepTour(tour, []));
      else if (stage && !twinOf("stages", stage)) await saveStage(stage, {});
      show(tour ? "tours" : "stages");
    } catch (error) {
      refusals.push(failureNotice(error));
    }
  }
  const title = refusals.length
    ? tn("{n} file cannot be opened", "{n} files cannot be opened", refusals.length)
    : t("Worth a look");
  if (refusals.length || remarks.length) openDialog(title, [refusals, noteList(remarks)]);
}

/**
 * Returns what to tell the player.
 * @param {Tour} tour
 * @param {RealRoad[]} roads
 */
async function keepTour(tour, roads) {
  const { name, stages } = tour;
  if (twinOf("tours", tour)) return t("{name} was in your tours already.", { name });
  await saveTour(
    tour,
    stages.map((entry, index) => ({ entry, real: roads[index] })),
  );
  return t("{name} is in your tours.", { name });
}

/**
 * Stays open after a refusal, since a route that is too short one way may do for another.
 * @param {Draft} draft
 * @param {File[]} files
 * @param {Show} show
 */
function askHowToRide(draft, files, show) {
  // A zip may hold a race or one ride, and only the server will know.
  const isRace = files.length > 1;
  const mayBeRace = isRace || /\.zip$/i.test(files[0].name);
  const outcome = h("div", { class: "stack", "aria-live": "polite" });
  const asking = new AbortController();
  /** @type {(game: Game, trial: boolean) => HTMLElement} */
  const way = (game, trial) => {
    const make = async () => {
      ways.inert = true;
      try {
        const race = await surveyRace(files, { game: game.id, trial: `${trial}` }, outcome, asking.signal);
        dialog.close();
        await attempt(() => takeRace(draft, game, race, show));
      } catch (error) {
        fill(outcome, failureNotice(error));
        ways.inert = false;
      }
    };
    const look = game.id === draft.game.id && !trial && "primary";
    const values = { game: game.title };
    const either = mayBeRace ? t("{game} stage or tour", values) : t("{game} stage", values);
    const road = isRace ? t("A tour for {game}", values) : either;
    const label = trial ? t("{game} time trial", values) : road;
    return h("button", { type: "button", class: [look], onclick: whileBusy(make) }, label);
  };
  const ways = h(
    "div",
    { class: "stack import-ways" },
    draft.games.map((game) => [way(game, false), !isRace && game.kinds.includes("trial") && way(game, true)]),
  );
  const question = isRace
    ? tn("Turn {n} file into:", "Turn {n} files into:", files.length)
    : t("Turn {file} into:", { file: files[0].name });
  const title = isRace ? t("Ride a whole race") : t("Ride your own road");
  const dialog = openDialog(title, [h("p", null, question), ways, outcome]);
  dialog.addEventListener("close", () => asking.abort());
}

/**
 * @param {File[]} files
 * @param {Record<string, string>} query
 * @param {HTMLElement} outcome where progress is shown
 * @param {AbortSignal} signal
 */
async function surveyRace(files, query, outcome, signal) {
  const [bar, now] = [h("progress", { "aria-label": t("Progress") }), h("small")];
  fill(outcome, h("p", null, t("Surveying the road…")), bar, now);
  const form = new FormData();
  for (const file of files) form.append("files", file);
  const path = `/api/workshop/race/import?${new URLSearchParams(query)}`;
  const { body } = await request("POST", path, form, { signal });
  for await (const { done, total, file, race, error } of steps(body)) {
    if (race) return race;
    if (error) throw new Error(error);
    [bar.max, bar.value] = [total, done];
    now.textContent = t("{number} of {total}: {file}", { number: done + 1, total, file });
  }
  throw new Error(t("The server stopped before the end. Try again."));
}

/**
 * @param {Response["body"]} body lines of JSON
 * @returns {AsyncGenerator<Schemas["ImportStep"]>}
 */
async function* steps(body) {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line) yield JSON.parse(line);
  }
}

/**
 * A single road goes on the bench. A race goes into the library, with an account of its stages.
 * @param {Draft} draft
 * @param {Game} game
 * @param {Schemas["ImportedTour"]} race
 * @param {Show} show
 */
async function takeRace(draft, game, { tour, roads, refused, notes }, show) {
  if (roads.length === 1) {
    return putOnBench(draft, tour.stages[0], { real: roads[0], warnings: [...refused, ...notes] });
  }
  const told = await keepTour(tour, roads);
  show("tours");
  const rows = tour.stages.map(({ name, kind = "" }, index) => {
    const { km, ascent, notes: remarks } = roads[index];
    const facts = t("{kind}, {km:.1f} km, {ascent} m of climbing", { kind: wordOf(game, kind), km, ascent });
    return h(
      "li",
      null,
      h("b", null, name),
      h("span", null, facts),
      remarks.map((remark) => h("small", null, remark)),
    );
  });
  const leftOut = tn("{n} file was left out", "{n} files were left out", refused.length);
  openDialog(tour.name, [
    h("p", { class: "lede" }, told),
    refused.length > 0 && h("div", { class: "notice bad" }, h("b", null, leftOut), noteList(refused)),
    noteList(notes),
    h("ol", { class: "imported" }, rows),
    h("form", { method: "dialog", class: "row end" }, h("button", { class: "primary" }, t("Done"))),
  ]);
}

/** @param {string[]} notes */
export function noteList(notes) {
  const items = notes.map((note) => h("li", null, note));
  return items.length > 0 && h("ul", { class: "notes" }, items);
}
