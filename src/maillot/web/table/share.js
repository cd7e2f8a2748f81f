/** The link that invites friends, and the personal one that moves a seat to another device. */
import { field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { toast } from "../lib/toast.js";
import { command } from "./commands.js";

/** @import { Table } from "../types.js" */

/**
 * @param {string} label
 * @param {string} url
 */
export function linkBox(label, url) {
  const input = h("input", { type: "text", readonly: true, value: url, "data-key": label });
  input.addEventListener("focus", () => input.select());
  async function copy() {
    input.select();
    try {
      await navigator.clipboard.writeText(url);
      toast("Link copied.");
    } catch {
      // Plain HTTP on a home network has no clipboard API.
      toast(document.execCommand("copy") ? "Link copied." : "The link is selected: copy it from the box.");
    }
  }
  return h(
    "div",
    { class: "share-link" },
    field(label, input),
    h("button", { type: "button", "data-key": `copy:${label}`, onclick: copy }, "Copy"),
  );
}

/** @param {Table} table */
export function invitation(table) {
  return h(
    "div",
    { class: "share" },
    h("img", {
      src: `/api/tables/${table.id}/qr.svg`,
      alt: "QR code of the table's link",
      width: 148,
      height: 148,
    }),
    h("p", null, "Friends scan the code or follow the link. They can take an open seat, or just watch."),
    linkBox("Link to this table", table.share),
  );
}

export function unreachableNotice() {
  return h(
    "div",
    { class: "notice" },
    h("p", null, "Only this computer can reach this server. To let friends in, start it like this:"),
    h("code", null, "maillot serve --host 0.0.0.0"),
  );
}

/** @param {Table} table */
export function personalLinkButton(table) {
  if (table.mine.length === 0 && !table.host) return null;
  const onclick = whileBusy(async () => {
    /** @type {{url: string}} */
    const { url } = await command(table, "link");
    openDialog("Move to another device", [
      h(
        "p",
        null,
        "Open this link on the other device and your seat moves there. Keep it to yourself: whoever opens it plays as you.",
      ),
      linkBox("Your personal link", url),
      h("small", null, "Asking for a new link cancels this one."),
    ]);
  });
  return h(
    "button",
    { type: "button", class: "small", "data-key": "link", onclick },
    "Move to another device",
  );
}
