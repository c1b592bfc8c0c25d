/** Keeps a learner's answers in the browser. The server works out from them where Practice stands. */
/** @import {Send} from "sharklab/base/web/types.js" */
/** @import {Progress} from "sharklab/player/web/types.js" */

import { inBrowser } from "sharklab/base/web/storage.js";
import { isConnected } from "sharklab/shell/internals/web/connection.js";

const PATIENCE_MS = 2000;
const MOST_PATIENCE_MS = 16_000;

/** @param {Progress} asked */
const nameOf = ({ key, paper }) => `practice-${key}-${paper}`;

/**
 * Gives the answers so far to the questions that the server is asking.
 * @param {Progress} asked
 * @returns {string}
 */
export function keptAnswers(asked) {
  // Version 1 kept one board's answers a player, under the key alone.
  const found = inBrowser.data(nameOf(asked)) ?? inBrowser.data(`practice-${asked.key}`);
  return found?.paper === asked.paper && typeof found.answers === "string" ? found.answers : "";
}

/**
 * @param {Progress} asked
 * @param {string} answers
 */
export function keepAnswers(asked, answers) {
  inBrowser.keep(nameOf(asked), { paper: asked.paper, answers });
}

/** Stores one player's answers, and repeats them to the server until it has replied. */
export class Answers {
  /** @type {Progress | null} those that the question on show follows from */ heard = null;
  /** @type {string | null} all of them, as of this tab's last answer */ own = null;
  isOverdue = false;
  timer = 0;
  patience = PATIENCE_MS;

  /**
   * @param {Send} send
   * @param {() => void} onOverdue called when `isOverdue` is set
   * @param {AbortSignal} signal
   */
  constructor(send, onOverdue, signal) {
    this.send = send;
    this.onOverdue = onOverdue;
    inBrowser.listen(() => this.tellServer(), signal);
    signal.addEventListener("abort", () => clearTimeout(this.timer));
  }

  /**
   * Takes the answers that the server went by, and tells whether they are all.
   * @param {Progress | null} heard
   */
  hear(heard) {
    this.heard = heard;
    this.isOverdue = false;
    this.patience = PATIENCE_MS;
    return this.tellServer();
  }

  tellServer() {
    clearTimeout(this.timer);
    if (!this.heard) return true;
    const answers = keptAnswers(this.heard);
    if (answers === this.heard.answers && !this.isOverdue) return true;
    this.send("progress", { ...this.heard, answers, at: Date.now() });
    this.timer = setTimeout(() => this.giveNotice(), this.patience);
    return false;
  }

  giveNotice() {
    this.isOverdue = true;
    // Each message restarts the server's run, so a busy one must be given time to finish.
    this.patience = Math.min(this.patience * 2, MOST_PATIENCE_MS);
    this.onOverdue();
    this.tellServer();
  }

  /**
   * Adds an answer, unless it is to a question that the learner cannot have been shown.
   * @param {string | number} answer a button's name, or a cell
   */
  add(answer) {
    if (!this.heard) return;
    if (this.isOverdue || !isConnected()) return this.giveNotice();
    const answers = keptAnswers(this.heard);
    if (![this.heard.answers, this.own].includes(answers)) return; // another tab is ahead
    this.own = answer === "again" ? "" : `${answers} ${answer}`.trim();
    keepAnswers(this.heard, this.own);
  }
}
