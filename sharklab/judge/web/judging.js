/** The page's side of the worker: one request at a time, with a watchdog. */

/** @import {Figure} from "sharklab/player/web/types.js" */
/** @import {Runtime} from "sharklab/judge/web/runtime-files.js" */

import { isHarmless } from "sharklab/judge/web/replies.js";
import { forgetFiles, readFiles, runtimeFiles } from "sharklab/judge/web/runtime-files.js";
import { sandboxed } from "sharklab/judge/web/sandbox.js";

/**
 * @typedef {{doing: string, done: number, total: number}} Progress
 * @typedef {Record<string, Runtime>} Runtimes by name
 * @typedef {{module: string, task?: string, language?: string, figure?: Figure}} Request The rest is
 *   for that Python module to read.
 *
 * @typedef {{text: string, seconds: number}} Run
 * @typedef {{fault: string, text?: string, cause?: string}} Death `text` is the input that did it
 *
 * @typedef {object} History what earlier workers did for the same request
 * @property {Death[]} deaths
 * @property {(Run & {result: unknown})[]} finished
 */

/**
 * @template R
 * @typedef {{reply?: R, failure?: string, cause?: string}} Ending
 */

const GRACE_SECONDS = 2;
const SILENT_SECONDS = 15; // for the judge's own work between two runs
const LOADING_SECONDS = 180;
const SLOW_WORK = ["compiling", "preparing"]; // no program runs in them, so none can hang
const MOST_DEATHS = 30;
/** @type {Record<string, string>} The runtime that a language needs beside Python, by suffix. */
const RUNTIME_OF = { c: "cpp", cpp: "cpp", js: "js" };

/** @type {Worker | undefined} Kept between requests, since it takes seconds to start. */
let worker;
/** Whether a program has run in that worker. From then on, any message may be the program's. */
let hasRunProgram = false;
/** @type {string[]} The names of the files that it has been handed. */
let handed = [];
/** @type {Blob | undefined} Python's memory as the first worker had it, for a quick restart. */
let snapshot;
/** @type {(() => void) | undefined} */
let stopAttempt;

export function stop() {
  stopAttempt?.();
}

/**
 * Has the worker answer a request, which ends any earlier one. If a run hangs or kills the worker,
 * another takes over.
 * @template R
 * @param {Runtimes} runtimes
 * @param {Request} request
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Ending<R>>}
 */
export async function judge(runtimes, request, onProgress) {
  stop();
  // The learner runs a kit outside the browser, so no earlier program may have a hand in it.
  if (request.task === "kit" && hasRunProgram) endWorker();
  /** @type {History} */
  const history = { deaths: [], finished: [] };
  for (;;) {
    const { death, ...ending } = await attempt(runtimes, request, history, onProgress);
    if (!death) return ending;
    const isRepeat = history.deaths.some(({ text }) => text === death.text);
    if (isRepeat || history.deaths.length === MOST_DEATHS) {
      return { failure: "broke", cause: death.cause };
    }
    history.deaths.push(death);
  }
}

/**
 * Puts the request to one worker, and adds each run that it finishes to the history.
 * @param {Runtimes} runtimes
 * @param {Request} request
 * @param {History} history
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Ending<any> & {death?: Death}>}
 */
function attempt(runtimes, request, history, onProgress) {
  const runtime = RUNTIME_OF[request.language ?? ""] ?? "python";
  return new Promise((resolve) => {
    let watchdog = 0;
    let deadline = Number.POSITIVE_INFINITY;
    let isOver = false;
    /** @type {Run | undefined} The run in hand. */
    let run;

    /** @param {Ending<any> & {death?: Death, isBulky?: boolean}} ending */
    const end = ({ isBulky, ...ending }) => {
      if (isOver) return;
      isOver = true;
      clearTimeout(watchdog);
      stopAttempt = undefined;
      // A worker never gives memory back.
      if (!ending.reply || isBulky) endWorker();
      if (ending.failure === "no_runtime") forgetFiles("python");
      if (ending.failure === "no_engine") forgetFiles(runtime);
      resolve(ending);
    };
    /** @param {Death} death */
    const die = (death) => {
      const isLate = death.fault === "crash" && performance.now() > deadline;
      end({ death: { ...death, fault: isLate ? "timeout" : death.fault, text: run?.text } });
    };
    const allow = (/** @type {number} */ seconds, then = () => die({ fault: "timeout" })) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(then, seconds * 1000);
    };

    /** @param {Ending<any>} ending why the worker could not start, which has files fetched anew */
    const fail = ({ failure, cause }) =>
      hasRunProgram ? die({ fault: "crash", cause }) : end({ failure, cause });

    /** @param {MessageEvent} event */
    const hear = async ({ data }) => {
      if (data.snapshot) {
        if (!hasRunProgram) snapshot = new Blob([data.snapshot]);
      } else if ("running" in data) {
        hasRunProgram = true;
        run = { text: data.running, seconds: data.seconds };
        deadline = performance.now() + data.seconds * 1000;
        allow(data.seconds + GRACE_SECONDS);
      } else if (data.tidying) {
        allow(SILENT_SECONDS);
      } else if ("ended" in data) {
        if (run) history.finished.push({ ...run, result: data.ended });
        run = undefined;
        allow(SILENT_SECONDS);
      } else if (data.doing) {
        allow(SLOW_WORK.includes(data.doing) ? LOADING_SECONDS : SILENT_SECONDS);
        onProgress(data);
      } else if (data.death) die(data.death);
      else if (!data.reply) fail(data);
      else if (!(await isHarmless(data.reply, request.figure))) end({ failure: "broke" });
      else end({ reply: data.reply, isBulky: data.isBulky });
    };

    let failure = "no_runtime";
    const allowLoading = () => allow(LOADING_SECONDS, () => end({ failure }));
    /** @param {number} share */
    const showDownload = (share, total = runtimes[runtime].megabytes) => {
      if (isOver) return;
      allowLoading();
      const doing = share < 1 ? `fetching_${runtime}` : `loading_${runtime}`;
      onProgress({ doing, done: Math.floor(share * total), total: share < 1 ? total : 0 });
    };
    const ask = async () => {
      const files = { ...(await runtimeFiles("python", runtimes.python, () => {})) };
      if (runtime !== "python" && !isOver) {
        failure = "no_engine";
        showDownload(0);
        Object.assign(files, await runtimeFiles(runtime, runtimes[runtime], showDownload));
        showDownload(1);
      }
      if (snapshot && !worker) files.snapshot = snapshot;
      const unsent = await readFiles(
        Object.entries(files).filter(([name]) => !handed.includes(name)),
      );
      const startWorker = await sandboxed(files["worker.js"]);
      if (isOver) return;
      handed.push(...Object.keys(unsent));
      worker ??= startWorker();
      worker.onerror = (event) => fail({ failure: "no_runtime", cause: event.message });
      worker.onmessage = hear;
      const message = { files: unsent, runtime, request: { ...request, ...history } };
      worker.postMessage(message, Object.values(unsent));
    };

    stopAttempt = () => end({ failure: "stopped" });
    allowLoading();
    ask().catch((error) => end({ failure, cause: String(error) }));
  });
}

function endWorker() {
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = undefined;
  hasRunProgram = false;
  handed = [];
}
