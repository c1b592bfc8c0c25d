/** Hands something to the learner: through the clipboard, or as a file. */
/** @import {Kit} from "./types.js" */
import { button, el, setText } from "./dom.js";
import { plain } from "./words.js";

const CONFIRM_MS = 1500;

/**
 * @param {string} text
 * @returns {Promise<boolean>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A plain-http network address has no clipboard API.
    const [box, focused] = [el("textarea", {}, text), document.activeElement];
    (document.fullscreenElement ?? document.body).append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}

/**
 * @param {Kit} kit
 * @param {string} name
 * @param {() => string} text
 */
export function copyButton(kit, name, text) {
  const label = plain(kit, [`player.${name}`]);
  const node = button(name, label, async () => {
    setText(node, plain(kit, [(await copy(text())) ? "player.copied" : "player.not_copied"]));
    setTimeout(() => setText(node, label), CONFIRM_MS);
  });
  return node;
}

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
