/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Figure, Frame, Scene} from "sharklab/player/web/types.js" */

import { el, keepChildren, setText } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";
import { Board } from "sharklab/player/web/draw/board.js";
import { Panel } from "sharklab/player/web/panel.js";

/** One run's title, board and panel. The player's grid places them. */
export class Pane {
  /**
   * @param {Resources} resources
   * @param {number} side 0 for the first or only run, 1 for the second
   */
  constructor(resources, side) {
    this.board = new Board(resources);
    this.panel = new Panel(resources);
    this.table = new FrameTable(resources);
    this.title = el("p", { class: "sl-title" });
    this.picture = el("div", { class: "sl-picture" }, this.board.root, this.table.root);
    const attributes = { class: "sl-pane", "data-side": side };
    this.root = el("div", attributes, this.title, this.picture, this.panel.root);
  }

  /** @param {string} title */
  setTitle(title) {
    setText(this.title, title);
    this.panel.root.dataset.title = title; // for a layout that parts the panel from its board
  }

  /**
   * @param {Frame} frame
   * @param {Figure} figure
   */
  draw(frame, figure) {
    // The running line takes the panel, so the queue goes under the board.
    if (frame.snippet && this.panel.strips.parentNode !== this.picture)
      this.picture.append(this.panel.strips);
    this.board.draw(frame.scene, figure);
    this.table.draw(frame.scene);
    this.panel.draw(frame);
  }
}

/** The frame in words, a cell each, for those who cannot use the picture. */
class FrameTable {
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
