/** How far a learner is in each course. It stays in the browser: see docs/formats.md. */
/** @import {Progress} from "sharklab/web/course/types.js" */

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
