/** A student's way through an exercise. */
/** @import {Progress, Resources, Send} from "sharklab/player/web/types.js" */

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
 * @typedef {object} SittingData
 * @property {string} store the exercise's key in the browser's storage
 * @property {string} step `start`, a board's number, or `summary`
 * @property {BoardState[]} boards
 * @property {string} name as the server last heard it
 * @property {string} sitting likewise
 * @property {number} longestName
 * @property {string[]} [summary] the score and the kinds missed, in words
 * @property {string} [row]
 */

const TYPING_MS = 250;
const SERVER_MS = 3000; // a browser allows a copy only so long after its click

/**
 * Tells whether the server went by this browser's answers. The open board's player sends its own.
 * @param {SittingData} data
 */
function hasEveryAnswer({ boards, step }) {
  return boards.every(
    ({ progress }, at) => step === String(at + 1) || progress.answers === keptAnswers(progress),
  );
}

/** An exercise's row of steps, and its first and last page. It sends `go` and `sheet`. */
export class Sitting {
  /** @type {SittingData | null} */ data = null;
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
    const label = { "aria-label": plain(resources, ["sitting.steps"]) };
    const steps = el("div", { class: "sl sl-steps" }, el("nav", label, this.list, this.where));
    this.cover = new Cover(this);
    this.root = el("div", { class: "sl sl-sitting", "data-testid": "sitting" }, steps);
    this.root.append(this.cover.root);
    const { signal } = this.listeners;
    inBrowser.listen(() => this.tellServerSoon(), signal);
    addEventListener("popstate", () => this.forgetStep(), { signal });
  }

  /** @param {SittingData} data */
  update(data) {
    const before = this.data;
    this.data = data;
    if (data.step === this.goingTo) this.forgetStep();
    const isCurrent = this.tellServer();
    this.drawSteps(data);
    // Until the server has the last board's answers, or any after a reload, its score is wrong.
    if (data.sitting && hasEveryAnswer(data)) this.cover.draw(data, studentOf(data.store).name);
    if (isCurrent) this.onCurrent();
    if (before && before.step !== data.step) this.list.scrollIntoView({ block: "end" });
  }

  /** Sends what the server has not heard, and tells whether it had heard all. */
  tellServer() {
    if (!this.data) return false;
    const { store, boards, name, sitting } = this.data;
    const student = studentOf(store);
    const answers = boards.map(({ progress }) => keptAnswers(progress));
    const isCurrent =
      student.name === name && student.sitting === sitting && hasEveryAnswer(this.data);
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

  /** @param {SittingData} data */
  drawSteps({ boards, step }) {
    const { resources } = this;
    const steps = [
      { name: "start", sign: "▸", title: plain(resources, ["sitting.start"]), isDone: false },
      ...boards.map((board, at) => {
        const isDone = board.isDone && board.questions > 0;
        const title = plain(resources, ["sitting.board", { number: at + 1 }]);
        return { name: String(at + 1), sign: isDone ? "✓" : String(at + 1), title, isDone };
      }),
      { name: "summary", sign: "≡", title: plain(resources, ["sitting.summary"]), isDone: false },
    ];
    steps.forEach(({ name, sign, title, isDone }, at) => {
      if (!this.list.children[at]) {
        const made = button(`step-${name}`, "", () => this.go(name));
        made.append(el("b", { "aria-hidden": "true" }), el("span", {}, title));
        this.list.append(el("li", {}, made));
      }
      const each = /** @type {HTMLElement} */ (this.list.children[at].firstElementChild);
      each.title = isDone ? plain(resources, ["sitting.done", { title }]) : title;
      each.ariaCurrent = name === step ? "step" : null;
      each.toggleAttribute("data-done", isDone);
      setText(each.children[0], sign);
    });
    this.root.toggleAttribute("data-many", boards.length > 6);
    const board = boards[Number(step) - 1];
    const facts = { title: board?.title, number: step, total: boards.length };
    setText(this.where, board ? plain(resources, ["sitting.where", facts]) : "");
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

/** @typedef {{name: string, sitting: string}} Student `sitting` tells namesakes apart. */

/**
 * @param {string} store the exercise's key
 * @returns {Student}
 */
export function studentOf(store) {
  const { name, sitting } = inBrowser.data(store) ?? {};
  const isWhole = typeof name === "string" && typeof sitting === "string";
  return isWhole && /^[0-9a-f]{6}$/.test(sitting) ? { name, sitting } : newStudent(store);
}

/**
 * @param {string} store
 * @returns {Student}
 */
export function newStudent(store) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(3))];
  const sitting = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const student = { name: "", sitting };
  inBrowser.keep(store, student);
  return student;
}

/**
 * @param {string} store
 * @param {string} name
 */
export function rename(store, name) {
  // Half of a surrogate pair could not be sent to the server.
  inBrowser.keep(store, { ...studentOf(store), name: name.replace(/\p{Surrogate}/gu, "") });
}
