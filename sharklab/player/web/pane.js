/** @import {Figure, Frame, Kit} from "./types.js" */
import { Board } from "./board.js";
import { el } from "./dom.js";
import { FrameTable } from "./frame-table.js";
import { Panel } from "./panel.js";

/** One run's title, board and panel. The player's grid places them. */
export class Pane {
  /**
   * @param {Kit} kit
   * @param {number} side 0 for the first or only run, 1 for the second
   */
  constructor(kit, side) {
    this.board = new Board(kit);
    this.panel = new Panel(kit);
    this.table = new FrameTable(kit);
    this.title = el("p", { class: "sl-title" });
    this.stage = el("div", { class: "sl-stage" }, this.board.root, this.table.root);
    this.root = el(
      "div",
      { class: "sl-pane", "data-side": side },
      this.title,
      this.stage,
      this.panel.root,
    );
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
