/** @import {Resources, Scene} from "sharklab/web/common/types.js" */
import { el, keepChildren, setText } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";

/** The frame in words, a cell each, for those who cannot use the picture. */
export class FrameTable {
  /** @param {Resources} resources */
  constructor(resources) {
    this.resources = resources;
    const title = plain(resources, ["player.table"]);
    this.head = el("tr", {}, el("td"));
    this.body = el("tbody");
    const table = el("table", { "aria-label": title }, el("thead", {}, this.head), this.body);
    const attributes = { class: "sl-frame-table", tabindex: 0, role: "group", "aria-label": title };
    this.root = el("div", { ...attributes, hidden: "" }, table);
  }

  /** @param {Scene} scene */
  draw({ n, explain }) {
    if (this.root.hidden) return;
    keepChildren(this.head, n + 1, () => el("th", { scope: "col" }));
    keepChildren(this.body, n, () => el("tr", {}, el("th", { scope: "row" })));
    for (let r = 0; r < n; r++) {
      const row = this.body.children[r];
      keepChildren(row, n + 1, () => el("td"));
      setText(this.head.children[r + 1], String(r));
      setText(row.children[0], String(r));
      for (let c = 0; c < n; c++) {
        const facts = explain?.(r * n + c) ?? [];
        setText(row.children[c + 1], plain(this.resources, ...facts));
      }
    }
  }
}
