/** @import {Place} from "sharklab/editor/web/typed-table.js" */
/** @import {Resources} from "sharklab/base/web/types.js" */

import { el } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";
import { outbox } from "sharklab/editor/web/outbox.js";
import { historyKey, isPasteKey, keyOf, press } from "sharklab/editor/web/table-keys.js";
import { TypedTable } from "sharklab/editor/web/typed-table.js";
import { DataEditor } from "sharklab/shell/internals/web/elements.js";

/** Takes the clicks, keys and pastes meant for the page's tables, before the editor sees them. */
export class TableInput {
  /** @type {TypedTable | null} */ table = null;
  /** @type {string | null} the editor that Ctrl+Z undoes outside the tables */ pageEditor = null;
  /** @type {TypedTable | null} */ focusedTable = null;
  /** @type {Place | null} the cell of the last press, until a key is pressed */ pressed = null;
  isTouch = false;
  isTyping = false; // the last press or key was in a table
  isLeaving = false; // after Escape, Tab leaves the table

  /**
   * @param {Resources} resources
   * @param {AbortSignal} signal
   */
  constructor(resources, signal) {
    // A real field, because only that brings up a phone's keyboard.
    this.marker = el("input", {
      class: "sl-cell-cursor",
      inputmode: "numeric",
      enterkeyhint: "enter",
      autocomplete: "off",
      tabindex: -1,
      "aria-label": plain(resources, ["player.cell_input"]),
    });
    this.marker.oninput = (event) => this.onText(/** @type {InputEvent} */ (event));
    this.marker.addEventListener("compositionend", () => this.takeText());
    const first = { capture: true, signal };
    addEventListener("pointerdown", (event) => this.onPress(event), first);
    addEventListener("pointerup", (event) => this.onRelease(event), first);
    addEventListener("click", (event) => this.onTap(event), first);
    addEventListener("keydown", (event) => this.onKey(event), first);
    addEventListener("focusin", (event) => this.onFocus(event.target), first);
    addEventListener("focusout", (event) => this.onFocus(event.relatedTarget), first);
    document.documentElement.toggleAttribute("data-takes-keys", true);
  }

  /**
   * The table that an event's target is part of, with its cursor if it was the last one used.
   * @param {EventTarget | null} target
   */
  tableAt(target) {
    const grid = DataEditor.around(target);
    if (!grid) return null;
    const last = this.table;
    const isAlike = JSON.stringify(last?.grid.facts) === JSON.stringify(grid.facts);
    if (last && isAlike) last.grid = grid;
    else this.table = new TypedTable(grid, this.marker);
    return this.table;
  }

  /** Gives the focus back to the table in use, if Streamlit has built it anew, as for a new N. */
  refocusedTable() {
    const last = this.table;
    const hasLostFocus = document.activeElement === document.body;
    if (!last || !this.isTyping || !hasLostFocus) return null;
    DataEditor.like(last.grid)?.focus();
    // Until the new one is there, the old one takes the keys. They are edits of the same table.
    return this.tableAt(document.activeElement) ?? last;
  }

  /** @param {PointerEvent} event */
  onPress(event) {
    if (!event.isTrusted) return;
    outbox.flush();
    this.isLeaving = false;
    this.isTouch = event.pointerType === "touch";
    this.table?.leaveSelection();
    this.table?.cursor.jump(...this.table.cursor.cell);
    const table = this.tableAt(event.target);
    this.isTyping = Boolean(table);
    this.pressed = table?.grid.cellAt(event) ?? null;
    if (table?.grid.isOnScrollbar(event)) this.pressed = null;
    if (!table || !this.pressed) return;
    const [row, column] = this.pressed;
    // A click on the header would sort the rows, and a drag would resize a column.
    if (row < 0) return event.stopPropagation();
    table.cursor.jump(row, column);
    if (!this.isTouch) table.grid.focus();
  }

  /** @param {PointerEvent} event */
  onRelease(event) {
    const { table, pressed } = this;
    if (!event.isTrusted || !table || !pressed) return;
    const isClick = String(table.grid.cellAt(event)) === String(pressed);
    table.hasRange = !isClick;
    // A drag selects or fills a range, and a second click on a direction opens its menu.
    if (pressed[0] >= 0 && (!isClick || table.grid.facts.typing === "directions")) return;
    event.stopPropagation();
    table.grid.endPress();
    // After a drag that ended outside it, the editor misses the next press.
    if (pressed[0] >= 0 && !this.isTouch) table.showCursor();
  }

  /** @param {MouseEvent} event */
  onTap(event) {
    const table = this.tableAt(event.target);
    if (!table) return;
    if (table.grid.cellAt(event)[0] < 0) return event.stopPropagation();
    if (!this.isTouch || table.grid.facts.typing === "directions") return;
    table.grid.cover(this.marker, table.cursor.cell);
    this.marker.focus({ preventScroll: true });
    table.showCursor();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    this.pressed = null;
    const table = this.tableAt(event.target) ?? this.refocusedTable();
    this.isTyping = Boolean(table);
    if (!table) return this.onKeyElsewhere(event);
    const key = keyOf(event);
    if (/^(?:Shift|Control|Alt|Meta|Process|Unidentified)$/.test(key)) return;
    // What an input method is composing arrives as text.
    if (event.target === this.marker && (event.isComposing || event.keyCode === 229)) return;
    if (isPasteKey(event)) return catchPaste((text) => table.paste(text));
    const leaves = this.isLeaving && key === "Tab";
    this.isLeaving = leaves || key === "Escape";
    if (!this.isLeaving && press(table, event)) {
      event.preventDefault();
      event.stopPropagation();
      table.hasRange = false;
      return table.showCursor();
    }
    // What the editor does next must find the right cell, and come after what was typed.
    outbox.flush();
    if (key === "Tab" || key === "Escape") {
      this.isTyping = false;
      table.leaveSelection();
      event.stopPropagation();
    } else {
      table.select();
      table.hasRange ||= event.shiftKey || key === "a";
    }
  }

  /** @param {KeyboardEvent} event */
  onKeyElsewhere(event) {
    const kind = historyKey(event);
    const target = /** @type {Element} */ (event.target);
    const hasOwnUndo = target.matches?.("textarea, input:not([type=range], [type=checkbox])");
    if (!kind || !this.pageEditor || hasOwnUndo) return;
    event.preventDefault();
    outbox.push({ editor: this.pageEditor, kind });
  }

  /** @param {InputEvent} event from a phone's keyboard, which often names no key */
  onText(event) {
    if (!event.isComposing) this.takeText();
  }

  takeText() {
    this.table?.type(this.marker.value);
    this.marker.value = "";
    this.table?.showCursor();
  }

  /** @param {EventTarget | null} focused */
  onFocus(focused) {
    const table = this.tableAt(focused);
    if (table === this.focusedTable) return;
    this.focusedTable = table;
    if (!table) return outbox.flush();
    const cameByKey = !this.pressed && !this.isTyping;
    if (cameByKey) table.showCursor();
  }
}

const PASTE_MS = 100;

/**
 * Moves the focus to an unseen box for the paste that a key has just asked for. The editor hears
 * of a paste before we do, and would drop all but tab-separated cells without a word.
 * @param {(text: string) => void} onPaste called once the focus is back
 */
function catchPaste(onPaste) {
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
