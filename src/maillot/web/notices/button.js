/** The switch by which a player asks to be told, with what this device can do about it. */

import { ApiError } from "../lib/api.js";
import { h, uniqueId } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { isWanted, noticeSettings, wantNotices } from "./notices.js";
import { needsHomeScreen, permission } from "./system.js";

export function noticesButton(label = t("Tell me when it is my move")) {
  const reach = h("small", { id: uniqueId("help"), role: "status" });
  const box = h("input", { type: "checkbox", checked: isWanted(), "aria-describedby": reach.id });
  box.dataset.key = "notices";

  async function draw(fault = "") {
    const settings = await noticeSettings();
    box.checked = isWanted();
    reach.textContent = [fault, box.checked && howFar(settings)].filter(Boolean).join(" ");
  }

  // One after another, so that the last click has its way.
  let changing = draw();
  box.addEventListener("change", () => {
    const wanted = box.checked;
    changing = changing
      .then(() => wantNotices(wanted))
      .then(
        () => draw(),
        (error) => draw(error instanceof ApiError ? error.message : ""),
      );
  });
  return h("div", { class: "field" }, h("label", { class: "check" }, box, label), reach);
}

/** @param {import("./system.js").Settings} settings */
function howFar({ push_key: key, subscribed }) {
  if (subscribed && permission() === "granted") return t("This device is told even when Maillot is closed.");
  if (!key) return t("Keep a Maillot page open: without HTTPS, this server cannot reach a closed one.");
  if (needsHomeScreen()) {
    return t(
      "To be told when Maillot is closed, tap Share and Add to Home Screen, then ask again from there.",
    );
  }
  if (permission() === "denied" || permission() === "default") {
    return t("Keep a Maillot page open, or allow notifications for this site in the browser’s settings.");
  }
  return t("Keep a Maillot page open: this browser takes no notices for a closed one.");
}
