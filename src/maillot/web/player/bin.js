/** What has been deleted or replaced, and the way back. */
import { get, request } from "../lib/api.js";
import { confirmDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { locale, t, tn } from "../lib/i18n.js";
import { unbinItem } from "../lib/items.js";
import { toast } from "../lib/toast.js";

/** @typedef {import("../types.js").Schemas["BinnedItem"]} Binned */

const PAGE = 8;
const MEGABYTE = 1024 * 1024;
const MOMENT = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
const KINDS = { stages: t("Stage"), tours: t("Tour"), rules: t("Rule set"), sheets: t("Score sheet") };

/** The element, and a way to bring it up to date. */
export async function binPanel() {
  const element = h("div", { class: "stack" });
  let shown = PAGE;

  async function refresh() {
    const [{ items }, usage] = await Promise.all([get("/api/library/bin"), get("/api/me/usage")]);
    const more = whileBusy(() => {
      shown += 5 * PAGE;
      return refresh();
    });
    const room = tn(
      "You keep {n} stage, tour, rule set or score sheet, of {most} at most, in {size:.1f} MB of {room} MB.",
      "You keep {n} stages, tours, rule sets and score sheets, of {most} at most, in {size:.1f} MB of {room} MB.",
      usage.items,
      { most: usage.most_items, size: usage.bytes / MEGABYTE, room: usage.most_bytes / MEGABYTE },
    );
    const rows = items.slice(0, shown).map((item) => binRow(item, refresh));
    refill(
      element,
      h("p", null, t("Whatever you delete or save over waits here, so that you can bring it back.")),
      items.length === 0
        ? h("p", { class: "muted" }, t("The bin is empty."))
        : [
            h("ul", { class: "player-list bare" }, rows),
            h(
              "div",
              { class: "row" },
              items.length > shown &&
                h("button", { type: "button", id: "more", onclick: more }, t("Show more")),
              h("button", { type: "button", class: "danger", onclick: whileBusy(empty) }, t("Empty the bin")),
            ),
          ],
      h("small", null, room),
    );
  }

  async function empty() {
    const question = t("Nothing that is in it can be brought back afterwards.");
    if (!(await confirmDialog(t("Empty the bin?"), question, t("Empty the bin")))) return;
    await request("DELETE", "/api/library/bin");
    await refresh();
  }

  await refresh();
  return { element, refresh };
}

/** @param {Binned} item @param {() => unknown} onRestored */
function binRow(item, onRestored) {
  const { name } = item;
  const onclick = whileBusy(async () => {
    await unbinItem(item);
    await onRestored();
    toast(t("“{name}” is back.", { name }));
  });
  const fate =
    item.fate === "deleted"
      ? t("Deleted on {date}", { date: MOMENT.format(item.binned) })
      : t("Earlier version, from {date}", { date: MOMENT.format(item.saved) });
  const restoring = {
    type: "button",
    class: "small",
    "aria-label": t("Bring back {name}", { name }),
    onclick,
  };
  return h(
    "li",
    null,
    h(
      "div",
      null,
      h("strong", null, name),
      " ",
      h("span", { class: "tag" }, KINDS[item.shelf]),
      h("small", null, fate),
    ),
    h("button", restoring, t("Bring back")),
  );
}
