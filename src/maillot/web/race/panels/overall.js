/** The general classification as it would stand if the gaps on the road held. */
/** @import { Scene } from "../scene.js" */
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { gap } from "../../lib/format.js";
import { t, tc } from "../../lib/i18n.js";
import { classificationSheets } from "../../results/classifications.js";
import { isLeader, oneAtATime, riderTag } from "../scene.js";
import { panel, quietTable } from "./panel.js";

/** The rows that always fit, and how many there are at most. The style sheet adds them three at a time. */
const ON_SHOW = 5;
const WITH_ROOM = 14;

/** @param {Scene} scene */
export function overallPanel(scene) {
  const { table, view } = scene;
  const places = [...view.virtual.keys()];
  const myBest = places.find((place) => table.mine.includes(view.riders[view.virtual[place].rider].seat));
  const leaders = (myBest ?? 0) < ON_SHOW ? ON_SHOW : ON_SHOW - 1;
  const shown = places.filter((place) => place < WITH_ROOM || place === myBest);
  const spare = shown.filter((place) => place >= leaders && place !== myBest).slice(0, WITH_ROOM - ON_SHOW);
  const rows = shown.filter((place) => place < leaders || place === myBest || spare.includes(place));
  return panel(
    title(scene),
    { label: t("All riders"), run: () => openAll(scene) },
    ranking(scene, rows, spare),
  );
}

/** @param {Scene} scene */
function title(scene) {
  const { table, view } = scene;
  if (table.format === "tour" && view.stage >= table.openers && view.stages - table.openers > 1)
    return oneAtATime(scene) ? t("Finishers overall") : t("Virtual overall");
  return oneAtATime(scene) ? t("Best times") : t("On the road");
}

/**
 * @param {Scene} scene
 * @param {number[]} places from 0
 * @param {number[]} [spare] those of them to leave out when short of room
 */
function ranking(scene, places, spare = []) {
  const { table, view } = scene;
  if (places.length === 0) return h("p", { class: "muted" }, t("No times yet."));
  const rows = places.map((place) => {
    const entry = view.virtual[place];
    const rider = view.riders[entry.rider];
    return h(
      "tr",
      {
        class: table.mine.includes(rider.seat) && "mine",
        "data-spare": spare.includes(place) && Math.ceil((spare.indexOf(place) + 1) / 3),
      },
      h("td", { class: "race-place" }, place + 1),
      h("th", { scope: "row" }, riderTag(rider, isLeader(scene, rider))),
      h("td", null, place === 0 ? tc("first in a ranking", "leads") : gap(entry.gap)),
    );
  });
  return quietTable([t("Place"), t("Rider"), t("Gap")], rows);
}

/** @param {Scene} scene */
function openAll(scene) {
  const { table, view, standings } = scene;
  const virtual = [h("h3", null, title(scene)), ranking(scene, [...view.virtual.keys()])];
  const official = standings.stages.length > 0 && [
    h("h3", null, t("After {stage}", { stage: standings.stages.at(-1)?.name })),
    classificationSheets(standings, { mine: table.mine }),
  ];
  const columns = [virtual, official].map((part) => part && h("div", { class: "stack", tabindex: 0 }, part));
  openDialog(t("Standings"), h("div", { class: "race-columns" }, columns), { wide: Boolean(official) });
}
