/** The score book as a CSV file, out and in. */
import { post, request } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { failureNotice } from "../lib/failure.js";
import { download, fileButton, fileName } from "../lib/files.js";

/** @import { Contents } from "./book.js" */

/** @param {Contents} contents */
export async function exportSheet(contents) {
  const response = await request("POST", "/api/score/export", contents);
  download(fileName(`${contents.setup.title} score`, "csv"), await response.blob());
}

/**
 * @param {string} game for a sheet that does not say which it is
 * @param {(contents: Contents) => unknown} onBook
 */
export function importButton(game, onBook) {
  return fileButton("Import a sheet", ".csv,.tsv,.txt", async (file) => {
    try {
      await onBook(await post(`/api/score/import?game=${game}`, file));
    } catch (error) {
      openDialog("The sheet was not imported", failureNotice(error));
    }
  });
}
