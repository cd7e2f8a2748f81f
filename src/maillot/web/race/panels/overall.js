/** The general classification as it would stand if the gaps on the road held. */
/** @import { Scene } from "../scene.js" */
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { gap } from "../../lib/format.js";
import { classificationSheets } from "../../results/classifications.js";
import { riderTag } from "../scene.js";
import { panel, quietTable } from "./panel.js";

const ON_SHOW = 6;

/** @param {Scene} scene */
export function overallPanel(scene) {
  const { table, view } = scene;
  const places = [...view.virtual.keys()];
  const myBest = places.find((place) => table.mine.includes(view.riders[view.virtual[place].rider].seat));
  const shown =
    (myBest ?? 0) < ON_SHOW ? places.slice(0, ON_SHOW) : [...places.slice(0, ON_SHOW - 1), myBest ?? 0];
  return panel(title(scene), { label: "All riders", run: () => openAll(scene) }, ranking(scene, shown));
}

/** @param {Scene} scene */
function title({ table, view }) {
  if (view.stages > 1 && table.format === "tour") return "Virtual overall";
  return view.trial ? "Best times" : "On the road";
}

/**
 * @param {Scene} scene
 * @param {number[]} places from 0
 */
function ranking({ table, view }, places) {
  if (places.length === 0) return h("p", { class: "muted" }, "No times yet.");
  const rows = places.map((place) => {
    const entry = view.virtual[place];
    const rider = view.riders[entry.rider];
    return h(
      "tr",
      { class: table.mine.includes(rider.seat) && "mine" },
      h("td", { class: "race-place" }, place + 1),
      h("th", { scope: "row" }, riderTag(rider)),
      h("td", null, place === 0 ? "leads" : gap(entry.gap)),
    );
  });
  return quietTable(["Place", "Rider", "Gap"], rows);
}

/** @param {Scene} scene */
function openAll(scene) {
  const { table, view, standings } = scene;
  const virtual = [h("h3", null, title(scene)), ranking(scene, [...view.virtual.keys()])];
  const official = standings.stages.length > 0 && [
    h("h3", null, `After ${standings.stages.at(-1)?.name}`),
    classificationSheets(standings, { mine: table.mine }),
  ];
  const columns = [virtual, official].map((part) => part && h("div", { class: "stack", tabindex: 0 }, part));
  openDialog("Standings", h("div", { class: "race-columns" }, columns), { wide: Boolean(official) });
}
