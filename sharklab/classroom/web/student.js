/** A student's way through an exercise. */
/** @import {Resources, Send} from "sharklab/base/web/types.js" */
/** @import {Progress} from "sharklab/player/web/types.js" */

import { button, el, setText } from "sharklab/base/web/dom.js";
import { inBrowser } from "sharklab/base/web/storage.js";
import { plain } from "sharklab/base/web/words.js";
import { Cover } from "sharklab/classroom/web/cover.js";
import { keepAnswers, keptAnswers } from "sharklab/lessons/web/answers.js";

/**
 * @typedef {object} BoardState
 * @property {Progress} progress the answers that the server went by
 * @property {string} title
 * @property {number} questions
 * @property {number} answered
 * @property {number} right
 * @property {boolean} isDone
 *
 * @typedef {object} StudentData
 * @property {string} store the exercise's key in the browser's storage
 * @property {string} step `start`, a board's number, or `summary`
 * @property {BoardState[]} boards
 * @property {string} name as the server last heard it
 * @property {string} studentId likewise
 * @property {number} longestName
 * @property {string[]} [summary] the score and the kinds missed, in words
 * @property {string} [row]
 */

const TYPING_MS = 250;
const SERVER_MS = 3000; // a browser allows a copy only so long after its click

/**
 * Tells whether the server went by this browser's answers. The open board's player sends its own.
 * @param {StudentData} data
 */
function hasEveryAnswer({ boards, step }) {
  return boards.every(
    ({ progress }, at) => step === String(at + 1) || progress.answers === keptAnswers(progress),
  );
}

/** An exercise's row of steps, and its first and last page. It sends `go` and `sheet`. */
export default class StudentView {
  /** @type {StudentData | null} */ data = null;
  onCurrent = () => {};
  typing = 0;
  /** The step that was asked for, until the server shows it. */
  goingTo = "";
  listeners = new AbortController();

  /**
   * @param {Resources} resources
   * @param {Send} send
   */
  constructor(resources, send) {
    this.resources = resources;
    this.send = send;
    this.list = el("ol");
    this.where = el("span", { class: "sl-where" });
    const label = { "aria-label": plain(resources, ["student.steps"]) };
    const steps = el("div", { class: "sl sl-steps" }, el("nav", label, this.list, this.where));
    this.cover = new Cover(this);
    this.root = el("div", { class: "sl sl-student", "data-testid": "student" }, steps);
    this.root.append(this.cover.root);
    const { signal } = this.listeners;
    inBrowser.listen(() => this.tellServerSoon(), signal);
    addEventListener("popstate", () => this.forgetStep(), { signal });
  }

  /** @param {StudentData} data */
  update(data) {
    const before = this.data;
    this.data = data;
    if (data.step === this.goingTo) this.forgetStep();
    const isCurrent = this.tellServer();
    this.drawSteps(data);
    // Until the server has the last board's answers, or any after a reload, its score is wrong.
    if (data.studentId && hasEveryAnswer(data)) this.cover.draw(data, studentOf(data.store).name);
    if (isCurrent) this.onCurrent();
    if (before && before.step !== data.step) this.list.scrollIntoView({ block: "end" });
  }

  /** Sends what the server has not heard, and tells whether it had heard all. */
  tellServer() {
    if (!this.data) return false;
    const { store, boards, name, studentId } = this.data;
    const student = studentOf(store);
    const answers = boards.map(({ progress }) => keptAnswers(progress));
    const isCurrent =
      student.name === name && student.studentId === studentId && hasEveryAnswer(this.data);
    if (isCurrent) return true;
    this.send("sheet", { ...student, answers });
    // The sheet goes with the address as it still is, which would take the step back.
    if (this.goingTo) this.go(this.goingTo);
    return false;
  }

  /** @returns {Promise<boolean>} whether the row came to have the name as it was last typed */
  caughtUp() {
    return new Promise((resolve) => {
      this.onCurrent = () => resolve(true);
      if (this.tellServer()) resolve(true);
      setTimeout(() => resolve(false), SERVER_MS);
    });
  }

  /** @param {StudentData} data */
  drawSteps({ boards, step }) {
    const { resources } = this;
    const steps = [
      { name: "start", sign: "▸", title: plain(resources, ["student.start"]), isDone: false },
      ...boards.map((board, at) => {
        const isDone = board.isDone && board.questions > 0;
        const title = plain(resources, ["student.board", { number: at + 1 }]);
        return { name: String(at + 1), sign: isDone ? "✓" : String(at + 1), title, isDone };
      }),
      { name: "summary", sign: "≡", title: plain(resources, ["student.summary"]), isDone: false },
    ];
    steps.forEach(({ name, sign, title, isDone }, at) => {
      if (!this.list.children[at]) {
        const made = button(`step-${name}`, "", () => this.go(name));
        made.append(el("b", { "aria-hidden": "true" }), el("span", {}, title));
        this.list.append(el("li", {}, made));
      }
      const each = /** @type {HTMLElement} */ (this.list.children[at].firstElementChild);
      each.title = isDone ? plain(resources, ["student.done", { title }]) : title;
      each.ariaCurrent = name === step ? "step" : null;
      each.toggleAttribute("data-done", isDone);
      setText(each.children[0], sign);
    });
    this.root.toggleAttribute("data-many", boards.length > 6);
    const board = boards[Number(step) - 1];
    const facts = { title: board?.title, number: step, total: boards.length };
    setText(this.where, board ? plain(resources, ["student.where", facts]) : "");
  }

  /** @param {string} step */
  go(step) {
    this.goingTo = step === this.data?.step ? "" : step;
    this.send("go", { step, at: Date.now() });
  }

  forgetStep() {
    this.goingTo = "";
  }

  /** @param {string} name */
  setName(name) {
    if (this.data) rename(this.data.store, name);
  }

  /** Waits for a pause, since each key of a name changes the store. */
  tellServerSoon() {
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.tellServer(), TYPING_MS);
  }

  /** Clears the name and every answer, for the next student at this computer. */
  startAgain() {
    if (!this.data) return;
    for (const { progress } of this.data.boards) keepAnswers(progress, "");
    newStudent(this.data.store);
    if (this.data.step === "start") this.tellServer();
    else this.go("start");
  }

  destroy() {
    this.listeners.abort();
    clearTimeout(this.typing);
  }
}

/** @typedef {{name: string, studentId: string}} Student The id is stored as `sitting`. */

/**
 * @param {string} store the exercise's key
 * @returns {Student}
 */
function studentOf(store) {
  const { name, sitting: studentId } = inBrowser.data(store) ?? {};
  const isWhole = typeof name === "string" && typeof studentId === "string";
  return isWhole && /^[0-9a-f]{6}$/.test(studentId) ? { name, studentId } : newStudent(store);
}

/**
 * @param {string} store
 * @returns {Student}
 */
function newStudent(store) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(3))];
  const studentId = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  inBrowser.keep(store, { name: "", sitting: studentId });
  return { name: "", studentId };
}

/**
 * @param {string} store
 * @param {string} name
 */
export function rename(store, name) {
  // Half of a surrogate pair could not be sent to the server.
  const sendable = name.replace(/\p{Surrogate}/gu, "");
  inBrowser.keep(store, { name: sendable, sitting: studentOf(store).studentId });
}
