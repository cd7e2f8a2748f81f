/** Everything of the player's as one file: out of this server, and into another. */
import { post, request } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { download, fileName, filesButton } from "../lib/files.js";
import { t, tn } from "../lib/i18n.js";
import { loadPlayer, player } from "../lib/player.js";
import { sendUnsent } from "../score/sync.js";

export async function exportEverything() {
  await sendUnsent();
  const response = await request("GET", "/api/me/export");
  const today = new Date().toISOString().slice(0, 10);
  download(fileName(`${player().name || "player"} ${today}`, "maillot"), await response.blob());
}

/** @param {() => unknown} onImported */
export function transferPanel(onImported) {
  const outcome = h("div", { "aria-live": "polite" });
  let isImporting = false;

  /** @param {File[]} files */
  async function take([file]) {
    if (isImporting) return;
    isImporting = true;
    try {
      const notice = await importAll(file, (news) => fill(outcome, h("p", { class: "notice" }, news)));
      await loadPlayer();
      await onImported();
      fill(outcome, notice);
    } catch (error) {
      fill(outcome, failureNotice(error));
    }
    isImporting = false;
  }

  const about = t(
    "One file holds your names, saved work, honours and races. Keep it as a backup, or import it on another Maillot server. Importing replaces nothing.",
  );
  return [
    h("p", null, about),
    h(
      "div",
      { class: "row" },
      h("button", { type: "button", onclick: whileBusy(exportEverything) }, t("Export everything")),
      filesButton(t("Import a file"), take),
    ),
    outcome,
  ];
}

/**
 * The server answers after a while with what it has done, and skips that when it is sent the file again.
 * @param {File} file
 * @param {(news: string) => unknown} onProgress
 */
async function importAll(file, onProgress) {
  onProgress(t("Importing…"));
  let last = await post("/api/me/import", file);
  const { items, honours } = last;
  let { games } = last;
  while (last.remaining > 0 && last.games > 0) {
    onProgress(tn("{n} race is still to come…", "{n} races are still to come…", last.remaining));
    last = await post("/api/me/import", file);
    games += last.games;
  }
  const missing = last.skipped.length + last.remaining;
  const lines = [
    items > 0 &&
      tn(
        "Added {n} stage, tour, rule set or score sheet.",
        "Added {n} stages, tours, rule sets and score sheets.",
        items,
      ),
    games > 0 && tn("Added {n} race.", "Added {n} races.", games),
    honours > 0 && t("Your honours are up to date."),
    items + games + honours + missing === 0 && t("Everything in that file is here already."),
    missing > 0 && tn("{n} race could not be added.", "{n} races could not be added.", missing),
    ...new Set(last.skipped.map(({ cause }) => cause)),
  ];
  return h("p", { class: ["notice", missing > 0 ? "bad" : "good"] }, lines.filter(Boolean).join("\n"));
}
