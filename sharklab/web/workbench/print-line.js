/** @import {Resources} from "sharklab/player/web/types.js" */
/** @import {Bench} from "sharklab/web/workbench/bench.js" */

import { copyButton } from "sharklab/base/web/clipboard.js";
import { el, setText } from "sharklab/base/web/dom.js";
import { plain, sentenceNodes } from "sharklab/base/web/words.js";
import { isForeign, otherLanguage } from "sharklab/web/workbench/sources.js";

/** @type {Record<string, string>} */
const LANGUAGE_OF_SUFFIX = { py: "Python", c: "C++", cpp: "C++", java: "Java", js: "JavaScript" };

/** The print statement that marks each step of a run, to copy into a program. */
export class PrintLine {
  isChosen = false;

  /**
   * @param {Resources} resources
   * @param {Bench} bench
   */
  constructor(resources, bench) {
    this.resources = resources;
    this.bench = bench;
    const names = Object.keys(bench.facts.printLines).map((name) => el("option", {}, name));
    const label = plain(resources, ["checker.print_language"]);
    this.language = el("select", { "aria-label": label }, ...names);
    this.language.onchange = () => {
      this.isChosen = true;
      this.draw();
    };
    this.line = el("pre", { tabindex: 0, "data-testid": "print-line" });
    this.where = el("p");
    const copy = copyButton(resources, "copy_code", () => this.line.textContent ?? "");
    const row = el("div", { class: "sl-print-line" }, this.language, this.line, copy);
    this.root = el("div", {}, this.where, row);
  }

  draw() {
    const { facts, drafts } = this.bench;
    const written = LANGUAGE_OF_SUFFIX[otherLanguage(drafts.text) ?? "py"];
    // Java's line is valid Kotlin, and the nearest for the other foreign languages.
    if (!this.isChosen) this.language.value = written ?? "Java";
    setText(this.line, facts.printLines[this.language.value]);
    const runsHere = drafts.text.trim() && !isForeign(drafts.text);
    const then = plain(this.resources, [runsHere ? "checker.then_check" : "checker.then_paste"]);
    this.where.replaceChildren(...sentenceNodes(`${facts.printWhere} ${then}`));
  }
}
