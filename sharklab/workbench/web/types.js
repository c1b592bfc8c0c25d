/**
 * What passes between the page, the workbench and `sharklab.workbench.worker`.
 * @import {Runtimes} from "sharklab/judge/web/judging.js"
 * @import {Message} from "sharklab/base/web/types.js"
 * @import {Figure} from "sharklab/player/web/types.js"
 * @import {StageFacts} from "sharklab/course/web/types.js"
 *
 * @typedef {object} Facts Of one subject, in the page's language.
 * @property {string} problem
 * @property {StageFacts} [stage] if the subject is a stage of that problem's course
 * @property {string} title
 * @property {string} about the problem's question and its rules
 * @property {Runs} example
 * @property {string} demo a wrong solution
 * @property {string[]} boards the handouts, in judge format
 * @property {Record<string, string>} printLines by programming language
 * @property {string} printWhere where such a line goes
 *
 * @typedef {object} Setup From `sharklab.workbench.setup`.
 * @property {string} subject the one that the address asks for
 * @property {Record<string, Facts>} subjects
 * @property {string} worker the Python module that answers its requests
 * @property {Runtimes} runtimes
 * @property {string} editor the address of the editor's folder
 * @property {Figure} figure with no colours yet. The worker has no Plotly to make one.
 * @property {boolean} [isSite] it is on the static site, which lacks the app's other pages and tabs
 *
 * @typedef {"start" | "decode" | "step" | "fix" | "check" | "run" | "marks" | "kit" | "kit_result"} Task
 *
 * @typedef {object} Request
 * @property {string} module
 * @property {Task} task
 * @property {object} [stepping] as a reply gave it
 * @property {number[]} [bytes] of a file to decode
 * @property {string} problem
 * @property {string} stage of its course, or ""
 * @property {string} source
 * @property {string} language the suffix that its file would have
 * @property {Figure} figure
 * @property {Record<string, string>} last the last failing board, which a check tries first
 * @property {string | null} fingerprint of the last check, so that a run need not say the same again
 * @property {string} board as typed
 * @property {string} output as pasted
 *
 * @typedef {Record<string, string>} Words One sentence, by language.
 * @typedef {number[][]} Rows An output, line by line.
 * @typedef {{address: string, label: Words}} Link
 * @typedef {{line: number, why: "fix" | "crash"}} Mark
 * @typedef {{show: string, titles: Words[], note?: Words}} Runs A packed Payload, with their titles.
 *
 * @typedef {object} Report
 * @property {Words} headline
 * @property {Words[]} ownRun
 * @property {Words[]} findings
 * @property {string | null} board
 * @property {string} quote
 * @property {Report | null} second another failure, on a board of its own
 *
 * @typedef {object} Reply
 * @property {string} problem may differ from the request's, if the program solves another
 * @property {string} kind
 * @property {Report} report
 * @property {string} [text] of a decoded file
 * @property {object} [stepping] if its run can be stepped through: the input, and where to open
 * @property {Fix["found"]} [fix]
 * @property {Mark[]} [marks]
 * @property {Runs} [runs]
 * @property {(Link & {onSite?: Link})[]} [links] to the app's pages, and what the site has instead
 * @property {Record<string, string>} [last]
 * @property {boolean} [needsMarks] the run could not be read, so the print line is offered
 * @property {{name: string, text: string}} [kit] the Java file; such a reply has nothing else
 * @property {{input: string, answer: Rows, output: string | null}} [failed] a stage's case
 * @property {string} [fingerprint] all that a check says of the run on its failing board
 * @property {string | null} [output] all that the program printed; null if that was lost
 *
 * @typedef {object} Outcome How a task ended: with a reply, or else with a note.
 * @property {string} [source] the code that it is about
 * @property {Reply} [reply]
 * @property {Message} [note]
 * @property {string} [cause]
 * @property {string} [suffix] of the source's file, where other ways to check it are offered
 *
 * @typedef {object} Fix
 * @property {string} source the code that it is for
 * @property {{line: number, source: string} | null} [found] not set until the search is over
 * @property {number} shown how many hints were asked for
 *
 * @typedef {object} SubjectState All that one tab shows for one problem, but for the code.
 * @property {Outcome | null} checked
 * @property {Outcome | null} tried the last run on one board, or reading of marks
 * @property {string} board
 * @property {Fix | null} fix
 * @property {string} pasted
 * @property {string} kitResult what the Java file printed
 * @property {"run" | "marks"} mode
 */
export {};
