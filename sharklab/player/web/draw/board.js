/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Figure, Scene} from "sharklab/player/web/types.js" */

import { el } from "sharklab/base/web/dom.js";
import { plain, rich } from "sharklab/base/web/words.js";
import { beside, place } from "sharklab/player/web/cells.js";
import "sharklab/plotly.min.js";
import { AXIS, drawOverlay } from "sharklab/player/web/draw/overlay.js";
import { coloursOf } from "sharklab/player/web/draw/pieces.js";

const { Plotly } = /** @type {any} */ (globalThis);
export const ARROW_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const DARK_SHADE = "0.36"; // the heatmap's strength over a dark page
const LEAST_WIDTH = 60;
const TIP_GAP = 4;
const THEME_MS = 200;

/** A Plotly heatmap with a canvas over it, a hover, and a cursor for the keyboard. */
export class Board {
  /** @type {Scene | null} */ scene = null;
  /** @type {Figure | null} */ figure = null;
  /** @type {(cell: number) => void} */ onPick = () => {};
  hovered = -1;
  cursor = -1;
  width = 0;
  drawing = Promise.resolve();
  isDragged = false; // so the end of this press is no click

  /** @param {Resources} resources */
  constructor(resources) {
    this.resources = resources;
    this.plot = el("div", { class: "sl-plot", "aria-hidden": "true" });
    this.canvas = el("canvas");
    this.tip = el("div", { class: "sl-tip", role: "status", hidden: "" });
    const label = plain(resources, ["player.board"]);
    const attributes = { class: "sl-board", tabindex: 0, role: "application", "aria-label": label };
    this.root = el("div", attributes, this.plot, this.canvas, this.tip);
    this.root.onpointermove = (event) => this.hover(this.cellAt(event));
    this.root.onpointerleave = () => this.hover(-1);
    this.root.onclick = (event) => {
      this.hover(this.cellAt(event)); // a finger has left the board by the time it clicks
      if (!this.isDragged && this.cellAt(event) >= 0) this.onPick(this.cellAt(event));
    };
    this.listeners = new AbortController();
    // A tapped cell keeps its tip until the next touch, wherever that is.
    document.addEventListener(
      "pointerdown",
      (event) => {
        this.isDragged = false;
        if (event.pointerType !== "mouse") this.hover(-1);
      },
      { signal: this.listeners.signal },
    );
    // The page's theme follows the system's, a moment later.
    const redrawSoon = () => setTimeout(() => this.redraw(), THEME_MS);
    const { signal } = this.listeners;
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redrawSoon, { signal });
    this.root.onfocus = () => this.moveCursor(Math.max(this.cursor, 0));
    this.root.onblur = () => this.moveCursor(-1);
    this.root.onkeydown = (event) => this.press(event);
    this.observer = new ResizeObserver(([entry]) => {
      this.width = Math.floor(entry.contentRect.width);
      this.redraw();
    });
    this.observer.observe(this.root);
  }

  /**
   * @param {Scene} scene
   * @param {Figure} figure
   */
  draw(scene, figure) {
    this.scene = scene;
    this.figure = figure;
    if (!this.width) this.width = this.root.clientWidth;
    this.redraw();
  }

  redraw() {
    const { scene, figure, width } = this;
    if (!scene || !figure || width < LEAST_WIDTH) return;
    const { n } = scene;
    const z = Array.from({ length: n }, (_, row) => scene.heat.slice(row * n, (row + 1) * n));
    const trace = { zmax: scene.hottest ?? 1, ...figure.trace, z };
    const layout = {
      ...figure.layout,
      width: width - AXIS,
      height: width - AXIS,
      xaxis: { visible: false, range: [-0.5, n - 0.5] },
      yaxis: { visible: false, range: [n - 0.5, -0.5] },
    };
    const theme = getComputedStyle(this.root);
    const own = coloursOf(this.resources, this.root);
    const colours = { ...own, page: theme.backgroundColor, text: theme.color };
    this.plot.style.opacity = own === this.resources.colours ? "" : DARK_SHADE;
    this.drawing = Plotly.react(this.plot, [trace], layout, { staticPlot: true });
    const pixels = Math.round(width * devicePixelRatio);
    if (this.canvas.width !== pixels || this.canvas.height !== pixels) {
      this.canvas.width = pixels;
      this.canvas.height = pixels;
      this.canvas.style.width = `${width}px`;
    }
    const pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    pen.setTransform(pixels / width, 0, 0, pixels / width, 0, 0);
    pen.clearRect(0, 0, width, width);
    const rings = [...(scene.rings ?? [])];
    if (this.cursor >= 0 && this.cursor < n * n) rings.push({ cell: this.cursor, tone: "focus" });
    const unit = scene.unit ? plain(this.resources, scene.unit) : "";
    drawOverlay(pen, colours, { ...scene, rings }, width, unit);
    this.showTip();
  }

  /** @param {{clientX: number, clientY: number}} event */
  cellAt(event) {
    const n = this.scene?.n ?? 0;
    const box = this.canvas.getBoundingClientRect();
    const [row, column] = [event.clientY - box.top, event.clientX - box.left].map((at) =>
      Math.floor(((at - AXIS) / (box.width - AXIS)) * n),
    );
    return row >= 0 && row < n && column >= 0 && column < n ? row * n + column : -1;
  }

  /** @param {number} cell */
  hover(cell) {
    if (cell === this.hovered) return;
    this.hovered = cell;
    this.showTip();
  }

  showTip() {
    const { scene, hovered, tip } = this;
    tip.hidden = !scene?.explain || hovered < 0 || hovered >= scene.heat.length;
    if (tip.hidden || !scene?.explain) return;
    tip.replaceChildren(...rich(this.resources, ...scene.explain(hovered)));
    const [row, column] = place(hovered, scene.n);
    const side = (this.width - AXIS) / scene.n;
    const left = AXIS + (column + 0.5) * side - tip.offsetWidth / 2;
    const above = AXIS + row * side - tip.offsetHeight - TIP_GAP;
    tip.style.left = `${Math.max(0, Math.min(left, this.width - tip.offsetWidth))}px`;
    tip.style.top = `${above >= 0 ? above : AXIS + (row + 1) * side + TIP_GAP}px`;
  }

  /** @param {number} cell */
  moveCursor(cell) {
    this.cursor = cell;
    this.hovered = cell;
    this.redraw();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isArrow = ARROW_KEYS.includes(event.key);
    const isPick = event.key === "Enter" || event.key === " ";
    if (!this.scene || !(isArrow || isPick)) return;
    event.preventDefault();
    event.stopPropagation();
    const from = Math.min(Math.max(this.cursor, 0), this.scene.heat.length - 1);
    if (isPick) return this.onPick(from);
    const next = beside(from, ARROW_KEYS.indexOf(event.key) + 1, this.scene.n);
    if (next >= 0) this.moveCursor(next);
  }

  destroy() {
    this.listeners.abort();
    this.observer.disconnect();
    this.drawing.then(() => Plotly.purge(this.plot));
  }
}
