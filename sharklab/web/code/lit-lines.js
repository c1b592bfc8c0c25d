/** Which lines of a listing are lit, and which notes and variables go with them. */
/** @import {CodeState, Source} from "sharklab/web/common/types.js" */

/**
 * Lists the lines that have just run, from the top down.
 * @param {Source} source
 * @param {Pick<CodeState, "parts" | "skipped">} state
 */
export function litLines(source, { parts, skipped = [] }) {
  const linesOf = (/** @type {string[]} */ names) => names.flatMap((name) => source.parts[name]);
  const [ran, passedOver] = [linesOf(parts), linesOf(skipped)];
  /** @type {number[]} */
  const lit = [];
  for (const [at, line] of source.lines.entries()) {
    const isStrayBrace = line.trim() === "}" && lit.at(-1) !== at - 1;
    if (ran.includes(at) && !passedOver.includes(at) && !isStrayBrace) lit.push(at);
  }
  return lit;
}

/**
 * Picks, for each line, the shortest of some parts that holds it.
 * @param {Source} source
 * @param {number[]} lines
 * @param {string[]} names the parts to pick from
 */
export function closestParts({ parts }, lines, names) {
  const shortestFirst = names.toSorted((one, other) => parts[one].length - parts[other].length);
  return lines.flatMap((at) => shortestFirst.find((name) => parts[name].includes(at)) ?? []);
}

/**
 * Tells whether some code names a variable, or an item such as `board[nr][nc]`.
 * @param {string} code
 * @param {string} variable
 */
export function mentions(code, variable) {
  return new RegExp(`\\b${variable.replace(/\W/g, "\\$&")}(?!\\w)`).test(code);
}
