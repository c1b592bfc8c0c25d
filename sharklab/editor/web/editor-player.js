/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Frame, Piece, PlayerData} from "sharklab/player/web/types.js" */
import { button, el } from "sharklab/base/web/dom.js";
import { plain, rich } from "sharklab/base/web/words.js";
import { outbox } from "sharklab/editor/web/outbox.js";
import { keyOf } from "sharklab/editor/web/table-keys.js";
import { beside } from "sharklab/player/web/cells.js";
import { ARROW_KEYS } from "sharklab/player/web/draw/board.js";
import Player from "sharklab/player/web/player.js";

/**
 * @typedef {object} Editable From `editor/simulation.py`.
 * @property {string} editor
 * @property {string[]} brushes
 * @property {number} n
 * @property {number} biggest a typed number waits for no digit that would take it past this
 * @property {Piece[] | null} pieces of a board that is invalid, and so has no run
 * @property {boolean} isLoaded the board is a sample, a link's or a text's, and not an edit
 *
 * @typedef {{brush: string, cells: number[], value?: number, id?: number}} Stroke
 */

const MOVE = "move";
const POINTS_PER_MOVE = 40; // so that a fast drag skips no cell
const DIGIT_MS = 700; // for which a number waits for its next digit

/** A player whose picture edits the starting board. The server says what each stroke does. */
export default class EditorPlayer extends Player {
  /** @type {Editable} */
  editable = { editor: "", brushes: [], n: 0, biggest: 0, pieces: null, isLoaded: true };
  /** @type {Stroke[]} those that the run on show does not have yet */ pending = [];
  /** @type {Stroke | null} the one under the pointer, or being typed */ open = null;
  brush = MOVE;
  typing = 0;
  palette = el("div", { class: "sl-palette", role: "group" });
  effect = el("p", { class: "sl-effect", role: "status", "data-testid": "effect" });

  get board() {
    return this.panes[0].board;
  }

  caughtUp() {
    return outbox.catchUp(() => this.playback?.data.done);
  }

  /** @param {PlayerData & {editable: Editable}} data */
  async update(data) {
    const before = this.playback;
    this.editable = data.editable;
    await super.update(data);
    if (data.editable.pieces) return this.say(["editing.hint"]);
    if (!before || !this.playback || before.data.show === data.show) return;
    if (data.editable.isLoaded) this.say(["editing.hint"]);
    else this.tellEffect(before.payload.runs[0], this.playback);
  }

  /** @param {PlayerData} data */
  applyData(data) {
    super.applyData({ ...data, stale: this.editable.pieces ? "" : data.stale });
    this.pending = this.pending.filter(({ id = 0 }) => id > (data.done ?? 0));
    this.root.style.setProperty("--sl-side", String(this.editable.n));
    if (!this.palette.isConnected) this.attach();
  }

  attach() {
    const { board, palette, resources, editable, root } = this;
    const label = (/** @type {string} */ name) => plain(resources, [`editing.brush_${name}`]);
    palette.ariaLabel = plain(resources, ["editing.brushes"]);
    for (const name of [MOVE, ...editable.brushes])
      palette.append(button(`brush_${name}`, label(name), () => this.choose(name)));
    const undo = button("undo", "↶", () => {
      if (this.open) this.finish(this.open);
      this.sendEdit({ kind: "undo" });
    });
    undo.title = undo.ariaLabel = plain(resources, ["editing.undo"]);
    palette.append(undo);
    this.panes[0].panel.root.prepend(palette, this.effect);
    this.choose(MOVE);
    board.root.onpointerdown = (event) => this.drag(event);
    // Only a stroke keeps a finger from scrolling the page.
    board.root.addEventListener("touchmove", (event) => this.open && event.preventDefault());
    root.addEventListener("keydown", (event) => this.press(event), { capture: true });
    root.addEventListener("focusout", ({ relatedTarget }) => {
      if (!root.contains(/** @type {Node} */ (relatedTarget))) board.moveCursor(-1);
    });
    this.say(["editing.hint"]);
  }

  /** @param {Message} message */
  say(message) {
    this.effect.replaceChildren(...rich(this.resources, message));
  }

  /**
   * Says how the run differs from the one before the edit.
   * @param {any} old
   * @param {NonNullable<Player["playback"]>} playback
   */
  tellEffect(old, { kind, payload }) {
    const [was, now] = [old, payload.runs[0]].map((run) => kind.outline?.(run));
    if (!was || !now) return;
    const turns = Math.max(was.turns.length, now.turns.length);
    const turn = [...Array(turns).keys()].find((at) => was.turns[at] !== now.turns[at]);
    const key = was.answer === now.answer ? "editing.still" : "editing.was";
    this.say([key, { answer: now.answer, was: was.answer }]);
    if (turn === undefined) return this.effect.append(plain(this.resources, ["editing.same"]));
    const label = plain(this.resources, ["editing.part", { turn: now.nameOf(turn) }]);
    const jump = () => this.controls.jump(this.playback?.frameOfTurn(turn) ?? 0);
    this.effect.append(" ", button("effect", label, jump));
  }

  /** @param {string} brush */
  choose(brush) {
    this.brush = brush;
    this.board.root.toggleAttribute("data-painting", brush !== MOVE);
    for (const node of this.palette.querySelectorAll("button[data-action^=brush_]"))
      node.ariaPressed = String(node.getAttribute("data-action") === `brush_${brush}`);
    if (brush !== MOVE) this.isAtStart();
  }

  /** Tells whether the starting board is on show. If not, goes back to it, and says why. */
  isAtStart() {
    const { view, playback } = this;
    if (!playback || (view.frame === 0 && (view.detail !== "queue" || !view.meal))) return true;
    if (view.detail === "queue") this.setDetail(playback.details[0]);
    this.controls.jump(0);
    this.say(["editing.rewound"]);
    return false;
  }

  /** @param {Record<string, unknown> & {kind: string}} edit */
  sendEdit(edit) {
    const id = outbox.push({ editor: this.editable.editor, ...edit });
    outbox.flush();
    return id;
  }

  /** @param {Stroke | null} stroke */
  show(stroke) {
    this.open = stroke;
    this.controls.jump(0);
  }

  /** @param {Stroke | null} stroke */
  finish(stroke) {
    clearTimeout(this.typing);
    if (stroke) this.pending.push({ ...stroke, id: this.sendEdit({ kind: "stroke", ...stroke }) });
    // An open stroke is drawn already, and to draw it again would hold up the message.
    if (stroke && stroke === this.open) this.open = null;
    else this.show(null);
  }

  /** @type {Player["pick"]} */
  pick(frame, cell) {
    this.board.moveCursor(cell);
    if (this.brush === MOVE) super.pick(frame, cell);
    else if (this.isAtStart()) this.finish({ brush: this.brush, cells: [cell] });
  }

  /**
   * Moves a piece, or paints the cells that the pointer crosses. A press in one cell is a click.
   * @param {PointerEvent} start
   */
  drag(start) {
    const { board, brush } = this;
    const from = board.cellAt(start);
    const hasPiece = board.scene?.pieces.some(
      ({ cell, shape }) => cell === from && shape !== "owner",
    );
    // A finger scrolls, unless its piece was tapped first.
    const canMove = hasPiece && (start.pointerType !== "touch" || board.cursor === from);
    if (start.button || !start.isPrimary || from < 0 || (brush === MOVE && !canMove)) return;
    if (this.open) this.finish(this.open);
    const crossed = new Set([from]);
    const dragging = new AbortController();
    let last = start;
    this.open = { brush, cells: [from] };
    /** @param {PointerEvent} event */
    const follow = (event) => {
      for (let point = 1; point <= POINTS_PER_MOVE; point++) {
        const share = point / POINTS_PER_MOVE;
        const clientX = last.clientX + (event.clientX - last.clientX) * share;
        const clientY = last.clientY + (event.clientY - last.clientY) * share;
        crossed.add(board.cellAt({ clientX, clientY }));
      }
      last = event;
      const cells = (brush === MOVE ? [from, board.cellAt(event)] : [...crossed]).filter(
        (cell) => cell >= 0,
      );
      if (crossed.size === 1 || String(cells) === String(this.open?.cells)) return;
      if (this.isAtStart()) return this.show({ brush, cells });
      dragging.abort();
      board.isDragged = true;
      this.show(null);
    };
    /** @param {PointerEvent} event */
    const end = ({ type }) => {
      const stroke = this.open;
      dragging.abort();
      board.isDragged = crossed.size > 1;
      if (board.isDragged && board.cursor >= 0) board.moveCursor(stroke?.cells.at(-1) ?? -1);
      if (board.isDragged) this.finish(type === "pointerup" ? stroke : null);
      else this.open = null;
    };
    addEventListener("pointermove", follow, { signal: dragging.signal });
    addEventListener("pointerup", end, { signal: dragging.signal });
    addEventListener("pointercancel", end, { signal: dragging.signal });
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { board, editable } = this;
    const [cell, key] = [board.cursor, keyOf(event)];
    const isForField = /** @type {Element} */ (event.target).matches(
      "input:not([type=range]), select",
    );
    if (cell < 0 || isForField || event.ctrlKey || event.metaKey || event.altKey) return;
    const digit = { Backspace: 0, Delete: 0 }[key] ?? Number.parseInt(key, 10);
    const isMove = event.shiftKey && ARROW_KEYS.includes(key) && event.target === board.root;
    const turns = event.code === "KeyR" && editable.brushes.includes("turn");
    if (!isMove && !turns && Number.isNaN(digit)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!this.isAtStart()) return;
    if (turns) return this.finish({ brush: "turn", cells: [cell] });
    if (!isMove) return this.type(cell, digit);
    const to = beside(cell, ARROW_KEYS.indexOf(key) + 1, editable.n);
    if (to >= 0) board.moveCursor(to);
    if (to >= 0) this.finish({ brush: MOVE, cells: [cell, to] });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  type(cell, digit) {
    if (this.open && this.open.cells[0] !== cell) this.finish(this.open);
    const stroke = { brush: "number", cells: [cell], value: (this.open?.value ?? 0) * 10 + digit };
    if (!stroke.value || stroke.value * 10 > this.editable.biggest) return this.finish(stroke);
    this.show(stroke);
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.finish(this.open), DIGIT_MS);
  }

  /** @type {Player["retouched"]} Shows strokes at once, and an invalid board with no run. */
  retouched(frame) {
    const { n, pieces } = this.editable;
    let { scene, sentence, stats, tables } = frame;
    if (pieces) {
      scene = { n, pieces, heat: Array(n * n).fill(null), corners: [] };
      sentence = [["player.verbatim", { text: this.playback?.data.stale }]];
      [stats, tables] = [[], []];
    }
    for (const { brush, cells } of [...this.pending, ...(this.open ? [this.open] : [])]) {
      const swapped = (/** @type {number} */ cell) =>
        brush === MOVE && cells.length > 1 && cells.includes(cell)
          ? cells[0] + cells[1] - cell
          : cell;
      const moved = scene.pieces.map((piece) => ({ ...piece, cell: swapped(piece.cell) }));
      const rings = cells.map((cell) => /** @type {const} */ ({ cell, tone: "focus" }));
      scene = { ...scene, pieces: moved, rings, routes: [] };
    }
    return { ...frame, scene, sentence, stats, tables };
  }
}
