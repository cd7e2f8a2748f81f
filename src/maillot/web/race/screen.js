/** The race as everyone sees it, live or replayed: board, profile, commentary and the boxes beside them. */
/** @import { Line, RaceEvent } from "../types.js" */
/** @import { Menu } from "./menu.js" */
/** @import { Scene } from "./scene.js" */
import { RaceBoard } from "../board/race-board.js";
import { StageProfile } from "../board/stage-profile.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { sentence } from "../lib/format.js";
import { Commentary } from "./commentary.js";
import { Drawers } from "./drawers.js";
import { menuButton } from "./menu.js";
import { arrivalBoard } from "./panels/arrivals.js";
import { facts } from "./panels/facts.js";
import { handsPanel } from "./panels/hands.js";
import { overallPanel } from "./panels/overall.js";
import { riderCard } from "./panels/rider-card.js";
import { trialPanel } from "./panels/trial.js";
import { redraw } from "./redraw.js";
import { speedButton } from "./speed.js";
import { Spotlight } from "./spotlight.js";

for (const name of ["layout", "panels", "facts", "commentary", "dock"])
  loadStyles(import.meta.resolve(`./styles/${name}.css`));

export class RaceScreen {
  board = new RaceBoard();
  drawers = new Drawers();
  /** Room in the top bar and under the board, for the page to fill. */
  tools = h("div", { class: "race-tools" });
  controls = h("div", { class: "race-controls" });

  /** @type {HTMLElement | null} */
  #cover = null;
  #profile = new StageProfile();
  #spotlight = new Spotlight();
  #title = h("div", { class: "race-title" });
  #facts = h("dl", { class: "race-facts" });
  #finish = h("div", { class: "race-finish" });
  #inspected = h("div", { class: "race-inspected", role: "status" });
  #hands = this.drawers.add("hands", "Hands").drawer;
  #trial = this.drawers.add("trial", "Times");
  #overall = this.drawers.add("overall", "Standings").drawer;

  /**
   * @param {Scene} scene
   * @param {Menu} menu
   */
  constructor(scene, menu) {
    this.scene = scene;
    this.commentary = new Commentary(scene.table);
    const home = h(
      "a",
      { href: "/", class: "race-home" },
      h("img", { src: "/icon.svg", alt: "Maillot: home", width: 30, height: 30 }),
    );
    this.element = h(
      "div",
      { class: "race" },
      h(
        "div",
        { class: "race-bar" },
        home,
        this.#title,
        this.tools,
        speedButton(),
        menuButton(scene.table, menu),
      ),
      h("section", { class: "race-dock", "aria-label": "The move" }, this.#spotlight.element, this.controls),
      h("div", { class: "race-stage" }, this.#facts, this.#finish, this.board, this.#inspected),
      this.#profile,
      this.commentary.element,
      this.drawers.nav,
      this.drawers.side,
    );
    this.#profile.addEventListener("seek", (event) => {
      this.board.lookAt(/** @type {CustomEvent<{space: number}>} */ (event).detail.space);
    });
    const putAway = () => fill(this.#inspected);
    this.board.addEventListener("space", putAway);
    this.board.addEventListener("rider", (event) => {
      const { id } = /** @type {CustomEvent<{id: number}>} */ (event).detail;
      fill(this.#inspected, riderCard(this.scene, id, putAway));
    });
    this.#layRoad();
  }

  /** Redraws everything at once. @param {Partial<Scene>} change */
  show(change) {
    const before = this.scene.course;
    this.scene = { ...this.scene, ...change };
    if (JSON.stringify(this.scene.course) !== JSON.stringify(before)) this.#layRoad();
    const { view } = this.scene;
    this.board.show(view);
    this.#profile.view = view;
    this.#spotlight.show(this.scene);
    this.commentary.forgetBefore(view.stage);
    this.#drawPanels();
  }

  /** Takes in a change of seats or settings, which may come in mid-move. @param {Scene["table"]} table */
  seat(table) {
    this.scene = { ...this.scene, table };
    this.board.mine = table.mine;
    this.#drawPanels();
  }

  /** Makes way for a sheet of results, or with null comes back. @param {HTMLElement | null} sheet */
  cover(sheet) {
    this.#cover?.remove();
    this.#cover = sheet;
    if (sheet) this.element.append(sheet);
    else this.commentary.forgetBefore(this.scene.view.stage);
    this.element.classList.toggle("covered", sheet !== null);
    this.drawers.open(null);
    this.#drawPanels();
  }

  /**
   * Animates events from where the riders are, telling each line as its event begins.
   * @param {RaceEvent[]} events
   * @param {(event: RaceEvent) => Line[]} linesOf
   * @param {number} speed
   */
  async play(events, linesOf, speed) {
    /** @param {RaceEvent} event */
    const onEvent = (event) => {
      this.#spotlight.follow(this.scene, event);
      this.commentary.tell(linesOf(event));
      this.#keepUp(event);
    };
    await this.board.play(events, { speed, onEvent });
  }

  /** What cannot wait for the view that follows these events. @param {RaceEvent} event */
  #keepUp({ kind, rider, riders: starters, to, late = 0, round, dealer }) {
    const { view } = this.scene;
    if (kind === "stage_start" && starters) {
      this.show({ view: { ...view, riders: starters, round: 0, decision: null, groups: [] } });
    } else if (kind === "move" && to !== undefined) {
      const riders = view.riders.with(rider, { ...view.riders[rider], space: to });
      this.scene.view = { ...view, riders };
    } else if (kind === "round" && round !== undefined) {
      this.scene.view = { ...view, round, dealer };
      fill(this.#inspected);
      fill(this.#facts, facts(this.scene));
    } else if (kind === "finish" && !view.trial) {
      this.scene.view = { ...view, arrivals: [...view.arrivals, { rider, late }] };
      redraw(this.#finish, this.scene.view.arrivals, () => arrivalBoard(this.scene));
    }
  }

  #layRoad() {
    this.board.course = this.scene.course;
    this.board.mine = this.scene.table.mine;
    this.#profile.course = this.scene.course;
  }

  #drawPanels() {
    const { scene } = this;
    const { stage, trial, teams, cars, virtual, arrivals, riders } = scene.view;
    const field = [stage, scene.table.mine, riders.map(({ jersey, card }) => [jersey, card?.id])];
    fill(this.#title, this.#cover ? h("h1", null, scene.table.title) : title(scene));
    fill(this.#facts, facts(scene));
    redraw(this.#finish, arrivals, () => arrivalBoard(scene));
    redraw(this.#hands, [field, teams, cars], () => handsPanel(scene));
    redraw(this.#overall, [field, virtual, scene.standings.stages.length], () => overallPanel(scene));
    this.#trial.drawer.hidden = this.#trial.button.hidden = !trial;
    if (trial) fill(this.#trial.drawer, trialPanel(scene, trial));
  }
}

/** @param {Scene} scene */
function title({ table, course, view }) {
  const kind = course.kind === "trial" ? "Time trial" : sentence(course.kind);
  const number = `${table.format === "tour" ? "Stage" : "Race"} ${view.stage + 1} of ${view.stages}`;
  const route = course.start !== course.finish && [course.start, course.finish].filter(Boolean).join(" to ");
  return [
    h("h1", null, course.name),
    h("p", null, [view.stages > 1 && number, kind, route].filter(Boolean).join(" · ")),
    table.practice && h("span", { class: "tag" }, "Practice"),
  ];
}
