/** The link that invites friends, and the personal one that moves a seat to another device. */

import { field } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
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
      toast(t("Link copied."));
    } catch {
      // Plain HTTP on a home network has no clipboard API.
      toast(
        document.execCommand("copy") ? t("Link copied.") : t("The link is selected: copy it from the box."),
      );
    }
  }
  return h(
    "div",
    { class: "share-link" },
    field(label, input),
    h("button", { type: "button", "data-key": `copy:${label}`, onclick: copy }, t("Copy")),
  );
}

/** @param {Table} table */
export function invitation(table) {
  return h(
    "div",
    { class: "share" },
    h("img", {
      src: `/api/tables/${table.id}/qr.svg`,
      alt: t("QR code of the table's link"),
      width: 148,
      height: 148,
    }),
    h("p", null, t("Friends scan the code or follow the link. They can take an open seat, or just watch.")),
    linkBox(t("Link to this table"), table.share),
  );
}

export function unreachableNotice() {
  return h(
    "div",
    { class: "notice" },
    h("p", null, t("Only this computer can reach this server. To let friends in, start it like this:")),
    h("code", null, "maillot serve --host 0.0.0.0"),
  );
}

/** @param {Table} table */
export function personalLinkButton(table) {
  if (table.mine.length === 0 && !table.host) return null;
  const onclick = whileBusy(async () => {
    const { url } = await command(table, "link");
    openDialog(t("Move to another device"), [
      h(
        "p",
        null,
        t(
          "Open this link on the other device and your seat moves there. Keep it to yourself: whoever opens it plays as you.",
        ),
      ),
      linkBox(t("Your personal link"), url),
      h("small", null, t("Asking for a new link cancels this one.")),
    ]);
  });
  return h(
    "button",
    { type: "button", class: "small", "data-key": "link", onclick },
    t("Move to another device"),
  );
}
