/** @import {DataEditor} from "sharklab/shell/internals/web/elements.js" */

import { el } from "sharklab/base/web/dom.js";
import { outbox } from "sharklab/editor/web/outbox.js";
import { coded } from "sharklab/player/web/cells.js";

/**
 * Where each key takes the typing in a table, and what it writes. It touches no page.
 *
 * @typedef {[row: number, column: number]} Place
 * @typedef {{cell: Place, value: number | null, amends: boolean}} Write `amends`: part of the last number
 */

const LONGEST_NUMBER = 9;

export class TableCursor {
  /** @type {Place} */ cell = [0, 0];
  digits = ""; // just typed into that cell
  /** @type {number | null} */ firstColumn = null; // where the typing began
  /** @type {Place[]} */ typed = []; // the cells that Backspace and Ctrl+Z go back to
  isMidLine = false; // something was typed since the last Enter
  hasWrapped = false; // the last move ran off the end of a row

  /** @param {{rows: number, columns: number, isOneDigit: boolean}} shape */
  constructor(shape) {
    this.shape = shape;
  }

  /**
   * Starts afresh at a cell, or at the nearest one in the table.
   * @param {number} row
   * @param {number} column
   */
  jump(row, column) {
    this.moveTo(row, column);
    this.firstColumn = null;
    this.isMidLine = false;
    this.typed = [];
  }

  /**
   * @param {string} digit
   * @returns {Write}
   */
  type(digit) {
    if (this.digits && this.shape.isOneDigit) this.step(1);
    const amends = this.digits !== "";
    if (!amends) this.typed.push(this.cell);
    this.digits = (this.digits + digit).slice(0, LONGEST_NUMBER);
    this.firstColumn ??= this.cell[1];
    this.isMidLine = true;
    this.hasWrapped = false;
    return { cell: this.cell, value: Number(this.digits), amends };
  }

  /**
   * Takes the last digit off a longer number.
   * @returns {Write | null} null if there is no such number
   */
  shorten() {
    if (this.digits.length < 2) return null;
    this.digits = this.digits.slice(0, -1);
    return { cell: this.cell, value: Number(this.digits), amends: true };
  }

  /** Goes back to the cell typed last, and returns it, if there is one. */
  takeBack() {
    const cell = this.typed.pop();
    this.moveTo(...(cell ?? this.cell));
    return cell;
  }

  /**
   * Moves one cell in reading order. Returns false at either end of the table.
   * @param {1 | -1} by
   */
  step(by) {
    const { rows, columns } = this.shape;
    const [row, column] = this.cell;
    const next = row * columns + column + by;
    const isInside = next >= 0 && next < rows * columns;
    if (isInside) this.moveTo(Math.floor(next / columns), next % columns);
    else this.digits = "";
    this.hasWrapped = this.cell[0] > row;
    return isInside;
  }

  /**
   * Moves as the left or right arrow does: before a line is typed, that picks where it begins.
   * @param {1 | -1} by
   */
  sidestep(by) {
    this.step(by);
    if (!this.isMidLine) this.jump(...this.cell);
  }

  /** Goes to the next row, at the column where the typing began. */
  nextLine() {
    const [row, column] = this.cell;
    // A separator at the end of a typed row has already gone down.
    const next = this.hasWrapped && this.isMidLine ? row : row + 1;
    if (next < this.shape.rows) this.moveTo(next, this.firstColumn ?? column);
    else this.moveTo(row, column);
    this.isMidLine = false;
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  moveTo(row, column) {
    const within = (/** @type {number} */ at, /** @type {number} */ count) =>
      Math.max(0, Math.min(at, count - 1));
    this.cell = [within(row, this.shape.rows), within(column, this.shape.columns)];
    this.digits = "";
    this.hasWrapped = false;
  }
}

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
