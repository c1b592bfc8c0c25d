import { el } from "sharklab/base/web/dom.js";

const PASTE_MS = 100;

/**
 * Moves the focus to an unseen box for the paste that a key has just asked for. The editor hears
 * of a paste before we do, and would drop all but tab-separated cells without a word.
 * @param {(text: string) => void} onPaste called once the focus is back
 */
export function catchPaste(onPaste) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const box = el("textarea", { class: "sl-paste-box", "aria-hidden": "true" });
  const finish = () => {
    if (document.activeElement === box) focused.focus({ preventScroll: true });
    box.remove();
  };
  box.onpaste = (event) => {
    event.preventDefault();
    finish();
    onPaste(event.clipboardData?.getData("text/plain") ?? "");
  };
  document.body.append(box);
  box.focus({ preventScroll: true });
  setTimeout(finish, PASTE_MS); // an empty clipboard sends no event
}
