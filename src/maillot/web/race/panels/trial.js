/** A time trial's timing sheet: the start list, with each rider's splits. */
/** @import { Trial } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { h } from "../../lib/dom.js";
import { gap } from "../../lib/format.js";
import { riderTag } from "../scene.js";
import { panel } from "./panel.js";

/**
 * @param {Scene} scene
 * @param {Trial} trial
 */
export function trialPanel({ table, course, view }, trial) {
  const rows = trial.start_list
    .filter((id) => view.riders[id].status !== "out")
    .map((id) => {
      const rider = view.riders[id];
      const time = trial.times.find((entry) => entry.rider === id);
      const finish = time?.gap ?? null;
      const riding = rider.status === "riding";
      return h(
        "tr",
        { class: table.mine.includes(rider.seat) && "mine", "aria-current": riding ? "true" : null },
        h("th", { scope: "row" }, riderTag(rider)),
        course.checks.map((_, check) => split(time?.splits[check] ?? null)),
        riding ? h("td", null, "riding") : split(finish),
      );
    });
  const head = h(
    "tr",
    null,
    h("th", { scope: "col", class: "race-starters" }, "Start list"),
    course.checks.map(({ name }, check) => h("th", { scope: "col", title: name }, `Split ${check + 1}`)),
    h("th", { scope: "col" }, "Finish"),
  );
  const sheet = h(
    "table",
    { class: "race-table race-splits" },
    h("thead", null, head),
    h("tbody", null, rows),
  );
  return panel("Against the clock", null, sheet);
}

/** @param {number | null} seconds behind the best so far */
function split(seconds) {
  if (seconds === null) return h("td");
  return h("td", { class: seconds <= 0 && "best" }, gap(seconds, "best"));
}
