/** Values written as Python literals, for the Code view. */

/**
 * @param {(number | string)[]} values a cell each
 * @param {number} n
 */
export function matrix(values, n) {
  const width = Math.max(...values.map((value) => String(value).length));
  const texts = values.map((value) => String(value).padStart(width));
  return column(Array.from({ length: n }, (_, row) => list(texts.slice(row * n, (row + 1) * n))));
}

/** @param {unknown[]} items */
export function list(items) {
  return `[${items.join(", ")}]`;
}

/** @param {unknown[]} items */
export function tuple(items) {
  return `(${items.join(", ")})`;
}

/**
 * Writes a list, or a dict, with an item on each line.
 * @param {string[]} items
 * @param {string} [brackets]
 */
export function column(items, brackets = "[]") {
  return `${brackets[0]}${items.join(",\n ")}${brackets[1]}`;
}
