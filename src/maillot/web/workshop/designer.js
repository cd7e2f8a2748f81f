/** The bench: the board and its profile beside the road book, all following one draft. */

import { RaceBoard } from "../board/race-board.js";
import { StageProfile } from "../board/stage-profile.js";
import { tabs } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { Ribbon } from "./ribbon.js";
import { sectionAt } from "./road.js";
import { RoadBook } from "./road-book.js";
import { stageForm } from "./stage-form.js";
import { climbSheet, faultList, realRoad, stageFigures } from "./summary.js";
import { historyButtons, stageActions, titleBar } from "./toolbar.js";

/** @import { Fault } from "../lib/api.js" */
/** @import { Draft } from "./draft.js" */

/** Spaces from the edge of the board to its middle, on the smallest screen. */
const IN_VIEW = 3;
/** Laying the landscape would make a drag stutter, so the board waits for a lull. */
const SETTLE_MS = 120;

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 */
export function designer(draft, signal) {
  const [board, profile] = [boardOf(draft), new StageProfile()];
  const [ribbon, book] = [new Ribbon(draft), new RoadBook(draft)];
  const [figures, real, climbs] = [h("div"), h("div", { class: "bench-real" }), h("div")];
  const faults = h("div", { class: "bench-faults", "aria-live": "polite" });
  const form = stageForm(draft);
  const forms = h("div", { class: "bench-forms" });
  const pages = [
    { id: "road", label: t("Road book"), draw: () => book.element },
    { id: "stage", label: t("Stage"), draw: () => form },
    { id: "climbs", label: t("Climbs"), draw: () => climbs },
  ];
  const turnTo = (/** @type {string} */ chosen) => fill(forms, tabs(t("Details"), pages, { chosen }));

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

  let listed = "";
  /** @param {import("./draft.js").Reason} reason */
  const update = (reason) => {
    if (reason === "checked" && draft.course) {
      profile.course = draft.course;
      profile.real = draft.real?.outline ?? null;
    }
    // Where the road book scrolls by itself, it can follow without moving the page.
    if (reason === "selected" && getComputedStyle(forms).overflowY === "auto") book.reveal();
    bench.classList.toggle("undrawn", !draft.course);
    fill(figures, stageFigures(draft));
    fill(real, realRoad(draft));
    fill(climbs, climbSheet(draft));
    // A screen reader repeats the list whenever it is redrawn.
    const list = faultList(draft, visit);
    const told = JSON.stringify([list?.textContent, draft.faults]);
    if (told !== listed) fill(faults, list);
    listed = told;
  };

  const bench = h(
    "div",
    { class: "bench" },
    h("div", { class: "bench-bar" }, titleBar(draft), stageActions(draft)),
    h("div", { class: "bench-board" }, board),
    h("div", { class: "bench-profile" }, profile, ribbon.strip),
    h("div", { class: "bench-brushes" }, ribbon.palette),
    h("div", { class: "bench-figures" }, figures, historyButtons(draft)),
    h("div", { class: "bench-side" }, real, faults, forms),
  );
  addEventListener("keydown", (event) => bench.isConnected && undoByKey(event, draft), { signal });
  turnTo("road");
  draft.listen(update);
  update("checked");
  return bench;
}

/** A board that outlines the selected section, and turns to each one as it is selected. @param {Draft} draft */
function boardOf(draft) {
  const board = new RaceBoard();
  let watched = -1;
  let pause = 0;
  const point = () => {
    const section = draft.course?.road[draft.selected];
    if (!section) return;
    const { from, to } = section;
    board.mark(from, to);
    if (draft.selected !== watched) board.lookAt(Math.min((from + to) / 2, from + IN_VIEW));
    watched = draft.selected;
  };
  const lay = () => {
    pause = 0;
    if (draft.course) board.course = draft.course;
    point();
  };
  draft.listen((reason) => {
    if (reason === "opened") watched = -1;
    if (reason === "selected" && !pause) point();
    if (reason !== "checked") return;
    clearTimeout(pause);
    pause = setTimeout(lay, SETTLE_MS);
  });
  return board;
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
