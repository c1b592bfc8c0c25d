/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Progress} from "sharklab/judge/web/judging.js" */
/** @import {SubjectState, Facts, Outcome, Reply, Request, Runs, Setup, Task} from "sharklab/workbench/web/types.js" */

import { inBrowser, inTab } from "sharklab/base/web/storage.js";
import { judge, stop } from "sharklab/judge/web/judging.js";
import { Drafts } from "sharklab/workbench/web/drafts.js";
import { Kit } from "sharklab/workbench/web/java-kit.js";
import { FOREIGN, isForeign, mended, otherLanguage } from "sharklab/workbench/web/sources.js";

const TURN_MS = 1000;

/**
 * The workbench's state and its running task. It touches no element, and outlives every view, so
 * a change of language or of tab loses no verdict and stops no check. Each subject, which is a
 * problem or a stage of its course, has a state and drafts of its own.
 */
export class Bench {
  /** @type {{draw: () => void, drawProgress: () => void, switchTo: (problem: string) => void} | null} */
  view = null;
  /** @type {Record<string, Drafts>} */ draftsOf = {};
  /** @type {Record<string, SubjectState>} */ states = {};
  /** @type {{task: Task, progress?: Progress, isStopped?: boolean} | null} */ job = null;
  /** @type {(facts: Facts, outcome: Outcome) => void} */ onVerdict = () => {};
  /** @type {Promise<{reply?: Reply, failure?: string}> | null} of the search for one change */
  turn = null;
  /** @type {Runs | null} The trace that is being stepped through. */ stepped = null;
  kit = new Kit(this);
  /** Whether a clicked subject is on show, which the server has not named yet. */
  isAheadOfServer = false;

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
    /** @type {{asked: string, shown: string}} The address's subject, and the one on show. */
    this.choice = inTab.data("problem") ?? { asked: "", shown: "" };
    this.update(setup);
    addEventListener("popstate", () => this.takeBackClick());
    // Started now, Python is there for the first check even if the server is not.
    this.started = this.ask(this.request("start"));
  }

  /** @param {Setup} setup */
  update(setup) {
    this.setup = setup;
    for (const [name, { boards }] of Object.entries(setup.subjects)) {
      const empty = {
        checked: null,
        tried: null,
        fix: null,
        board: boards[0],
        pasted: "",
        mode: "run",
      };
      this.states[name] ??= { ...empty, kitResult: "", ...inTab.data(`desk-${name}`) };
    }
    if (setup.subject === this.choice.asked) return;
    this.choice.asked = setup.subject;
    this.isAheadOfServer = false;
    this.choose(setup.subject);
  }

  /**
   * Shows a clicked subject at once, before the server has put it in the address.
   * @param {string} subject
   */
  chooseByClick(subject) {
    this.isAheadOfServer = subject !== this.choice.asked;
    this.choose(subject);
  }

  /**
   * Returns to the server's last subject, if a click is still unanswered. Back can cut that answer
   * short, and the server then names the same subject as before, which would change nothing.
   */
  takeBackClick() {
    if (!this.isAheadOfServer) return;
    this.isAheadOfServer = false;
    this.choose(this.choice.asked);
  }

  /** Lets the next address choose the subject, even if it names the same one as the last. */
  forgetAddress() {
    this.choice.asked = "";
    this.isAheadOfServer = false;
    inTab.keep("problem", this.choice);
  }

  changed() {
    this.view?.draw();
    if (this.view) setTimeout(() => this.lookForFix());
  }

  get subject() {
    return this.choice.shown;
  }

  get facts() {
    return this.setup.subjects[this.subject];
  }

  get state() {
    return this.states[this.subject];
  }

  get drafts() {
    return this.draftsFor(this.subject);
  }

  /** @param {string} subject */
  draftsFor(subject) {
    this.draftsOf[subject] ??= new Drafts(subject);
    return this.draftsOf[subject];
  }

  /** @param {string} subject */
  choose(subject) {
    this.choice.shown = subject;
    this.stepped = null;
    inTab.keep("problem", this.choice);
    this.changed();
  }

  /**
   * @param {Partial<SubjectState>} changes
   * @param {string} [subject]
   */
  change(changes, subject = this.subject) {
    const name = `desk-${subject}`;
    inTab.forget(name); // or an old verdict would come back, if the new one is too big to store
    inTab.keep(name, Object.assign(this.states[subject], changes));
    this.changed();
  }

  async check() {
    if (this.job) return;
    await (this.kit.isNeeded ? this.kit.begin() : this.reachVerdict("check"));
  }

  /** @param {"check" | "kit_result"} task */
  async reachVerdict(task) {
    const { subject, facts } = this;
    const boardBefore = this.state.board;
    this.change({ checked: null, tried: null, fix: null });
    const checked = await this.work(task);
    this.onVerdict(facts, checked);
    const { reply, source = "" } = checked;
    const solved = Object.keys(this.setup.subjects).find((name) => name === reply?.problem);
    const owner = facts.stage ? subject : (solved ?? subject);
    if (owner !== subject) this.draftsFor(owner).replace(source);
    if (owner !== subject && this.subject === subject) {
      if (this.view) this.view.switchTo(owner);
      else this.choose(owner);
    }
    if (reply?.last) inBrowser.keep("last-failure", String(new URLSearchParams(reply.last)));
    const wasTyped = owner === subject && this.states[owner].board !== boardBefore;
    const board = (!wasTyped && reply?.report.board) || this.states[owner].board;
    const mode = isForeign(source) || reply?.needsMarks ? "marks" : "run";
    const fix = reply?.stepping && reply.last ? { source, shown: 0 } : null;
    this.change({ checked, tried: null, board, mode, fix }, owner);
  }

  /** The search for one change, if it is of the code as it is now. */
  get fix() {
    return this.state.fix?.source === this.drafts.text ? this.state.fix : null;
  }

  /** Searches in short turns, and gives way to any task that the learner asks for. */
  async lookForFix() {
    await this.started;
    while (this.fix && this.fix.found === undefined && !this.job && !this.turn) {
      const { fix, state, subject } = this;
      const last = state.checked?.reply?.last ?? {};
      const request = { ...this.request("fix"), last };
      this.turn = judge(this.setup.runtimes, request, () => {});
      const { reply, failure } = await this.turn;
      this.turn = null;
      const isOver = reply ? reply.fix !== undefined : failure !== "stopped";
      if (isOver && state.fix === fix)
        this.change({ fix: reply ? { ...fix, found: reply.fix } : null }, subject);
    }
  }

  /** @param {Outcome} outcome whose run is to be stepped through */
  async stepThrough({ source = "", reply }) {
    if (this.job) return;
    const { subject } = this;
    const program = { source: mended(source), language: "py", stepping: reply?.stepping };
    const ending = await this.askAsJob({ ...this.request("step"), ...program });
    this.stepped = this.subject === subject ? (ending.reply?.runs ?? null) : null;
    const failed = { note: /** @type {Message} */ (["stepper.failed"]), cause: ending.cause };
    this.change(ending.reply || ending.failure === "stopped" ? {} : { tried: failed }, subject);
  }

  /** @param {"run" | "marks"} task on the state's board */
  async tryBoard(task) {
    if (this.job) return;
    const { subject, state } = this;
    const { pasted, board } = state;
    this.change({ tried: null });
    const tried = await this.work(task);
    this.change({ tried: state.board === board ? tried : null }, subject);
    const hasNewer = task === "marks" && this.state === state && state.pasted !== pasted;
    if (hasNewer && state.pasted.trim()) await this.tryBoard(task);
    this.kit.readUnread();
  }

  stop() {
    if (this.job) this.job.isStopped = true;
    stop();
  }

  /**
   * @param {Task} task
   * @returns {Promise<Outcome>}
   */
  async work(task) {
    const source = task === "marks" ? undefined : this.drafts.text;
    if (source?.trim() === "") return { note: ["checker.empty"] };
    if (isForeign(source ?? "")) return { source, note: ["checker.not_run_here"], suffix: FOREIGN };
    const request = this.request(task);
    const ending = await this.askAsJob(request);
    const { reply, failure, cause } = ending;
    if (reply) return { source, reply };
    if (failure === "stopped") return { note: ["checker.stopped"] };
    return { source, note: [`checker.${failure}`], cause, suffix: request.language };
  }

  /**
   * Has Python read a file, in whatever encoding it was saved.
   * @param {File} file
   */
  async textOf(file) {
    const bytes = [...new Uint8Array(await file.arrayBuffer())];
    const { reply } = await this.askAsJob({ ...this.request("start"), task: "decode", bytes });
    this.changed();
    return reply?.text;
  }

  /** @type {Bench["ask"]} */
  async askAsJob(request) {
    this.job = { task: request.task };
    this.changed();
    // Ending a turn of the search would cost a new worker.
    await Promise.race([this.turn, new Promise((resume) => setTimeout(resume, TURN_MS))]);
    await this.started;
    const ending = this.job.isStopped ? { failure: "stopped" } : await this.ask(request);
    this.job = null;
    return ending;
  }

  /**
   * @param {Task} task
   * @returns {Request}
   */
  request(task) {
    const source = task === "start" || task === "marks" ? "" : mended(this.drafts.text);
    return {
      module: this.setup.worker,
      task,
      problem: this.facts.problem,
      stage: this.facts.stage?.name ?? "",
      source,
      language: otherLanguage(source) ?? "py",
      figure: this.setup.figure,
      last: Object.fromEntries(new URLSearchParams(inBrowser.text("last-failure") ?? "")),
      fingerprint: this.state.checked?.reply?.fingerprint ?? null,
      board: this.state.board,
      output: task === "kit_result" ? this.state.kitResult : this.state.pasted,
    };
  }

  /**
   * @param {Request} request
   * @returns {Promise<{reply?: Reply, failure?: string, cause?: string}>}
   */
  ask(request) {
    return judge(this.setup.runtimes, request, (progress) => {
      if (this.job) this.job.progress = progress;
      this.view?.drawProgress();
    });
  }
}
