/** The race as everyone sees it, live or replayed: board, profile, commentary and the boxes beside them. */
/** @import { Line, RaceEvent } from "../types.js" */
/** @import { Menu } from "./menu.js" */
/** @import { Ghost, Organiser } from "./organiser.js" */
/** @import { Scene } from "./scene.js" */
import { RaceBoard } from "../board/race-board.js";
import { StageProfile } from "../board/stage-profile.js";
import { gameOf } from "../games/index.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { t, tc } from "../lib/i18n.js";
import { rulesInPlay } from "../results/rules-in-play.js";
import { Commentary } from "./commentary.js";
import { Drawers } from "./drawers.js";
import { friendsNow, friendsPanel } from "./friends.js";
import { singleClicksOnly } from "./keys.js";
import { menuButton } from "./menu.js";
import { arrivalBoard } from "./panels/arrivals.js";
import { drawFacts } from "./panels/facts.js";
import { handsPanel } from "./panels/hands.js";
import { overallPanel } from "./panels/overall.js";
import { riderCard } from "./panels/rider-card.js";
import { redraw } from "./redraw.js";
import { dotted, isLeader, oneAtATime } from "./scene.js";
import { playEvent, soundSwitch } from "./sound/switch.js";
import { speedButton } from "./speed.js";
import { Spotlight } from "./spotlight.js";

for (const name of ["bar", "layout", "panels", "facts", "commentary", "dock"])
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
  #hands = this.drawers.add("hands", tc("of cards", "Hands")).drawer;
  /** The game's own box, if it has one. */
  #extra;
  #overall;
  #friends;
  #organiser;
  /** Those of the stage last asked for. @type {{stage: number, rides: Ghost[]}} */
  #ghosts = { stage: -1, rides: [] };

  /**
   * @param {Scene} scene
   * @param {Menu} menu
   * @param {Organiser | null} organiser
   */
  constructor(scene, menu, organiser) {
    this.scene = scene;
    this.#organiser = organiser;
    this.#friends = this.drawers.add("friends", t("Friends"));
    this.#friends.drawer.hidden = this.#friends.button.hidden = true;
    const own = gameOf(scene.table.game).panels.drawer;
    this.#extra = own && { ...own, ...this.drawers.add("game", own.label) };
    this.#overall = this.drawers.add("overall", t("Standings")).drawer;
    this.commentary = new Commentary(scene.table);
    const home = h(
      "a",
      { href: "/", class: "race-home" },
      h("img", { src: "/icon.svg", alt: t("Maillot: home"), width: 30, height: 30 }),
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
        soundSwitch(),
        speedButton(),
        menuButton(scene.table, menu),
      ),
      h(
        "section",
        { class: "race-dock", "aria-label": t("The move") },
        this.#spotlight.element,
        this.controls,
      ),
      h("div", { class: "race-stage" }, this.#facts, this.#finish, this.board, this.#inspected),
      h("div", { class: "race-map" }, this.#profile, this.board.tools),
      this.commentary.element,
      this.drawers.nav,
      this.drawers.side,
    );
    singleClicksOnly(this.element);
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
    this.#fetchGhosts(view.stage);
    this.#drawFriends();
  }

  /** Takes in a change of seats or settings, which may come in mid-move. @param {Scene["table"]} table */
  seat(table) {
    const resumed = this.scene.table.paused && !table.paused;
    this.scene = { ...this.scene, table };
    this.board.mine = table.mine;
    if (resumed) this.#spotlight.show(this.scene);
    this.#drawPanels();
  }

  /** Makes way for a sheet of results, or with null comes back. @param {HTMLElement | null} sheet */
  cover(sheet) {
    this.#cover?.remove();
    this.#cover = sheet;
    if (sheet) this.element.append(sheet);
    else this.commentary.forgetBefore(this.scene.view.stage);
    this.element.classList.toggle("covered", sheet !== null);
    if (this.drawers.opened !== "chat") this.drawers.open(null);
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
      if (speed < Infinity) playEvent(this.scene.table.game, event);
    };
    await this.board.play(events, { speed, onEvent });
  }

  /** What cannot wait for the view that follows these events. @param {RaceEvent} event */
  #keepUp(event) {
    const { kind, rider, riders: starters, to, late = 0, round } = event;
    const { table, view } = this.scene;
    if (kind === "stage_start" && starters) {
      this.show({ view: { ...view, riders: starters, round: 0, decision: null, groups: [] } });
    } else if (kind === "move" && to !== undefined) {
      const riders = view.riders.with(rider, { ...view.riders[rider], space: to, moved: true });
      this.scene.view = { ...view, riders };
      if (table.mine.includes(riders[rider].seat) && !oneAtATime(this.scene)) this.#drawFriends();
    } else if (kind === "round" && round !== undefined) {
      const riders = view.riders.map((each) => ({ ...each, moved: false }));
      this.scene.view = gameOf(table.game).panels.atRound({ ...view, round, riders }, event);
      fill(this.#inspected);
      drawFacts(this.#facts, this.scene);
    } else if (kind === "finish" && !oneAtATime(this.scene)) {
      this.scene.view = { ...view, arrivals: [...view.arrivals, { rider, late }] };
      redraw(this.#finish, this.scene.view.arrivals, () => arrivalBoard(this.scene));
    }
  }

  /** @param {number} stage */
  async #fetchGhosts(stage) {
    if (!this.#organiser || stage === this.#ghosts.stage) return;
    this.#ghosts = { stage, rides: [] };
    const ghosts = this.#ghosts;
    // The race is whole without them.
    ghosts.rides = await this.#organiser.ghosts(stage).catch(() => []);
    this.#drawFriends();
  }

  #drawFriends() {
    if (!this.#organiser) return;
    const friends = friendsNow(this.scene, this.#ghosts.rides);
    const { drawer, button } = this.#friends;
    this.board.friends = this.#profile.friends = friends;
    drawer.hidden = button.hidden = friends.length === 0;
    redraw(drawer, friends, () => friendsPanel(this.scene, friends));
  }

  #layRoad() {
    this.board.course = this.scene.course;
    this.board.mine = this.scene.table.mine;
    this.#profile.course = this.scene.course;
  }

  #drawPanels() {
    const { scene } = this;
    const { table, view, standings, aims } = scene;
    const { stage, teams, virtual, arrivals, riders } = view;
    const marks = riders.map((rider) => [rider.jersey, rider.card?.id, isLeader(scene, rider)]);
    const field = [stage, table.mine, marks];
    const column = gameOf(table.game).panels.handColumn(scene);
    redraw(this.#title, [stage, table.practice, !this.#cover], () =>
      this.#cover ? h("h1", null, table.title) : title(scene, this.#organiser),
    );
    drawFacts(this.#facts, scene);
    redraw(this.#finish, arrivals, () => arrivalBoard(scene));
    redraw(this.#hands, [field, teams, column, aims], () => handsPanel(scene));
    redraw(this.#overall, [field, virtual, standings.stages.length], () => overallPanel(scene));
    if (!this.#extra) return;
    const { drawer, button, draw } = this.#extra;
    fill(drawer, draw(scene));
    drawer.hidden = button.hidden = !drawer.hasChildNodes();
  }
}

/**
 * @param {Scene} scene
 * @param {Organiser | null} organiser
 */
function title({ table, course, view }, organiser) {
  const count = { number: view.stage + 1, count: view.stages };
  const number =
    table.format === "tour" ? t("Stage {number} of {count}", count) : t("Race {number} of {count}", count);
  const { start, finish } = course;
  const route =
    start !== finish && (start && finish ? t("{start} to {finish}", { start, finish }) : start || finish);
  return [
    h("h1", null, course.name),
    h(
      "p",
      null,
      dotted(view.stages > 1 && number, gameOf(table.game).words.kinds[course.kind]),
      route && h("span", { class: "race-route" }, ` · ${route}`),
    ),
    h(
      "span",
      { class: "race-tags" },
      organiser && h("a", { class: "tag blue race-league", href: organiser.href }, organiser.name),
      rulesInPlay(table),
      table.practice && h("span", { class: "tag" }, t("Practice")),
    ),
  ];
}
