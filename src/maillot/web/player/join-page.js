/** /me/join: where a link for adding a device leads. Nothing happens until the person agrees. */
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { failurePage, whileBusy } from "../lib/failure.js";
import { t, tn } from "../lib/i18n.js";
import { setTitle } from "../lib/router.js";

/** @type {import("../lib/router.js").Page} */
export default async function joinPage({ signal }) {
  const title = t("Add this device");
  setTitle(title);
  // A newer link differs only in its fragment, for which a browser loads nothing.
  addEventListener("hashchange", () => location.reload(), { signal });
  const key = new URLSearchParams(location.hash.slice(1)).get("key") ?? "";
  try {
    const invitation = await post("/api/me/invitation", { key });
    const body = invitation.joined
      ? [
          h(
            "p",
            { class: "lede" },
            t("This device is already yours. Open the link on the one that you want to add."),
          ),
          h("p", null, h("a", { class: "button primary", href: "/me" }, t("You and your team"))),
        ]
      : question(invitation, key);
    return h("div", { class: "page narrow stack" }, h("h1", null, title), body);
  } catch (error) {
    return failurePage(title, error);
  }
}

/** @param {import("../types.js").Schemas["Invitation"]} invitation @param {string} key */
function question({ name, team, own_games, own_items, own_devices }, key) {
  const onclick = whileBusy(async () => {
    await post("/api/me/join", { key });
    location.replace("/me"); // afresh, since the player and perhaps the language have changed
  });
  const brought = [
    own_games > 0 &&
      tn("Your {n} race on this device comes along.", "Your {n} races on this device come along.", own_games),
    own_items > 0 && t("The work that you have saved on this device comes along."),
    own_devices > 1 && t("The devices that are already linked to this one come along too."),
  ].filter(Boolean);
  const lede =
    name || team
      ? t("Play here as {name}, with the same races, saved work and honours.", { name: name || team })
      : t("Play here with the same races, saved work and honours as on your other device.");
  const warning = t(
    "Go on only if you made this link yourself. Whoever made it will share everything of yours on this server.",
  );
  return [
    h("p", { class: "lede" }, lede),
    brought.length > 0 && h("p", null, brought.join(" ")),
    h("p", { class: "notice" }, warning),
    h(
      "div",
      { class: "row" },
      h("button", { type: "button", class: "primary large", onclick }, t("Add this device")),
      h("a", { class: "button", href: "/" }, t("Cancel")),
    ),
  ];
}
