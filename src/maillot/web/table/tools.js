/** The table's button during a race: who is here, handing over a seat, invitations and settings. */

import { openDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { noticesButton } from "../notices/button.js";
import { commandButton } from "./commands.js";
import { mayTake, seatList } from "./seats.js";
import { tableSettings } from "./settings.js";
import { invitation, personalLinkButton } from "./share.js";

/** @import { Table } from "../types.js" */

export class TableTools extends HTMLElement {
  /** The dialog's content, kept up to date while it is open. */
  #sheet = h("div", { class: "stack" });
  /** @type {HTMLDialogElement | undefined} */
  #dialog;
  /** @type {HTMLElement | undefined} */
  #notices;

  /** @param {Table} table */
  set table(table) {
    const racing = table.status === "racing";
    const handedOver = table.seats.find(({ seat, bot }) => bot && table.mine.includes(seat));
    const mayJoin = table.seats.some((seat) => mayTake(table, seat));
    const onclick = () => {
      this.#notices = noticesButton();
      refill(this.#sheet, sheet(table, this.#notices));
      this.#dialog = openDialog(t("The table"), this.#sheet);
    };
    refill(
      this,
      racing &&
        handedOver &&
        commandButton(table, t("Take my seat back"), `seats/${handedOver.seat}/resume`, {
          look: "small primary",
        }),
      h(
        "button",
        { type: "button", class: "small", "data-key": "table", onclick },
        racing && mayJoin ? t("Take a seat") : t("Table"),
      ),
    );
    if (this.#dialog?.open) refill(this.#sheet, sheet(table, this.#notices));
  }
}

/**
 * @param {Table} table
 * @param {HTMLElement | undefined} notices
 */
function sheet(table, notices) {
  return [
    seatList(table),
    table.status === "racing" &&
      table.mine.length === 0 &&
      !table.host &&
      h("small", null, t("Was one of these seats yours? Ask the host to offer it again.")),
    h(
      "div",
      { class: "row spread" },
      personalLinkButton(table),
      table.watchers > 0 && h("span", { class: "muted" }, tn("{n} watching", "{n} watching", table.watchers)),
    ),
    table.mine.length > 0 && notices,
    tableSettings(table),
    table.online && [h("h3", { class: "ruled" }, t("Invite")), invitation(table)],
  ];
}

customElements.define("table-tools", TableTools);
