import { el } from "sharklab/web/common/dom.js";

const KEEP_ADDRESS_MS = 60_000;

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}
