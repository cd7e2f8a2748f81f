/** /score: keep score for a game on a real table. */
import { catalogue } from "../lib/catalogue.js";
import { confirmDialog } from "../lib/dialog.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/router.js";
import { offerAmendment } from "./amend.js";
import { ScoreBook } from "./book.js";
import { scoreKeeper } from "./keeper.js";
import { exportSheet, importButton } from "./sheet-file.js";
import { startForm } from "./start.js";
import { readBook, watchBook, writeBook } from "./store.js";

/** @import { Contents } from "./book.js" */
/** @import { Kept } from "./store.js" */

loadStyles(import.meta.resolve("./score.css"));

/** Asks about what is kept at this moment, which another tab may have entered. */
async function mayDrop() {
  const kept = readBook();
  if (!kept?.sheets.length) return true;
  const question = t("The entries for “{race}” will be lost, unless you export them first.", {
    race: kept.setup.title,
  });
  return confirmDialog(t("Drop this score?"), question, t("Drop it"));
}

/** @type {import("../lib/router.js").Page} */
export default async function scorePage() {
  setTitle(t("Score keeper"));
  const { games } = await catalogue();
  const heading = h("h1", { tabindex: -1 }, t("Score keeper"));
  const body = h("div", { class: "stack" });
  /** @type {ScoreBook | null} */
  let shown = null;

  /** Opens a new or imported book at its last stage with entries. @param {Contents} contents @param {string[]} [warnings] */
  async function begin(contents, warnings) {
    if (!(await mayDrop())) return;
    const kept = { ...contents, stage: Math.max(0, contents.sheets.length - 1) };
    writeBook(kept);
    await open(kept, warnings);
    heading.focus();
  }

  /** Shows what is kept now, at the stage that this tab is at. */
  function catchUp() {
    const kept = readBook();
    return open(kept && { ...kept, stage: shown?.stage ?? kept.stage });
  }

  async function startOver() {
    if (!(await mayDrop())) return;
    writeBook(null);
    await open(null);
    heading.focus();
  }

  /** @param {Kept | null} kept @param {string[]} [warnings] */
  async function open(kept, warnings = []) {
    const book = kept && new ScoreBook(kept, catchUp);
    shown = book;
    if (!book) return fill(body, startForm(games, begin));
    const game = games.find(({ id }) => id === book.setup.game) ?? games[0];
    const keeper = await scoreKeeper(game, book).catch((error) => failureNotice(error, catchUp));
    if (shown !== book) return;
    /** @param {string} label @param {() => unknown} work */
    const button = (label, work) => h("button", { type: "button", onclick: whileBusy(work) }, label);
    fill(
      body,
      warnings.length > 0 && h("p", { class: "notice", role: "status" }, warnings.join("\n")),
      keeper,
      h(
        "div",
        { class: "row score-files" },
        button(t("Teams and rules"), () => offerAmendment(game, book, () => open(readBook()))),
        button(t("Export the sheet"), () => exportSheet(book.contents, "xlsx")),
        button(t("Export as CSV"), () => exportSheet(book.contents, "csv")),
        importButton(game.id, begin),
        button(t("New game"), startOver),
      ),
    );
  }

  await catchUp();
  watchBook(body, () => shown && !shown.isCurrent && catchUp());
  return h("div", { class: "page stack score" }, heading, body);
}
