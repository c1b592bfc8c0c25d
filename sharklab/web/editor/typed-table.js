/** @import {DataEditor} from "sharklab/shell/internals/web/elements.js" */
/** @import {Place, Write} from "sharklab/web/editor/table-cursor.js" */

import { el } from "sharklab/base/web/dom.js";
import { coded } from "sharklab/player/web/cells.js";
import { outbox } from "sharklab/web/editor/outbox.js";
import { TableCursor } from "sharklab/web/editor/table-cursor.js";

const LONGEST_PASTE = 1_000_001; // just enough for the server to say that it is too long
const POINTER_MS = 20;
const REDRAW_MS = 300; // the editor draws a confirmed value within this time

/**
 * The table that is being typed into. The editor's own box opens too late for a quick hand and
 * covers three neighbours, so it is not used: what is typed shows over its cell at once, and goes
 * to the server, which gives the editor its new data.
 */
export class TypedTable {
  /** @type {Map<string, HTMLElement>} by cell */ previews = new Map();
  /** @type {symbol | null} the move of the editor's selection that is due */ selecting = null;
  hasRange = false; // several cells are selected

  /**
   * @param {DataEditor} grid
   * @param {HTMLElement} marker stands on the cursor's cell
   */
  constructor(grid, marker) {
    const { rows, columns, typing } = grid.facts;
    this.grid = grid;
    this.marker = marker;
    this.cursor = new TableCursor({ rows, columns, isOneDigit: typing !== "numbers" });
  }

  /** @param {{kind: string} & Record<string, unknown>} edit */
  send(edit) {
    const { editor, table } = this.grid.facts;
    return outbox.push({ editor, table, ...edit });
  }

  /** @param {string} text digits and separators; other characters do nothing */
  type(text) {
    for (const character of text.normalize("NFKC")) {
      if (/[0-9]/.test(character)) this.write(this.cursor.type(character));
      else if (/[ ,]/.test(character)) this.cursor.step(1);
    }
  }

  /** @param {Write} write */
  write(write) {
    const { cell, value } = write;
    const isDirection = this.grid.facts.typing === "directions" && value && value <= 4;
    const element = el(
      "span",
      { class: "sl-typed" },
      isDirection ? coded(value) : String(value ?? ""),
    );
    this.dropPreview(cell);
    this.grid.cover(element, cell);
    this.previews.set(String(cell), element);
    const id = this.send({ kind: "cell", ...write });
    outbox.onConfirmed(id, () => setTimeout(() => element.remove(), REDRAW_MS));
  }

  /** Takes back the last digit typed, or blanks the cell if none was typed here. */
  backspace() {
    const write = this.cursor.shorten();
    if (write) this.write(write);
    else if (this.cursor.typed.length) this.undo();
    else this.blank();
  }

  blank() {
    this.cursor.jump(...this.cursor.cell);
    this.write({ cell: this.cursor.cell, value: null, amends: false });
  }

  undo() {
    const cell = this.cursor.takeBack();
    if (cell) this.dropPreview(cell);
    this.send({ kind: "undo" });
  }

  /** @param {string} text */
  paste(text) {
    if (!text.trim()) return;
    this.cursor.jump(...this.cursor.cell);
    this.send({ kind: "paste", cell: this.cursor.cell, text: text.slice(0, LONGEST_PASTE) });
    outbox.flush();
    this.showCursor();
  }

  /** @param {Place} cell */
  dropPreview(cell) {
    this.previews.get(String(cell))?.remove();
    this.previews.delete(String(cell));
  }

  /** Brings the cursor into view, and has the editor's selection follow at the next frame. */
  showCursor() {
    if (!this.grid.scroller.isConnected) return;
    this.grid.cover(this.marker, this.cursor.cell);
    this.marker.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (document.activeElement === this.marker) return; // on a touch screen it is the selection
    this.grid.pointAt(this.marker);
    // The editor learns of a scroll in the next frame. It learns of the pointer in a task of its
    // own, which a busy browser puts off for several frames. A timer waits behind that task.
    this.leaveSelection();
    const attempt = Symbol();
    this.selecting = attempt;
    const selectIfWanted = () => this.selecting === attempt && this.select();
    requestAnimationFrame(() => setTimeout(selectIfWanted, POINTER_MS));
  }

  /** Moves the editor's selection now, if it is behind the cursor. */
  select() {
    if (!this.selecting) return;
    this.leaveSelection();
    this.grid.selectUnder(this.marker);
  }

  leaveSelection() {
    this.selecting = null;
  }
}
