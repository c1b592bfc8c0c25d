/** Cells and directions as the pictures need them. Directions are the codes 1 to 4. */

const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/**
 * @param {number} cell
 * @param {number} n
 * @returns {[row: number, column: number]}
 */
export function place(cell, n) {
  return [Math.floor(cell / n), cell % n];
}

/**
 * @param {number} cell
 * @param {number} n
 */
export function cellName(cell, n) {
  return `(${place(cell, n).join(", ")})`;
}

/**
 * Returns how a step changes the row and the column.
 * @param {number} direction
 */
export function offset(direction) {
  return STEPS[direction - 1];
}

/**
 * Returns the cell one step away, or -1 off the board.
 * @param {number} cell
 * @param {number} direction
 * @param {number} n
 */
export function beside(cell, direction, n) {
  const [down, right] = offset(direction);
  const row = Math.floor(cell / n) + down;
  const column = (cell % n) + right;
  return row >= 0 && row < n && column >= 0 && column < n ? row * n + column : -1;
}

/**
 * Returns the direction of a step.
 * @param {number} from
 * @param {number} to a neighbour of `from`
 * @param {number} n
 */
export function heading(from, to, n) {
  return STEPS.findIndex(([down, right]) => from + down * n + right === to) + 1;
}

/** @param {number} direction */
export function arrow(direction) {
  return "↑↓←→"[direction - 1];
}

/**
 * Writes a direction as its arrow and its code, such as "↑1".
 * @param {number} direction
 */
export function coded(direction) {
  return `${arrow(direction)}${direction}`;
}

/**
 * Finds the last index below `length` whose value is at most `wanted`, or 0. Values must not fall.
 * @param {number} length
 * @param {(index: number) => number} valueAt
 * @param {number} wanted
 */
export function lastAtMost(length, valueAt, wanted) {
  let [low, high] = [0, length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (valueAt(middle) <= wanted) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * Writes a number for a cell's corner. One that a program printed may be far too long for that.
 * @param {number | string} number
 */
export function shortened(number) {
  return String(number).length > 4 ? "…" : String(number);
}
