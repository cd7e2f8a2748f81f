/** The table's button during a race: who is here, handing over a seat, invitations and settings. */
import { openDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { commandButton } from "./commands.js";
import { seatList } from "./seats.js";
import { tableSettings } from "./settings.js";
import { invitation, personalLinkButton } from "./share.js";

/** @import { Table } from "../types.js" */

export class TableTools extends HTMLElement {
  /** The dialog's content, kept up to date while it is open. */
  #sheet = h("div", { class: "stack" });
  /** @type {HTMLDialogElement | undefined} */
  #dialog;

  /** @param {Table} table */
  set table(table) {
    const racing = table.status === "racing";
    const handedOver = table.seats.find(({ seat, bot }) => bot && table.mine.includes(seat));
    const mayJoin = table.mine.length === 0 && table.seats.some(({ player }) => player === "open");
    const onclick = () => {
      refill(this.#sheet, sheet(table));
      this.#dialog = openDialog("The table", this.#sheet);
    };
    refill(
      this,
      racing &&
        handedOver &&
        commandButton(table, "Take my seat back", `seats/${handedOver.seat}/resume`, {
          look: "small primary",
        }),
      h(
        "button",
        { type: "button", class: "small", "data-key": "table", onclick },
        racing && mayJoin ? "Take a seat" : "Table",
      ),
    );
    if (this.#dialog?.open) refill(this.#sheet, sheet(table));
  }
}

/** @param {Table} table */
function sheet(table) {
  return [
    seatList(table),
    h(
      "div",
      { class: "row spread" },
      personalLinkButton(table),
      table.watchers > 0 && h("span", { class: "muted" }, `${table.watchers} watching`),
    ),
    tableSettings(table),
    table.online && [h("h3", { class: "ruled" }, "Invite"), invitation(table)],
  ];
}

customElements.define("table-tools", TableTools);
