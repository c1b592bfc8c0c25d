/** @import {Board} from "sharklab/player/web/draw/board.js" */
/** @import {Frame, Painting, PlayerData} from "sharklab/player/web/types.js" */
import { button, el } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";
import { outbox } from "sharklab/editor/web/outbox.js";
import Player from "sharklab/player/web/player.js";

const POINTS_PER_MOVE = 40; // so that a fast drag skips no cell

/** An editor's player, where clicks and drags are strokes. The server says what a stroke does. */
export default class EditorPlayer extends Player {
  /** @type {Painting | undefined} */ painting;
  /** @type {Set<number[]>} the strokes that the server has not confirmed */ pending = new Set();
  /** @type {Set<number>} the cells under the drag so far */ dragged = new Set();
  brush = "";
  palette = el("div", {
    class: "sl-palette",
    role: "group",
    "aria-label": plain(this.resources, ["player.brushes"]),
  });

  caughtUp() {
    return outbox.catchUp(() => this.playback?.data.done);
  }

  redraw() {
    this.controls.jump(0);
  }

  /** @type {Player["pick"]} */
  pick(frame, cell) {
    if (this.painting) this.stroke([cell]);
    else super.pick(frame, cell);
  }

  /** @param {PlayerData} data */
  applyData(data) {
    const { painting } = data;
    const [{ board, panel }] = this.panes;
    super.applyData(painting ? { ...data, stale: "" } : data);
    this.painting = painting;
    board.root.toggleAttribute("data-painting", Boolean(painting));
    board.root.onpointerdown = painting ? (event) => this.drag(board, event) : null;
    if (!painting) return this.palette.remove();
    if (!this.palette.children.length) {
      const label = (/** @type {string} */ name) => plain(this.resources, [`player.brush_${name}`]);
      for (const name of painting.brushes) {
        this.palette.append(button(`brush_${name}`, label(name), () => this.choose(name)));
      }
      this.choose(painting.brushes[0]);
    }
    if (!this.palette.isConnected) panel.root.prepend(this.palette);
  }

  /** @param {string} brush */
  choose(brush) {
    this.brush = brush;
    for (const node of this.palette.querySelectorAll("button")) {
      node.setAttribute("aria-pressed", String(node.dataset.action === `brush_${brush}`));
    }
  }

  /**
   * Collects the cells that the pointer crosses, and sends them when it is lifted.
   * @param {Board} board
   * @param {PointerEvent} start
   */
  drag(board, start) {
    if (start.button !== 0 || !start.isPrimary) return;
    let last = start;
    const trace = (/** @type {PointerEvent} */ event) => {
      const before = this.dragged.size;
      for (let point = 1; point <= POINTS_PER_MOVE; point++) {
        const share = point / POINTS_PER_MOVE;
        const clientX = last.clientX + (event.clientX - last.clientX) * share;
        const clientY = last.clientY + (event.clientY - last.clientY) * share;
        const cell = board.cellAt({ clientX, clientY });
        if (cell >= 0) this.dragged.add(cell);
      }
      last = event;
      if (this.dragged.size > before) this.redraw();
    };
    const dragging = new AbortController();
    const { signal } = dragging;
    const finish = () => {
      dragging.abort();
      this.stroke([...this.dragged]);
    };
    document.addEventListener("pointermove", trace, { signal });
    document.addEventListener("pointerup", finish, { signal });
    document.addEventListener("pointercancel", finish, { signal });
    trace(start);
  }

  /** @param {number[]} cells */
  stroke(cells) {
    this.dragged.clear();
    if (!cells.length || !this.painting) return;
    const id = outbox.push({
      editor: this.painting.editor,
      kind: "stroke",
      brush: this.brush,
      cells,
    });
    outbox.flush();
    this.pending.add(cells);
    outbox.onConfirmed(id, () => {
      this.pending.delete(cells);
      this.redraw();
    });
    this.redraw();
  }

  /**
   * Outlines the cells being painted. An invalid board has no run, so it is drawn bare.
   * @param {Frame} frame
   * @returns {Frame}
   */
  retouched(frame) {
    const complaint = this.playback?.data.stale;
    if (!this.painting) return frame;
    const { n, pieces } = this.painting;
    let shown = frame;
    if (complaint) {
      const scene = { n, pieces, heat: Array(n * n).fill(null), corners: [] };
      /** @type {Frame["sentence"]} */
      const sentence = [["player.verbatim", { text: complaint }]];
      shown = { ...frame, scene, sentence, stats: [], tables: [] };
    }
    const cells = [...this.dragged, ...[...this.pending].flat()];
    if (!cells.length) return shown;
    const rings = cells.map((cell) => /** @type {const} */ ({ cell, tone: "focus" }));
    return { ...shown, scene: { ...shown.scene, rings } };
  }
}
