/** @import {Resources} from "sharklab/base/web/types.js" */

import { isLocal, pageAddress } from "sharklab/base/web/addresses.js";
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
        return setText(this.status, plain(resources, ["student.not_ready"]));
      }
      const copied = await copy(this.box.value);
      setText(this.status, plain(resources, [copied ? "player.copied" : "share.copy_by_hand"]));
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

/** Links to hand to a class, under the address at which this browser reached the app. */
export default class Handout {
  /** @param {Resources} resources */
  constructor(resources) {
    this.resources = resources;
    this.box = new CopyBox(resources, "handout");
    this.open = el(
      "a",
      { class: "sl-button", target: "_blank" },
      plain(resources, ["student.try"]),
    );
    this.box.button.after(this.open);
    const local = el("p", { class: "sl-warning" }, plain(resources, ["student.only_here"]));
    local.hidden = !isLocal(location);
    this.root = el("div", { class: "sl sl-handout" }, this.box.root, local);
  }

  /** @param {{label: string, copy: string, lines: {address: string, words: string}[]}} data */
  update({ label, copy, lines }) {
    const whole = (/** @type {string} */ address) => {
      const url = pageAddress(address);
      url.searchParams.set("lang", this.resources.language);
      return url.href;
    };
    const text = lines.map(({ address, words }) => `${words} ${whole(address)}`.trim()).join("\n");
    this.box.show({ label, copy, text });
    this.open.href = whole(lines[0].address);
    this.open.hidden = lines.length > 1;
  }

  destroy() {}
}
