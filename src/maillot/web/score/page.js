/** /score: keep score for a game on a real table. */
import { catalogue } from "../lib/catalogue.js";
import { confirmDialog } from "../lib/dialog.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { setTitle } from "../lib/router.js";
import { ScoreBook } from "./book.js";
import { scoreKeeper } from "./keeper.js";
import { exportSheet, importButton } from "./sheet-file.js";
import { startForm } from "./start.js";

/** @import { Contents } from "./book.js" */

await loadStyles(import.meta.resolve("./score.css"));

/** @type {import("../lib/router.js").Page} */
export default async function scorePage() {
  setTitle("Score keeper");
  const { games } = await catalogue();
  const heading = h("h1", { tabindex: -1 }, "Score keeper");
  const body = h("div", { class: "stack" });

  /** Opens a new or imported book at its last stage with entries. @param {Contents} contents */
  async function begin(contents) {
    const book = new ScoreBook(contents, Math.max(0, contents.sheets.length - 1));
    book.keep();
    await open(book);
    heading.focus();
  }

  /** @param {ScoreBook} book */
  async function open(book) {
    const game = games.find(({ id }) => id === book.setup.game) ?? games[0];
    const keeper = await scoreKeeper(game, book).catch((error) => failureNotice(error, () => open(book)));
    const mayDrop = async () =>
      book.sheets.length === 0 ||
      confirmDialog(
        "Drop this score?",
        `The entries for “${book.setup.title}” will be lost, unless you export them first.`,
        "Drop it",
      );
    const startOver = async () => {
      if (!(await mayDrop())) return;
      ScoreBook.discard();
      fill(body, startForm(games, begin));
      heading.focus();
    };
    const files = h(
      "div",
      { class: "row score-files" },
      h(
        "button",
        { type: "button", onclick: whileBusy(() => exportSheet(book.contents)) },
        "Export the sheet",
      ),
      importButton(game.id, async (contents) => (await mayDrop()) && begin(contents)),
      h("button", { type: "button", onclick: startOver }, "New game"),
    );
    fill(body, keeper, files);
  }

  const kept = ScoreBook.kept();
  if (kept) await open(kept);
  else fill(body, startForm(games, begin));
  return h("div", { class: "page stack score" }, heading, body);
}
