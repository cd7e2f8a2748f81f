/** The score book as an .xlsx or CSV file, out and in. */
import { post, request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { failureNotice } from "../lib/failure.js";
import { download, fileName, filesButton } from "../lib/files.js";
import { t } from "../lib/i18n.js";

/** @import { Contents } from "./book.js" */

/** @param {Contents} contents @param {"xlsx" | "csv"} format */
export async function exportSheet(contents, format) {
  const response = await request("POST", `/api/score/export?format=${format}`, contents);
  download(fileName(t("{race} score", { race: contents.setup.title }), format), await response.blob());
}

/**
 * @param {string} game for a sheet that does not say which it is
 * @param {(contents: Contents, warnings: string[]) => unknown} onBook
 */
export function importButton(game, onBook) {
  return filesButton(t("Import a sheet"), async ([file]) => {
    try {
      const { warnings, ...contents } = await post(`/api/score/import?game=${game}`, file);
      await onBook(contents, warnings);
    } catch (error) {
      openDialog(t("The sheet was not imported"), failureNotice(error));
    }
  });
}
