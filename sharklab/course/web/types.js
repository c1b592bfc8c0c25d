/**
 * What the course's widgets are given, and what they keep.
 * @import {Rows} from "sharklab/workbench/web/types.js"
 *
 * @typedef {object} Starter A stage's code in one language: see `sharklab.course.starters`.
 * @property {[text: string, role: string][]} parts
 * @property {string} answer one way to fill its gap
 * @property {[stage: string, lines: number][]} earlier how many of its lines each of those has
 *
 * @typedef {object} StageFacts From `sharklab.course.setup`, in the page's language.
 * @property {string} name
 * @property {string} title
 * @property {boolean} isWhole it is the whole problem, and gets the usual check
 * @property {string} task
 * @property {string} input the example's
 * @property {Rows} answer the example's
 * @property {string[]} hints
 * @property {Record<string, Starter>} starters by the suffix of a source file
 * @property {string} next what the button to the next step says
 *
 * @typedef {object} Solved The code that passed a stage.
 * @property {string} suffix
 * @property {string} [code]
 * @property {string} [gap] in place of that in version 1: only the learner's lines for the stage
 *
 * @typedef {object} Progress One course's, in the browser's storage.
 * @property {string[]} done steps
 * @property {string} at the last step seen, but for the first
 * @property {string} suffix of the language that was last chosen or passed in
 * @property {Record<string, number>} hints how many are open, by stage
 * @property {Record<string, Solved>} solved by stage
 *
 * @typedef {object} StepsData
 * @property {string} problem
 * @property {{name: string, title: string}[]} steps
 * @property {string} current
 * @property {boolean} isDone whether the server sees that the current step is
 */
export {};
