/** @import {Figure, Frame, Resources} from "sharklab/web/common/types.js" */

import { el, setText } from "sharklab/base/web/dom.js";
import { Board } from "sharklab/web/draw/board.js";
import { FrameTable } from "sharklab/web/draw/frame-table.js";
import { Panel } from "sharklab/web/player/panel.js";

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
    this.stage = el("div", { class: "sl-stage" }, this.board.root, this.table.root);
    const attributes = { class: "sl-pane", "data-side": side };
    this.root = el("div", attributes, this.title, this.stage, this.panel.root);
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
    if (frame.snippet && this.panel.strips.parentNode !== this.stage)
      this.stage.append(this.panel.strips);
    this.board.draw(frame.scene, figure);
    this.table.draw(frame.scene);
    this.panel.draw(frame);
  }
}
