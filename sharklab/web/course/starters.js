/** Carries a learner's program from one stage into the next. */
/** @import {Progress, Starter} from "sharklab/web/course/types.js" */

import { LANGUAGES } from "sharklab/base/web/words.js";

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
