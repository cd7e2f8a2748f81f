/** Files and folders that are dropped anywhere on the page. */
import { attempt } from "../lib/failure.js";

/**
 * @param {HTMLElement} page
 * @param {(files: File[]) => unknown} onFiles
 * @param {AbortSignal} signal
 */
export function acceptDrops(page, onFiles, signal) {
  /** @param {DragEvent} event */
  const follow = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    page.classList.toggle("dropping", event.type === "dragover");
    if (event.type !== "drop") return;
    // The browser empties the list as soon as this listener returns.
    const found = [...event.dataTransfer.items].map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
    });
    attempt(async () => onFiles((await Promise.all(found)).flat()));
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, follow, { signal });
  }
}

/**
 * Each is named by its path, since a folder's name may be the race's or the stage's.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((take, fail) =>
      /** @type {FileSystemFileEntry} */ (entry).file(take, fail),
    );
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const more = () => new Promise((take, fail) => reader.readEntries(take, fail));
  const entries = [];
  for (let batch = await more(); batch.length; batch = await more()) entries.push(...batch);
  return (await Promise.all(entries.map(filesIn))).flat();
}
