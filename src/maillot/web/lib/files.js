/** Files in and out of the browser. */
import { h } from "./dom.js";

/**
 * Offers content as a download.
 * @param {string} name
 * @param {Blob | string} content
 * @param {string} [type]
 */
export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * "Col d'Izoard" and "toml" as "col-d-izoard.toml".
 * @param {string} title
 * @param {string} extension
 */
export function fileName(title, extension) {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["maillot"];
  return `${words.join("-")}.${extension}`;
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} accept such as ".json"
 * @param {(file: File) => unknown} onFile
 */
export function fileButton(label, accept, onFile) {
  const input = h("input", { type: "file", accept, class: "visually-hidden" });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) onFile(file);
  });
  return h("label", { class: "button" }, label, input);
}
