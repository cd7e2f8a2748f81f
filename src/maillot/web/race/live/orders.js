/** The directeur sportif's box: the team's orders, the way to stop at the next move, and ways to hand over. */
/** @import { Rider, Schemas, Seat } from "../../types.js" */
/** @import { Drawers } from "../drawers.js" */
/** @import { Scene } from "../scene.js" */
/** @import { HandOver } from "./hand-over.js" */
import { icon } from "../../board/art/picture.js";
import { h } from "../../lib/dom.js";
import { attempt } from "../../lib/failure.js";
import { t, tc } from "../../lib/i18n.js";
import { command } from "../../table/commands.js";
import { invalidate, redraw } from "../redraw.js";
import { handOverButtons } from "./hand-over.js";
import { jobsExplained, ordersForm } from "./orders-form.js";

export class Orders {
  /** Changes are sent in turn, since each carries the whole team's orders. @type {Promise<unknown>} */
  #sending = Promise.resolve();
  /** @type {Scene | null} */
  #scene = null;
  #drawers;
  #drawer;
  #button;
  #cues;
  #summary = h("span", { class: "race-plan" });
  #form = h("div", { class: "race-orders-body" });
  #handOver = h("div");
  #toggle = h(
    "button",
    {
      type: "button",
      class: "small race-orders-toggle",
      "aria-keyshortcuts": "O",
      "data-repeats": true,
      onclick: () => this.toggle(),
    },
    h("span", { class: "when-shut" }, t("Give orders")),
    h("span", { class: "when-open" }, t("Done")),
  );

  /** For the page to put where it is always in reach. @type {HTMLButtonElement} */
  stopButton = h(
    "button",
    {
      type: "button",
      class: "small race-stop",
      title: t("Stop at my next move"),
      "aria-keyshortcuts": "N",
      onclick: () => this.stop(this.stopButton.ariaPressed !== "true"),
    },
    icon("M-3.5-8.5h7l5 5v7l-5 5h-7l-5-5v-7zM-3.5 0h7"),
    h("span", { class: "race-wide" }, t("Stop at my next move")),
    h("span", { class: "race-narrow", "aria-hidden": true }, tc("at my next move, in five letters", "Stop")),
  );

  /**
   * @param {Drawers} drawers
   * @param {{handOver: HandOver, onShut: () => void}} cues
   */
  constructor(drawers, cues) {
    const { drawer, button } = drawers.add("orders", t("Orders"));
    this.#drawers = drawers;
    this.#drawer = drawer;
    this.#button = button;
    this.#cues = cues;
    const title = h("h2", { class: "race-heading" }, t("Orders"));
    drawer.append(
      h("div", { class: "race-panel-head" }, title, this.#summary, this.#toggle),
      this.#form,
      this.#handOver,
    );
    drawer.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.isOpen) return;
      event.preventDefault();
      this.toggle();
    });
  }

  get isOpen() {
    return this.#drawer.classList.contains("open");
  }

  get #seats() {
    return this.#scene?.table.seats.filter(({ orders }) => orders !== null) ?? [];
  }

  open() {
    this.#drawers.open(this.#drawer);
  }

  /** Opens the orders with the focus in them, or shuts them and gives it back. */
  toggle() {
    this.#drawers.open(this.isOpen ? null : this.#drawer);
    if (this.isOpen) this.#form.querySelector("select")?.focus();
    else this.#cues.onShut();
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    const { table, view } = scene;
    const seats = this.#seats;
    this.#drawer.hidden = this.#button.hidden = this.stopButton.hidden = seats.length === 0 || view.over;
    this.stopButton.ariaPressed = String(seats.some(({ stopping }) => stopping));
    this.#summary.textContent = seats.length === 1 ? plan(scene, seats[0]) : "";
    const given = seats.map(({ seat, name, orders, jobs, leader, auto_place }) => [
      seat,
      name,
      orders,
      jobs,
      leader,
      auto_place,
    ]);
    redraw(this.#form, [given, view.stage], () => [
      seats.map((seat) => ordersForm(scene, seat, (change) => this.#send(seat, change))),
      jobsExplained(scene.jobs ?? []),
    ]);
    redraw(
      this.#handOver,
      table.seats.map(({ name, player, riding_out }) => [name, player, riding_out]),
      () => handOverButtons(table, seats, this.#cues.handOver),
    );
  }

  /** Has the next decision of any of this screen's riders asked, whatever his orders. @param {boolean} stopping */
  stop(stopping) {
    for (const seat of this.#seats) this.#send(seat, { stopping });
    return this.#sending;
  }

  /** Names him leader, or if he is already, nobody. @param {Rider} rider */
  nameLeader({ id, seat }) {
    for (const own of this.#seats)
      if (own.seat === seat) this.#send(own, { leader: own.leader === id ? null : id });
  }

  /** Settles once every order given so far has been answered. */
  get sent() {
    return this.#sending;
  }

  /**
   * @param {Seat} seat
   * @param {Schemas["Orders"]} change
   */
  #send(seat, change) {
    this.#sending = this.#sending.then(async () => {
      const scene = this.#scene;
      if (!scene || (await attempt(() => command(scene.table, `seats/${seat.seat}/orders`, change)))) return;
      invalidate(this.#form);
      this.show(scene);
    });
  }
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 */
function plan({ view }, { leader }) {
  return typeof leader === "number"
    ? t("Leader: {rider}", { rider: view.riders[leader].name })
    : t("No leader named");
}
