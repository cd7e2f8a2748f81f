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
 * A button that asks for files of any type. It sets no `accept`: iOS greys out every file whose ending it
 * does not know, such as .toml, .gpx and .fit, and the server judges a file by its content anyway.
 * @param {string} label
 * @param {(files: File[]) => unknown} onFiles given at least one
 * @param {{multiple?: boolean}} [options]
 */
export function filesButton(label, onFiles, { multiple = false } = {}) {
  const input = h("input", { type: "file", multiple, class: "visually-hidden" });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) onFiles(files);
  });
  return h("label", { class: "button" }, label, input);
}
