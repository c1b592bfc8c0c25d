/** Draws frames as one picture with its words, for a PNG or a GIF. */
/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Figure, Frame, Scene} from "sharklab/player/web/types.js" */

import { el } from "sharklab/base/web/dom.js";
import { plain, rich } from "sharklab/base/web/words.js";
import { AXIS, drawOverlay } from "sharklab/player/web/draw/overlay.js";
import { font, setFont, write } from "sharklab/player/web/draw/pieces.js";

const MARGIN = 14;
const GAP = 8;
const LEAST_TEXT_WIDTH = 396;
const WIDEST_BOARD = 600;
const [ROOMY_CELL, BIGGEST_CELL] = [48, 80];
const MOST_CHIPS = 12;

/** A canvas of one size that any of some moments fits. A moment is a frame for each run. */
export class Picture {
  canvas = el("canvas");
  pen = /** @type {CanvasRenderingContext2D} */ (
    this.canvas.getContext("2d", { willReadFrequently: true })
  );
  /** @type {Map<string, number>} Most words come again in every frame. */ widths = new Map();

  /**
   * @param {Resources} resources
   * @param {{figure: Figure, titles: string[], moments: Frame[][]}} content
   * @param {{scale?: number, footLines?: number}} options
   */
  constructor(resources, { figure, titles, moments }, { scale = 1, footLines = 0 }) {
    const { colours } = resources;
    const { n } = moments[0][0].scene;
    const runs = moments[0].length;
    this.resources = resources;
    this.figure = figure;
    this.scale = scale;
    const side = Math.min(WIDEST_BOARD, Math.max(LEAST_TEXT_WIDTH, n * ROOMY_CELL));
    // Whole pixels, so that the cells' edges are sharp.
    this.cell = Math.min(BIGGEST_CELL, Math.floor(side / n));
    this.textWidth = Math.max(LEAST_TEXT_WIDTH, n * this.cell);
    this.titles = titles.map((text, side) => {
      const colour = side < runs - 1 ? colours.wrong : colours.right;
      return this.wrap([{ text, size: 17, colour, bold: true }]);
    });
    this.boardTop = MARGIN + heightOf(this.titles);
    this.textTop = this.boardTop + AXIS + n * this.cell + GAP;
    this.footTop = this.textTop + heightOf(moments.flat().map((frame) => this.captionOf(frame)));
    this.canvas.width = scale * (runs * (MARGIN + AXIS + this.textWidth) + MARGIN + GAP);
    this.canvas.height = scale * (this.footTop + footLines * LINE_HEIGHT + MARGIN);
  }

  /**
   * @param {Frame[]} moment
   * @param {string} [foot] a remark at the bottom, if there are lines for one
   */
  draw(moment, foot = "") {
    const { pen, canvas, scale } = this;
    const { colours } = this.resources;
    pen.resetTransform();
    pen.fillStyle = colours.paper;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const [side, frame] of moment.entries()) {
      const left = MARGIN + AXIS + side * (MARGIN + AXIS + this.textWidth);
      pen.setTransform(scale, 0, 0, scale, scale * left, 0);
      drawLines(pen, this.titles[side] ?? [], 0, MARGIN - GAP / 2);
      drawLines(pen, this.captionOf(frame), 0, this.textTop);
      const remark = { text: side ? "" : foot, size: 13, colour: colours.foodEdge, bold: true };
      drawLines(pen, this.wrap([remark]), 0, this.footTop);
      pen.translate(-AXIS, this.boardTop);
      this.drawBoard(frame.scene);
    }
  }

  /** @param {Frame["scene"]} scene */
  drawBoard(scene) {
    const { pen, cell, resources } = this;
    const { colours } = resources;
    const { n } = scene;
    for (const [at, shade] of shadesOf(scene, this.figure).entries()) {
      pen.fillStyle = shade ?? colours.blank;
      pen.fillRect(AXIS + (at % n) * cell, AXIS + Math.floor(at / n) * cell, cell, cell);
    }
    const unit = scene.unit ? plain(resources, scene.unit) : "";
    const onPaper = { ...colours, page: colours.paper, text: colours.ink };
    drawOverlay(pen, onPaper, scene, AXIS + n * cell, unit);
  }

  /**
   * Sets what stands under a board: the frame's place and figures, its sentence, and its queue.
   * @param {Frame} frame
   */
  captionOf({ position, stats, sentence, strips = [] }) {
    const { resources } = this;
    const { ink, wall } = resources.colours;
    const small = (/** @type {string} */ text) => ({ text, size: 13, colour: wall });
    const news = stats.filter(([name]) => !(name in (position[1] ?? {})));
    const figures = news.map(([name, value, label = name]) => {
      const text = `${plain(resources, [`player.stat_${label}`])} ${value}`;
      return small(` · ${text.replaceAll(" ", "\u00a0")}`);
    });
    const said = rich(resources, ...sentence).map((node) => {
      const bold = typeof node !== "string";
      return { text: bold ? (node.textContent ?? "") : node, size: 15, colour: ink, bold };
    });
    const rows = strips.map(({ title, chips }) => {
      const texts = chips.slice(0, MOST_CHIPS).map(({ text }) => text);
      const rest = chips.length > MOST_CHIPS ? " …" : "";
      return [small(`${plain(resources, title)}: ${texts.join("  ")}${rest}`)];
    });
    const place = { ...small(plain(resources, position)), bold: true };
    return [[place, ...figures], said, ...rows].flatMap((spans) => this.wrap(spans));
  }

  /** @param {Span[]} spans */
  wrap(spans) {
    return linesOf(spans, this.textWidth, (text, font) => {
      if (!this.widths.has(font + text)) {
        setFont(this.pen, font);
        this.widths.set(font + text, this.pen.measureText(text).width);
      }
      return this.widths.get(font + text) ?? 0;
    });
  }

  pixels() {
    return this.pen.getImageData(0, 0, this.canvas.width, this.canvas.height).data;
  }

  /** @returns {Promise<Blob>} */
  png() {
    return new Promise((resolve, reject) =>
      this.canvas.toBlob((blob) => (blob ? resolve(blob) : reject())),
    );
  }
}

/** @param {Line[][]} paragraphs of which one is shown at a time in a place */
function heightOf(paragraphs) {
  return Math.max(0, ...paragraphs.map((lines) => lines.length)) * LINE_HEIGHT;
}

/**
 * @typedef {{text: string, size: number, colour: string, bold?: boolean}} Span
 * @typedef {(Span & {x: number})[]} Line
 */

const LINE_HEIGHT = 21;

const fontOf = (/** @type {Span} */ { size, bold }) => font(size, bold ? 700 : 400);

/**
 * Breaks text at spaces only, so that a Korean particle stays with the bold word before it.
 * @param {Span[]} spans
 * @param {number} width
 * @param {(text: string, font: string) => number} measure
 * @returns {Line[]}
 */
export function linesOf(spans, width, measure) {
  /** @type {Line[]} */
  const lines = [];
  let x = Infinity;
  for (const word of wordsOf(spans)) {
    const widths = word.map((span) => measure(span.text, fontOf(span)));
    if (x + widths.reduce((sum, each) => sum + each) > width) {
      lines.push([]);
      x = 0;
    }
    for (const [at, span] of word.entries()) {
      lines[lines.length - 1].push({ ...span, x });
      x += widths[at];
    }
  }
  return lines;
}

/** @param {Span[]} spans */
function wordsOf(spans) {
  /** @type {Span[][]} */
  const words = [[]];
  for (const span of spans) {
    for (const text of span.text.match(/[^ ]+ *| +/g) ?? []) {
      words[words.length - 1].push({ ...span, text });
      if (text.endsWith(" ")) words.push([]);
    }
  }
  return words.filter((word) => word.length);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Line[]} lines
 * @param {number} left
 * @param {number} top
 */
function drawLines(pen, lines, left, top) {
  pen.textAlign = "left";
  pen.textBaseline = "middle";
  for (const [row, line] of lines.entries()) {
    const y = top + Math.floor((row + 0.5) * LINE_HEIGHT);
    for (const span of line) write(pen, span.text, left + span.x, y, fontOf(span), span.colour);
  }
}

/** @typedef {{colorscale: [at: number, colour: string][], zmax?: number}} HeatScale */

/**
 * Gives each cell the colour that Plotly gives it, or null if it has no value.
 * @param {Pick<Scene, "heat" | "hottest">} scene
 * @param {Figure} figure
 */
export function shadesOf({ heat, hottest = 1 }, figure) {
  const { colorscale, zmax = hottest } = /** @type {HeatScale} */ (figure.trace);
  return heat.map((value) => {
    if (value === null) return null;
    const at = Math.min(value / zmax, 1);
    const next = colorscale.findIndex(([stop], index) => index > 0 && stop >= at);
    const [[from, low], [to, high]] = colorscale.slice(next - 1);
    const [share, highs] = [(at - from) / (to - from), channelsOf(high)];
    const mixed = channelsOf(low).map((each, index) => each + (highs[index] - each) * share);
    return `rgb(${mixed.map(Math.round).join(" ")})`;
  });
}

/** @param {string} colour as `#rrggbb` */
export function channelsOf(colour) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}
