/** /score: keep score for a game on a real table. */
import { catalogue } from "../lib/catalogue.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { replaceAddress, setTitle } from "../lib/router.js";
import { toast } from "../lib/toast.js";
import { offerAmendment } from "./amend.js";
import { ScoreBook } from "./book.js";
import { scoreKeeper } from "./keeper.js";
import { lastOpen, rememberOpen } from "./local.js";
import { savedSheets, saveState } from "./saved.js";
import { exportSheet, importButton } from "./sheet-file.js";
import { startForm } from "./start.js";
import { addSheet, openSheet, watchSheet } from "./store.js";

/** @import { Contents } from "./book.js" */

for (const sheet of ["../pages/setup.css", "./score.css"]) loadStyles(import.meta.resolve(sheet));

/** @type {import("../lib/router.js").Page} */
export default async function scorePage({ query, signal: leaving }) {
  setTitle(t("Score keeper"));
  const { games } = await catalogue();
  const heading = h("h1", { tabindex: -1 }, t("Score keeper"));
  const state = h("div");
  const body = h("div", { class: "stack" });
  let showing = new AbortController();

  /** Ends whatever the last view was doing. */
  function nextView() {
    showing.abort();
    showing = new AbortController();
    return AbortSignal.any([showing.signal, leaving]);
  }

  /** A new or imported book is added to the others. @param {Contents} contents @param {string[]} [warnings] */
  async function begin(contents, warnings) {
    await open(addSheet(contents), undefined, warnings);
    heading.focus();
  }

  /** @param {string} id */
  async function pick(id) {
    await open(id);
    heading.focus();
  }

  async function showStart() {
    const signal = nextView();
    const sheets = await savedSheets(games, pick).catch((error) => failureNotice(error, showStart));
    if (signal.aborted) return;
    rememberOpen(null);
    replaceAddress("/score");
    fill(state);
    fill(body, sheets, startForm(games, begin));
  }

  /**
   * @param {string} id
   * @param {number} [stage] or else the last with entries
   * @param {string[]} [warnings]
   */
  async function open(id, stage, warnings = []) {
    const contents = await openSheet(id);
    if (!contents) {
      toast(t("That score sheet is no longer here. If you deleted it, it is in your bin."));
      return showStart();
    }
    const signal = nextView();
    const catchUp = () => {
      if (signal.aborted) return undefined;
      nextView(); // so that it is asked for once
      return open(id, book.stage).catch((error) =>
        fill(
          body,
          failureNotice(error, () => open(id)),
        ),
      );
    };
    const book = new ScoreBook(id, contents, stage ?? Math.max(0, contents.sheets.length - 1), catchUp);
    const game = games.find((each) => each.id === book.setup.game) ?? games[0];
    const keeper = await scoreKeeper(game, book).catch((error) => failureNotice(error, catchUp));
    if (signal.aborted) return;
    // Each tab comes back to its own book after a reload.
    replaceAddress(`/score?sheet=${id}`);
    /** @param {string} label @param {() => unknown} work */
    const button = (label, work) => h("button", { type: "button", onclick: whileBusy(work) }, label);
    fill(state, saveState(id, signal));
    fill(
      body,
      warnings.length > 0 && h("p", { class: "notice", role: "status" }, warnings.join("\n")),
      keeper,
      h(
        "div",
        { class: "row score-files" },
        button(t("Teams and rules"), () => offerAmendment(game, book, () => show(book))),
        button(t("Export the sheet"), () => exportSheet(book.contents, "xlsx")),
        button(t("Export as CSV"), () => exportSheet(book.contents, "csv")),
        importButton(game.id, begin),
        button(t("New game"), () => showStart().then(() => heading.focus())),
      ),
    );
    const heed = () => book.isCurrent || catchUp();
    watchSheet(id, heed, signal);
    heed();
  }

  /** @param {ScoreBook} book */
  const show = (book) => open(book.id, book.stage);

  const last = lastOpen();
  const wanted = /^[\w-]{1,64}$/.exec(query.get("sheet") ?? last?.id ?? "")?.[0];
  await (wanted ? open(wanted, wanted === last?.id ? last.stage : undefined) : showStart());
  return h("div", { class: "page stack score" }, h("div", { class: "row spread" }, heading, state), body);
}
