/** A learner's source code: read from a file, recognised and mended. */

export const LONGEST_SOURCE = 1_000_000;

export const FOREIGN = "other";

/** @type {[suffix: string, sign: RegExp][]} */
const OTHER_LANGUAGES = [
  ["cpp", /^\s*#\s*include\s*[<"](?![\w/]+\.h[>"])|^\s*using namespace std|stdc\+\+\.h/m],
  ["c", /^\s*#\s*include\s*[<"]/m],
  // Kotlin, Swift, Go, Rust and C#. Kotlin may import from Java, so they come first.
  [FOREIGN, /^\s*(?:fun|func|fn) main\s*\(|^using System\b|^import Foundation|readLine\(\)![.)]/m],
  [FOREIGN, /^import (?:["']dart:|std\.)/m], // Dart and D, which have a `void main()` too
  ["java", /^[^#\n]*\bvoid\s+main\s*\([^)]*\)[\w\s,.]*\{/m],
  ["java", /^\s*(?:import java\.|(?:public\s+)?static\s+(?:public\s+)?void\s+main)/m],
  ["js", /^[^#\n]*\b(?:require\(["'`]|console\.log\(|process\.stdout\.write\()/m],
  ["js", /^import\s.*\sfrom\s*["']/m],
];

/**
 * Returns the file suffix of the source's language, or FOREIGN, if it is plainly not Python.
 * @param {string} source
 */
export function otherLanguage(source) {
  return OTHER_LANGUAGES.find(([, sign]) => sign.test(source))?.[0];
}

/**
 * Tells whether the source is in a language that the page cannot check.
 * @param {string} source
 */
export function isForeign(source) {
  return otherLanguage(source) === FOREIGN;
}

const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g;
const UNSEEN = /[\u200b\u2060\ufeff]/g;

/**
 * Makes plain spaces of those that blogs put in code, which no compiler takes.
 * @param {string} source
 */
export function mended(source) {
  return source.replace(ODD_SPACES, " ").replace(UNSEEN, "").replace(/\r\n?/g, "\n");
}

/**
 * Measures what an edit left alone, at the start of a text and at its end.
 * @param {string | string[]} before
 * @param {string | string[]} after
 */
export function sharedEnds(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [start, end];
}
