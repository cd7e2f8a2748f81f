/** The devices on which this player plays: adding one, and removing one. */
import { get, post, request } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { fill, h, loadStyles, refill } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { ago } from "../lib/format.js";
import { t, tn } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { toast } from "../lib/toast.js";
import { linkBox } from "../table/share.js";
import { leaveBrowser } from "./leaving.js";

/** @typedef {import("../types.js").Schemas["DeviceView"]} Device */

loadStyles(import.meta.resolve("../table/table.css"));

const LOOK_MS = 2000;

export async function devicesPanel() {
  const list = h("ul", { class: "player-list bare" });

  async function refresh() {
    const devices = await get("/api/me/devices");
    refill(
      list,
      devices.map((device) => deviceRow(device, devices.length > 1, refresh)),
    );
    return devices.length;
  }

  async function add() {
    const link = await post("/api/me/link");
    const before = await refresh();
    const dialog = linkDialog(link);
    const looking = setInterval(async () => {
      if ((await refresh().catch(() => before)) <= before) return;
      dialog.close();
      toast(t("The device has been added."));
    }, LOOK_MS);
    dialog.addEventListener("close", () => clearInterval(looking));
  }

  await refresh();
  return [
    h("p", null, t("Your races, your saved work and your honours are on each of these.")),
    list,
    h(
      "div",
      { class: "row" },
      h("button", { type: "button", class: "primary", onclick: whileBusy(add) }, t("Add a device")),
      h("button", { type: "button", onclick: askForLink }, t("I have a link")),
    ),
  ];
}

/** @param {Device} device @param {boolean} removable @param {() => unknown} onRemoved */
function deviceRow(device, removable, onRemoved) {
  const name = device.label || t("Unknown browser");
  const remove = whileBusy(async () => {
    const question = t(
      "{device} will no longer reach your races or your saved work. They stay on your other devices. Your personal links will stop working.",
      { device: name },
    );
    if (!(await confirmDialog(t("Remove this device?"), question, t("Remove")))) return;
    await request("DELETE", `/api/me/devices/${device.id}`);
    if (device.this) leaveBrowser();
    else await onRemoved();
  });
  const removing = { type: "button", class: "small danger", "aria-label": t("Remove {name}", { name }) };
  return h(
    "li",
    null,
    h(
      "div",
      null,
      h("strong", { translate: "no" }, name),
      device.this && [" ", h("span", { class: "tag" }, t("This device"))],
      device.added && h("small", null, t("Added {when}", { when: ago(device.added * 1000) })),
    ),
    removable && h("button", { ...removing, onclick: remove }, t("Remove")),
  );
}

/** @param {import("../types.js").Schemas["DeviceLink"]} link */
function linkDialog({ url, qr, seconds, reachable }) {
  const warning = tn(
    "It works once, for {n} minute. Whoever opens it becomes you, so give it to nobody else.",
    "It works once, for {n} minutes. Whoever opens it becomes you, so give it to nobody else.",
    Math.round(seconds / 60),
  );
  const alone = t(
    "Only browsers on this computer can reach this server. To add a phone, start it with --host 0.0.0.0.",
  );
  return openDialog(t("Add a device"), [
    reachable
      ? [
          h("p", null, t("Scan this code with your other device, or open the link there.")),
          h("img", { class: "player-code", src: qr, alt: t("The link as a QR code") }),
        ]
      : h("p", { class: "notice" }, alone),
    linkBox(t("Link for your other device"), url),
    h("p", null, warning),
  ]);
}

/** An app on a phone's home screen has no address bar, and a scanned code opens the browser in its place. */
function askForLink() {
  const input = h("input", { type: "text", required: true, autocomplete: "off", autofocus: true });
  const fault = h("p", { class: "fault", role: "alert" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const key = /\/me\/join#key=([\w-]+)/.exec(input.value)?.[1];
    if (key) navigate(`/me/join#key=${key}`);
    else fill(fault, t("That is not a link for adding a device."));
  };
  const help = t("Press “Add a device” on the device where you already play, and paste its link here.");
  const go = h("div", { class: "row end" }, h("button", { class: "primary" }, t("Continue")));
  openDialog(
    t("I have a link"),
    h("form", { class: "stack", onsubmit }, field(t("Link"), input, help), fault, go),
  );
}
