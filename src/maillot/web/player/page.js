/** /me: the player's names, devices and belongings. */
import { fill, h, loadStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/router.js";
import { noticesButton } from "../notices/button.js";
import { binPanel } from "./bin.js";
import { devicesPanel } from "./devices.js";
import { erasePanel } from "./leaving.js";
import { namesForm } from "./names.js";
import { transferPanel } from "./transfer.js";

loadStyles(import.meta.resolve("./player.css"));

/** @type {import("../lib/router.js").Page} */
export default async function playerPage() {
  setTitle(t("You and your team"));
  const [form, devices, bin] = await Promise.all([namesForm(), devicesPanel(), binPanel()]);
  const names = h("div", null, form);
  const onImported = async () => {
    fill(names, await namesForm());
    await bin.refresh();
  };
  /** @param {string} id @param {string} title @param {import("../lib/dom.js").Child} body */
  const part = (id, title, body) =>
    h("section", { class: "stack", id }, h("h2", { class: "ruled" }, title), body);
  return h(
    "div",
    { class: "page narrow stack player" },
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row spread" },
        h("h1", null, t("You and your team")),
        h("a", { class: "button", href: "/honours" }, t("Your honours")),
      ),
      h(
        "p",
        { class: "lede" },
        t("These names follow you into every race. There is no account and no password."),
      ),
      names,
    ),
    part("devices", t("Your devices"), [...devices, noticesButton()]),
    part("bin", t("The bin"), bin.element),
    part("transfer", t("Export and import"), transferPanel(onImported)),
    part("erase", t("Leaving"), erasePanel()),
  );
}
