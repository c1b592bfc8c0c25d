/** @import {Resources} from "sharklab/player/web/types.js" */
import { copy } from "sharklab/base/web/clipboard.js";
import { button, el, setText } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";

/** A text with a button that copies it. It is shown too, as a browser may refuse the clipboard. */
export class CopyBox {
  /**
   * @param {Resources} resources
   * @param {string} name the box's test id
   * @param {() => Promise<boolean>} [ready] waits for the text to be up to date, and says if it is
   */
  constructor(resources, name, ready) {
    this.box = el("textarea", { readonly: "", spellcheck: "false", "data-testid": name });
    this.box.onfocus = () => this.box.select();
    this.label = el("span");
    this.status = el("span", { role: "status" });
    this.button = button("copy", "", async () => {
      if (ready && !(await ready())) {
        return setText(this.status, plain(resources, ["sitting.not_ready"]));
      }
      const copied = await copy(this.box.value);
      setText(this.status, plain(resources, [copied ? "sitting.copied" : "sitting.copy_by_hand"]));
      if (!copied) this.box.focus();
    });
    this.button.classList.add("sl-primary");
    this.actions = el("div", { class: "sl-buttons" }, this.button, this.status);
    const field = el("label", {}, this.label, this.box);
    this.root = el("div", { class: "sl-copy-box" }, field, this.actions);
  }

  /** @param {{label: string, copy: string, text: string}} shown `copy` is the button's label */
  show({ label, copy, text }) {
    setText(this.label, label);
    setText(this.button, copy);
    if (this.box.value === text) return;
    this.box.value = text;
    this.box.rows = 2 * text.split("\n").length + 2;
    setText(this.status, "");
  }
}
