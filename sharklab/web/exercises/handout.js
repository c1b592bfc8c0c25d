/** @import {Resources} from "sharklab/player/web/types.js" */
import { isLocal, pageAddress } from "sharklab/base/web/addresses.js";
import { el } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";
import { CopyBox } from "sharklab/web/exercises/copy-box.js";

/** Links to hand to a class, under the address at which this browser reached the app. */
export class Handout {
  /** @param {Resources} resources */
  constructor(resources) {
    this.resources = resources;
    this.box = new CopyBox(resources, "handout");
    this.open = el(
      "a",
      { class: "sl-button", target: "_blank" },
      plain(resources, ["sitting.try"]),
    );
    this.box.button.after(this.open);
    const local = el("p", { class: "sl-warning" }, plain(resources, ["sitting.only_here"]));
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
