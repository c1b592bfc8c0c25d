/** Reads a trace of a learner's program, from `judge/own_run/tracing.py`. It knows no rule. */
/** @import {Piece, Run, Scene} from "sharklab/player/web/types.js" */
import { lastAtMost } from "sharklab/player/web/cells.js";

/**
 * @typedef {[grid: string, row: number, column: number]} Index One that a line names.
 * @typedef {[from: number, value: number, byLine: number]} Change `byLine` is 0 if it is not known.
 *
 * @typedef {object} Value
 * @property {string} text
 * @property {string[][]} [grid] each cell's label
 * @property {[label: string, numbers: number[]][]} [items] each of which may hold a cell
 *
 * @typedef {object} Trace A moment is an index into `lines`: just before that line runs.
 * @property {"trace"} kind
 * @property {number} n
 * @property {Run} right
 * @property {string[]} source
 * @property {Record<number, number>} loops each one's last line, by its first
 * @property {[line: number, call: number, stepsDone: number, indexes: Index[]][]} lines the line
 *   is 0 once the program has ended
 * @property {[name: string, caller: number, callersLine: number][]} calls the first is the module
 * @property {[call: number, name: string, changes: Change[]][]} variables
 * @property {Value[]} values
 * @property {[from: number, text: string][]} output
 * @property {number} start how many lines ran before the first that is kept
 * @property {string} error
 * @property {string} opens which of the moments, or "start"
 * @property {Record<string, number>} moments
 * @property {number | null} countsFrom its first row and column; null if its steps were not read
 */

const HOTTEST = 1000; // a bigger number stands for infinity, and gets no shade

/**
 * Finds the entry of a history that holds at a moment.
 * @template {[number, ...unknown[]]} T
 * @param {T[]} history
 * @param {number} moment
 */
export function entryAt(history, moment) {
  const entry = history[lastAtMost(history.length, (at) => history[at][0], moment)];
  return entry?.[0] <= moment ? entry : undefined;
}

/**
 * Lists the calls that are open, from the outermost in, each with the line that it is in.
 * @param {Trace} trace
 * @param {number} moment
 */
export function stackAt({ lines, calls }, moment) {
  const stack = [];
  for (let [line, call] = lines[moment]; call >= 0; [, call, line] = calls[call])
    stack.push({ call, name: calls[call][0], line });
  return stack.reverse();
}

/**
 * Finds the moment after a line's calls, or after the whole loop that it begins.
 * @param {Trace} trace
 * @param {number} moment
 */
export function momentOver({ lines, loops }, moment) {
  const [from, own] = lines[moment];
  const after = lines.findIndex(([line, call], at) => {
    const isInside = call > own || (call === own && line >= from && line <= (loops[from] ?? from));
    return at > moment && !isInside;
  });
  return after < 0 ? lines.length - 1 : after;
}

/**
 * Finds a line's next run, or failing that its first. Gives -1 if it never runs.
 * @param {Trace} trace
 * @param {number} moment
 * @param {number} wanted
 */
export function nextRunOf({ lines }, moment, wanted) {
  const next = lines.findIndex(([line], at) => at > moment && line === wanted);
  return next < 0 ? lines.findIndex(([line]) => line === wanted) : next;
}

/**
 * Picks where an item's row stands: the first place at which every item so far fits the board.
 * @param {Trace} trace
 * @param {Change[]} changes
 */
export function likelyPlace({ n, values }, changes) {
  const items = changes.flatMap(([, value]) => values[value].items ?? []);
  const fits = (/** @type {number} */ at) =>
    items.every(([, numbers]) => [numbers[at], numbers[at + 1]].every((i) => i >= -1 && i <= n));
  return [0, 1, 2].find(fits) ?? 0;
}

/**
 * Draws a grid under its own indexes, or items on the board.
 * @param {Trace} trace
 * @param {Value} value
 * @param {number} place of an item's row, among its numbers
 * @param {number[][]} named the cells that the line names
 * @returns {Scene & {outside: string[]}}
 */
export function sceneOf({ n: side, countsFrom }, { grid, items = [] }, place, named) {
  const placed = grid
    ? grid.flatMap((labels, row) => labels.map((label, column) => ({ label, row, column })))
    : items.map(([label, numbers]) => ({ label, row: numbers[place], column: numbers[place + 1] }));
  // Where it is not known whether the program counts from 1, row N is drawn if it is used.
  const first =
    countsFrom ?? Number(placed.some(({ row, column }) => Math.max(row, column) === side));
  const n = grid ? Math.max(grid.length, grid[grid.length - 1].length) : side + first;
  /** @type {Scene & {outside: string[]}} */
  const scene = { n, heat: Array(n * n).fill(null), corners: [], pieces: [], outside: [] };
  /** @type {(row: number, column: number) => number} Marks a cell that is outside, and gives -1. */
  const cellOf = (row, column) => {
    const [r, c] = [row, column].map((at) => Math.max(0, Math.min(at, n - 1)));
    if (r === row && c === column) return r * n + c;
    scene.outside.push(`(${row}, ${column})`);
    scene.pieces.push({ cell: r * n + c, shape: "out", label: `${row},${column}` });
    return -1;
  };
  /** @type {Map<number, Piece>} */
  const labels = new Map();
  for (const { label, row, column } of placed.filter((each) => each.column !== undefined)) {
    const cell = cellOf(row, column);
    if (cell < 0) continue;
    const number = { T: 1, "•": 1 }[label] ?? Number.parseInt(label.replace(/.*,/, ""), 10);
    if (number >= 0 && number < HOTTEST) scene.heat[cell] = number;
    labels.set(cell, { cell, shape: "owner", label: labels.has(cell) ? `${label}+` : label });
  }
  scene.pieces.push(...labels.values());
  scene.hottest = Math.max(4, ...scene.heat.map(Number));
  const ringed = named.map(([row, column]) => cellOf(row, column)).filter((cell) => cell >= 0);
  scene.rings = ringed.map((cell) => ({ cell, tone: "focus" }));
  return scene;
}
