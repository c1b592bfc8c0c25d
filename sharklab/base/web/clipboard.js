/** Copies text to the clipboard. */
/** @import {Resources} from "sharklab/base/web/types.js" */
import { button, el, setText } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";

const CONFIRM_MS = 1500;

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether the browser allowed it
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A plain-http network address has no clipboard API.
    const focused = document.activeElement;
    const box = el("textarea", {}, text);
    (document.fullscreenElement ?? document.body).append(box);
    box.select();
    const copied = document.execCommand("copy");
    box.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}

/**
 * @param {Resources} resources
 * @param {string} name
 * @param {() => string | Promise<string | undefined>} text
 */
export function copyButton(resources, name, text) {
  const label = plain(resources, [`player.${name}`]);
  const node = button(name, label, async () => {
    const content = await text();
    const copied = content !== undefined && (await copy(content));
    setText(node, plain(resources, [copied ? "player.copied" : "player.not_copied"]));
    setTimeout(() => setText(node, label), CONFIRM_MS);
  });
  return node;
}
