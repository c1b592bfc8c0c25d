/**
 * Keeps a learner's code in this browser. Each tab writes to drafts of its own, and whatever
 * replaces a program starts a new draft, so nothing is written over. See docs/reference.md.
 */
import { inBrowser, inTab } from "sharklab/base/web/storage.js";
import { sharedEnds } from "sharklab/workbench/web/sources.js";

/** @typedef {{name: string, text: string, at: number}} Draft `at` is 0 where it is not known. */

/** The first release kept one program for all problems, and one that its demo had set aside. */
const RELEASED = ["code", "own-code"];

/** One subject's code, as this tab has it. */
export class Drafts {
  /** The draft that edits go to. Never one from an earlier page, which another tab may show. */
  writingTo = "";
  /** The longest that this draft has been. It is kept if the code is worn down key by key. */
  fullest = "";

  /** @param {string} subject */
  constructor(subject) {
    this.subject = subject;
    const open = inTab.data(`open-${subject}`);
    const [newest] = this.all();
    const releasedAside = newest?.name === "code" ? inBrowser.text("own-code") : "";
    /** @type {string} */
    this.text = open?.text ?? newest?.text ?? "";
    /** @type {string} The learner's own code, while the demo has its place. */
    this.aside = open?.aside ?? releasedAside ?? "";
    /** @type {boolean} The open code is the demo, with at most some keys typed in it. */
    this.isDemo = open?.isDemo ?? false;
    if (this.text) this.keepOpen();
  }

  /** @returns {Draft[]} the newest first */
  all() {
    const drafts = inBrowser
      .namesWith(`draft-${this.subject}-`)
      .map((name) => ({ ...inBrowser.data(name), name }))
      .sort((one, other) => other.at - one.at);
    const names = this.subject.startsWith("course-") ? [] : RELEASED; // whole solutions
    const released = names.map((name) => ({ name, text: inBrowser.text(name), at: 0 }));
    return [...drafts, ...released].filter(({ text }) => typeof text === "string" && text.trim());
  }

  /** Lists the drafts that differ from what is open, each text once. */
  earlier() {
    const seen = new Set([this.text]);
    return this.all().filter(({ text }) => !seen.has(text) && seen.add(text));
  }

  /**
   * @param {string} text the code after a key or a paste
   * @param {boolean} [isPaste]
   */
  edit(text, isPaste) {
    const [start, end] = sharedEnds(this.text, text);
    const lost = this.text.length - start - end;
    // A program that is pasted over a like one may differ little, and is still another.
    if (lost > (isPaste ? 0 : Math.max(1, this.text.length / 2))) {
      this.startDraft(text);
    } else if (text.length < this.fullest.length / 2) {
      inBrowser.keep(this.writingTo, { text: this.fullest, at: Date.now() });
      this.writingTo = this.fullest = "";
    } else if (text.length > Math.max(this.text.length, this.fullest.length)) {
      this.fullest = text;
    }
    this.text = text;
    this.save();
  }

  /** @param {string} text another program, such as a file's */
  replace(text) {
    this.startDraft(text);
    this.text = text;
    if (text === this.aside) this.aside = "";
    this.save();
  }

  /** @param {string} text */
  startDraft(text) {
    this.writingTo = "";
    this.fullest = text.trim() && text;
    this.isDemo = false;
  }

  /** @param {string} demo */
  showDemo(demo) {
    const isOwn = this.text.trim() && this.text !== demo && !(this.isDemo && this.aside);
    if (isOwn) this.aside = this.text;
    this.begin(demo, true);
  }

  /**
   * Opens code that is not the learner's, such as a starter. It becomes a draft if it is edited.
   * @param {string} text
   * @param {boolean} [isDemo]
   */
  begin(text, isDemo = false) {
    this.startDraft("");
    this.isDemo = isDemo;
    this.text = text;
    this.keepOpen();
  }

  save() {
    const { text } = this;
    this.keepOpen();
    if (!text.trim()) return;
    const isNew = !this.writingTo;
    this.writingTo ||= `draft-${this.subject}-${Math.random().toString(36).slice(2)}`;
    inBrowser.keep(this.writingTo, { text, at: Date.now() });
    if (isNew && !inBrowser.isLosing) this.tidy();
  }

  keepOpen() {
    inTab.keep(`open-${this.subject}`, { text: this.text, aside: this.aside, isDemo: this.isDemo });
  }

  /** Drops the older of drafts that are the same. */
  tidy() {
    const seen = new Set();
    // Not the one being written: its text is about to change.
    const settled = this.all().filter(({ name }) => ![this.writingTo, ...RELEASED].includes(name));
    for (const { name, text } of settled) {
      if (seen.has(text)) inBrowser.forget(name);
      else seen.add(text);
    }
  }
}
