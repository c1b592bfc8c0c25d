/** @import {Bench} from "sharklab/web/workbench/bench.js" */

import { otherLanguage } from "sharklab/web/workbench/sources.js";

/** The check of a Java program: a file that the learner runs, and the result that they paste. */
export class Kit {
  /** @type {{subject: string, source: string, name: string, text: string} | null} */
  made = null;
  hasUnreadResult = false;

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
  }

  get isNeeded() {
    return otherLanguage(this.bench.drafts.text) === "java";
  }

  /** The file, if it has been made for the code as it is now. */
  get current() {
    const { made, bench } = this;
    return made?.subject === bench.subject && made.source === bench.drafts.text ? made : null;
  }

  /** Whether the verdict on show is of the code as it is now. */
  get hasVerdict() {
    const { desk, drafts } = this.bench;
    const kind = desk.checked?.reply?.kind ?? "note";
    return kind !== "note" && desk.checked?.source === drafts.text;
  }

  /** Starts a check, unless this code has its verdict already. */
  async begin() {
    if (!this.hasVerdict) this.bench.change({ checked: null, tried: null, kitResult: "" });
    await this.file();
  }

  /** Gives the file. If it cannot be made, the verdict's place says why. */
  async file() {
    const { bench } = this;
    if (this.current || bench.job) return this.current;
    const { subject } = bench;
    const outcome = await bench.work("kit");
    const { reply, source = "" } = outcome;
    if (reply?.kit) this.made = { subject, source, ...reply.kit };
    bench.change(reply?.kit ? {} : { checked: outcome }, subject);
    this.readUnread();
    return this.current;
  }

  /** @param {string} kitResult */
  paste(kitResult) {
    this.bench.change(this.hasVerdict ? { kitResult } : { kitResult, checked: null });
    this.hasUnreadResult = Boolean(kitResult.trim());
    this.readUnread();
  }

  /** Judges the newest result, as soon as the worker is free. */
  async readUnread() {
    while (this.hasUnreadResult && !this.bench.job) {
      this.hasUnreadResult = false;
      await this.bench.reachVerdict("kit_result");
    }
  }
}
