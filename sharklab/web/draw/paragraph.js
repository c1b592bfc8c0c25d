/** Text on a canvas, broken into lines. */
import { font, write } from "sharklab/web/draw/pieces.js";

/**
 * @typedef {{text: string, size: number, colour: string, bold?: boolean}} Span
 * @typedef {(Span & {x: number})[]} Line
 */

export const LINE_HEIGHT = 21;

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
export function drawLines(pen, lines, left, top) {
  pen.textAlign = "left";
  pen.textBaseline = "middle";
  for (const [row, line] of lines.entries()) {
    const y = top + Math.floor((row + 0.5) * LINE_HEIGHT);
    for (const span of line) write(pen, span.text, left + span.x, y, fontOf(span), span.colour);
  }
}
