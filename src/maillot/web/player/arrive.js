/** Brings this browser up to date with its player before a page is drawn. */
import { ApiError } from "../lib/api.js";
import { chooseLanguage, language, languages, t } from "../lib/i18n.js";
import { loadLibrary } from "../lib/library.js";
import { loadPlayer } from "../lib/player.js";
import { keptKeys } from "../lib/storage.js";
import { toast } from "../lib/toast.js";

/** After the first page there is something to show, so a slow network is not waited for. */
const PATIENCE_MS = 1500;

let hasArrived = false;

/** It never rejects: most pages can do without. */
export async function arrive() {
  if (hasArrived) {
    await Promise.race([catchUp(), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
    return;
  }
  await catchUp();
  await handOver().catch((error) => {
    const message = t("Your saved work is still only in this browser. {cause}", { cause: error.message });
    toast(message, { tone: "bad" });
  });
}

async function catchUp() {
  try {
    const { language: chosen, library } = await loadPlayer();
    if (!hasArrived && chosen && chosen !== language && chosen in languages) chooseLanguage(chosen);
    await loadLibrary(library);
    hasArrived = true;
  } catch (error) {
    // An outage is for the page to report.
    if (error instanceof ApiError && error.status !== 0) toast(error.message, { tone: "bad" });
  }
}

/** Sends the server whatever only this browser has. Few have any, so the code for it is not loaded before. */
async function handOver() {
  if (!hasArrived) return;
  if (keptKeys().some((key) => key === "score" || key.startsWith("library."))) {
    await (await import("./move-in.js")).moveIn();
    await loadLibrary();
  }
  if (keptKeys("sheet.").length > 0) (await import("../score/sync.js")).sendUnsent();
}
