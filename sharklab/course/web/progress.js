/** How far a learner is in each course, and the program that they carry into the next stage. */
/** @import {Progress, Starter} from "sharklab/course/web/types.js" */

import { inBrowser } from "sharklab/base/web/storage.js";
import { LANGUAGES } from "sharklab/base/web/words.js";

/**
 * @param {string} problem
 * @returns {Progress}
 */
export function progressOf(problem) {
  const { done, at, suffix, hints, solved } = inBrowser.data(`course-${problem}`) ?? {};
  // A damaged field would break the page on every reload, so it counts as empty.
  return {
    done: Array.isArray(done) ? done : [],
    at: typeof at === "string" ? at : "",
    suffix: Object.keys(LANGUAGES).includes(suffix) ? suffix : "py",
    hints: { ...hints },
    solved: { ...solved },
  };
}

/**
 * Changes what is stored now, as another tab may have added to it.
 * @param {string} problem
 * @param {(progress: Progress) => void} change
 */
export function changeProgress(problem, change) {
  const progress = progressOf(problem);
  const before = JSON.stringify(progress);
  change(progress);
  progress.done = [...new Set(progress.done)];
  if (JSON.stringify(progress) !== before) inBrowser.keep(`course-${problem}`, progress);
}

export const TODO_LINE = /^[ \t]*(?:#|\/\/) TODO:.*\n/gm;
const DIVIDER_LINE = /^.*==== Shark Lab:/m;
const JAVAS_MAIN = /void main\([\s\S]*?\n(?: {4}|\t)\}.*\n/;

/**
 * Gives the code that a stage starts from: the learner's own, from the latest stage before it that
 * they passed, down to its divider, and ours from there on. `origin` names a sentence about that.
 * @param {Starter} starter
 * @param {string} suffix
 * @param {Progress["solved"]} solved
 * @returns {{code: string, origin: "" | "merged" | "carried", whole?: string}} `whole` is the
 *   learner's program, if our part cannot be added to it
 */
export function startingCode({ parts, earlier }, suffix, solved) {
  const ours = parts.map(([text]) => text).join("");
  // A stage may have been passed in a language that has no starter.
  const fits = (/** @type {string} */ passedIn) => passedIn === suffix || !(passedIn in LANGUAGES);
  const [stage, lines] =
    earlier.findLast(([name]) => solved[name] && fits(solved[name].suffix)) ?? [];
  if (!stage) return { code: ours, origin: "" };
  const { code } = solved[stage];
  if (!code) return { code: withGaps({ parts, earlier }, suffix, solved), origin: "merged" };
  const end = code.search(DIVIDER_LINE);
  if (end < 0 || solved[stage].suffix !== suffix)
    return { code: ours, origin: "carried", whole: code };
  // Methods and classes often follow `main`. In our Java, only the last brace does.
  const [, ending = "}\n"] = code.slice(end).split(JAVAS_MAIN);
  const added = ours
    .split("\n")
    .slice(lines)
    .join("\n")
    .replace(/\}\n$/, () => ending);
  return { code: code.slice(0, end).replace(TODO_LINE, "") + added, origin: "merged" };
}

/**
 * Opens version 1 of the progress, which kept only the lines that filled each gap.
 * @param {Pick<Starter, "parts" | "earlier">} starter
 * @param {string} suffix
 * @param {Progress["solved"]} solved
 */
function withGaps({ parts, earlier }, suffix, solved) {
  const done = ["opening", ...earlier.map(([name]) => name)];
  const texts = parts.map(([text, role]) => {
    return (done.includes(role) && solved[role]?.suffix === suffix && solved[role].gap) || text;
  });
  return texts.join("");
}
