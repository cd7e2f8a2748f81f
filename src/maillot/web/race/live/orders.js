/** Standing orders: when each rider asks, and ways to hand the rest of the stage over. */
/** @import { Seat, Table } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { checkbox, select } from "../../lib/controls.js";
import { confirmDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { attempt, whileBusy } from "../../lib/failure.js";
import { command, commandButton } from "../../table/commands.js";
import { panel } from "../panels/panel.js";
import { invalidate, redraw } from "../redraw.js";
import { riderTag } from "../scene.js";

const ORDERS = [
  { value: "always", label: "Ask me always" },
  { value: "matters", label: "When it matters" },
  { value: "auto", label: "Ride for me" },
];

export class Orders {
  /** Changes are sent in turn, since each carries the whole team's orders. @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #drawer;
  #button;
  #onHandOver;

  /**
   * @param {import("../drawers.js").Drawers} drawers
   * @param {(skip: boolean) => Promise<void>} onHandOver
   */
  constructor(drawers, onHandOver) {
    this.#onHandOver = onHandOver;
    const { drawer, button } = drawers.add("orders", "Orders");
    this.#drawer = drawer;
    this.#button = button;
  }

  /** @param {Scene} scene */
  show(scene) {
    const { table, view } = scene;
    const seats = table.seats.filter(({ orders }) => orders !== null);
    this.#drawer.hidden = this.#button.hidden = seats.length === 0 || view.over;
    redraw(this.#drawer, [seats, view.stage], () => {
      const teams = seats.map((seat) => this.#team(scene, seat, seats.length > 1));
      return panel("Standing orders", null, teams, handOver(table, seats, this.#onHandOver));
    });
  }

  /**
   * @param {Scene} scene
   * @param {Seat} seat
   * @param {boolean} named
   */
  #team(scene, seat, named) {
    const orders = /** @type {string[]} */ ([...(seat.orders ?? [])]);
    const rows = scene.view.riders
      .filter((rider) => rider.seat === seat.seat)
      .map((rider, index) => {
        /** @param {string} order */
        const give = (order) => {
          orders[index] = order;
          this.#send(scene, seat, { orders });
        };
        const control = select(ORDERS, orders[index], give, { "data-key": `order-${rider.id}` });
        return rider.status !== "out" && h("label", { class: "race-order" }, riderTag(rider), control);
      });
    const placing =
      scene.view.start_spaces !== undefined &&
      checkbox("Line up at the start for me", seat.auto_place ?? false, (auto_place) =>
        this.#send(scene, seat, { auto_place }),
      );
    return h("fieldset", null, h("legend", { class: !named && "visually-hidden" }, seat.name), rows, placing);
  }

  /**
   * @param {Scene} scene
   * @param {Seat} seat
   * @param {object} change
   */
  #send(scene, seat, change) {
    this.#sending = this.#sending.then(async () => {
      if (await attempt(() => command(scene.table, `seats/${seat.seat}/orders`, change))) return;
      invalidate(this.#drawer);
      this.show(scene);
    });
  }
}

/**
 * @param {Table} table
 * @param {Seat[]} seats
 * @param {(skip: boolean) => Promise<void>} onHandOver
 */
function handOver(table, seats, onHandOver) {
  /**
   * @param {string} label
   * @param {string} warning
   * @param {boolean} skip
   */
  const rideOut = (label, warning, skip) => {
    const onclick = whileBusy(async () => {
      const question = `A bot rides your team to the finish, and may spend your cards. ${warning}`;
      if (await confirmDialog(label, question, "Hand over")) await onHandOver(skip);
    });
    return h("button", { type: "button", class: "small", "data-key": label, onclick }, label);
  };
  return h(
    "div",
    { class: "race-hand-over" },
    seats.some(({ riding_out }) => riding_out)
      ? commandButton(table, "Let me ride again", "ride-out", { body: { on: false } })
      : rideOut("Ride to the finish for me", "You watch.", false),
    rideOut("Skip this stage", "You go straight to the results.", true),
  );
}
