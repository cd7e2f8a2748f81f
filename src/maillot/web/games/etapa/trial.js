/** A time trial's timing sheet: the start list, with each rider's splits. */
/** @import { Scene } from "../../race/scene.js" */
import { h } from "../../lib/dom.js";
import { gap } from "../../lib/format.js";
import { t, tc, tn } from "../../lib/i18n.js";
import { fact } from "../../race/panels/facts.js";
import { panel } from "../../race/panels/panel.js";
import { riderTag } from "../../race/scene.js";

/** @typedef {import("../../types.js").Schemas["TrialView"]} Trial */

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
        riding ? h("td", null, t("riding")) : split(finish),
      );
    });
  const head = h(
    "tr",
    null,
    h("th", { scope: "col", class: "race-starters" }, t("Start list")),
    course.checks.map(({ name }, check) =>
      h("th", { scope: "col", title: name }, t("Split {n}", { n: check + 1 })),
    ),
    h("th", { scope: "col" }, t("Finish")),
  );
  const sheet = h(
    "table",
    { class: "race-table race-splits" },
    h("thead", null, head),
    h("tbody", null, rows),
  );
  return panel(t("Against the clock"), null, sheet);
}

/** @param {number | null} seconds behind the best so far */
function split(seconds) {
  if (seconds === null) return h("td");
  return h("td", { class: seconds <= 0 && "best" }, gap(seconds, tc("time", "best")));
}

/**
 * @param {Scene} scene
 * @param {Trial} trial
 */
export function trialFacts({ view }, { times, hot_seat }) {
  const running = times.find((time) => time.gap === null);
  const best = times.find(({ rider }) => rider === hot_seat);
  return [
    running && fact(tc("count of throws", "Throw"), running.throws),
    best &&
      fact(t("Hot seat"), [
        riderTag(view.riders[best.rider]),
        " · ",
        tn("{n} throw", "{n} throws", best.throws),
      ]),
  ];
}
