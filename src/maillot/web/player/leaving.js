/** Erasing oneself. */
import { request } from "../lib/api.js";
import { checkbox } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { forget, keptKeys } from "../lib/storage.js";
import { exportEverything } from "./transfer.js";

/** Drops the drafts and copies that this browser holds, and starts again as a newcomer. */
export function leaveBrowser() {
  for (const key of keptKeys()) forget(key);
  location.assign("/");
}

export function erasePanel() {
  return [
    h("p", null, t("This server can forget you and all that is yours.")),
    h("p", null, h("button", { type: "button", class: "danger", onclick: askToErase }, t("Erase me"))),
  ];
}

function askToErase() {
  const onclick = whileBusy(async () => {
    await request("DELETE", "/api/me");
    leaveBrowser();
  });
  const erase = h(
    "button",
    { type: "button", class: "danger", disabled: true, onclick },
    t("Erase everything"),
  );
  const dialog = openDialog(t("Erase yourself?"), [
    h(
      "p",
      null,
      t("Your names, saved work, honours, chat and solo races will be deleted, on all your devices."),
    ),
    h("p", null, t("You leave your leagues. In races with other people, a bot takes your seat.")),
    checkbox(t("I understand that this cannot be undone"), false, (understood) => {
      erase.disabled = !understood;
    }),
    h(
      "div",
      { class: "row end" },
      h("button", { type: "button", onclick: () => dialog.close() }, t("Cancel")),
      h("button", { type: "button", onclick: whileBusy(exportEverything) }, t("Export first")),
      erase,
    ),
  ]);
}
