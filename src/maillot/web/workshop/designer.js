/** The bench: the board and its profile beside the road book, all following one draft. */
import { RaceBoard } from "../board/race-board.js";
import { StageProfile } from "../board/stage-profile.js";
import { tabs } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { Ribbon } from "./ribbon.js";
import { sectionAt, spans } from "./road.js";
import { RoadBook } from "./road-book.js";
import { stageForm } from "./stage-form.js";
import { climbSheet, faultList, realRoad, stageFigures } from "./summary.js";
import { historyButtons, stageActions, titleBar } from "./toolbar.js";

/** @import { Fault } from "../lib/api.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 */
export function designer(draft, signal) {
  const [board, profile] = [new RaceBoard(), new StageProfile()];
  const [ribbon, book] = [new Ribbon(draft), new RoadBook(draft)];
  const [figures, real, climbs] = [h("div"), h("div", { class: "bench-real" }), h("div")];
  const faults = h("div", { class: "bench-faults", "aria-live": "polite" });
  const form = stageForm(draft);
  const forms = h("div", { class: "bench-forms" });
  const pages = [
    { id: "road", label: "Road book", draw: () => book.element },
    { id: "stage", label: "Stage", draw: () => form },
    { id: "climbs", label: "Climbs", draw: () => climbs },
  ];
  const turnTo = (/** @type {string} */ chosen) => fill(forms, tabs("Details", pages, { chosen }));

  /** @type {(fault: Fault, section: number | null) => void} */
  const visit = (fault, section) => {
    turnTo(section === null && fault.place !== "road" ? "stage" : "road");
    if (section !== null) draft.select(section);
    const control = `[data-place="${CSS.escape(fault.place)}"] :is(input, select)`;
    const found = bench.querySelector(fault.place === "name" ? ".stage-name" : control);
    if (found instanceof HTMLElement) found.focus();
  };

  /** @param {Event} event */
  const pick = (event) => {
    draft.select(sectionAt(draft.road, /** @type {CustomEvent<{space: number}>} */ (event).detail.space));
  };
  board.addEventListener("space", pick);
  profile.addEventListener("seek", pick);

  let isNew = true;
  let listed = "";
  /** @param {import("./draft.js").Reason} reason */
  const update = (reason) => {
    const { from, to } = spans(draft.road)[draft.selected];
    isNew ||= reason === "opened";
    if (reason === "checked" && draft.course) {
      board.course = draft.course;
      profile.course = draft.course;
      profile.real = draft.real?.outline ?? null;
      if (isNew) board.overview();
      isNew = false;
    }
    if (draft.course) board.mark(Math.min(from, draft.course.length), Math.min(to, draft.course.length));
    if (reason === "selected" && draft.course) board.lookAt(Math.round((from + to) / 2));
    // Where the road book scrolls by itself, it can follow without moving the page.
    if (reason === "selected" && getComputedStyle(forms).overflowY === "auto") book.reveal();
    bench.classList.toggle("undrawn", !draft.course);
    fill(figures, stageFigures(draft));
    fill(real, realRoad(draft));
    fill(climbs, climbSheet(draft));
    // A screen reader repeats the list whenever it is redrawn.
    const list = faultList(draft, visit);
    if ((list?.textContent ?? "") + JSON.stringify(draft.faults) !== listed) fill(faults, list);
    listed = (list?.textContent ?? "") + JSON.stringify(draft.faults);
  };

  const bench = h(
    "div",
    { class: "bench" },
    h("div", { class: "bench-bar" }, titleBar(draft), stageActions(draft)),
    h("div", { class: "bench-board" }, board),
    h("div", { class: "bench-profile" }, profile, ribbon.strip),
    h("div", { class: "bench-brushes" }, ribbon.palette),
    h("div", { class: "bench-figures" }, figures, historyButtons(draft)),
    h("div", { class: "bench-side" }, faults, real, forms),
  );
  addEventListener("keydown", (event) => bench.isConnected && undoByKey(event, draft), { signal });
  turnTo("road");
  draft.listen(update);
  update("checked");
  return bench;
}

/**
 * @param {KeyboardEvent} event
 * @param {Draft} draft
 */
function undoByKey(event, draft) {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog:modal")) return;
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) draft.redo();
  else draft.undo();
}
