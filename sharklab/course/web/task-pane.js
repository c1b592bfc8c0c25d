/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Rows} from "sharklab/workbench/web/types.js" */
/** @import {StageFacts} from "sharklab/course/web/types.js" */

import { button, el, keepChildren, setText } from "sharklab/base/web/dom.js";
import { plain, sentenceNodes } from "sharklab/base/web/words.js";
import { changeProgress, progressOf } from "sharklab/course/web/progress.js";
import { codeBlock } from "sharklab/workbench/web/findings.js";

/** What a stage asks for, with its example, and its hints one at a time. */
export class TaskPane {
  /**
   * @param {Resources} resources
   * @param {string} problem
   * @param {StageFacts} stage
   * @param {() => void} onHint
   */
  constructor(resources, problem, stage, onHint) {
    this.resources = resources;
    this.problem = problem;
    this.stage = stage;
    const paragraphs = stage.task.split("\n\n").map((text) => el("p", {}, ...sentenceNodes(text)));
    const example = captioned(resources, {
      example_input: stage.input,
      example_output: rowsText(stage.answer),
    });
    const body = el("div", { class: "sl-task" }, el("div", {}, ...paragraphs), example);
    this.task = el("details", { open: "" }, el("summary", {}, el("h1", {}, stage.title)), body);
    this.list = el("ol", { "aria-live": "polite" });
    this.answer = codeBlock("");
    this.putIn = button("put-in", plain(resources, ["stage.put_in"]), () => {});
    this.more = button("hint", "", () => {
      changeProgress(problem, ({ hints }) => {
        hints[stage.name] = this.shown + 1;
      });
      this.opened.open = true;
      onHint();
      this.hints.scrollIntoView({ block: "nearest" });
    });
    // Above the hints, it stays under the pointer, so a double click must count once.
    this.more.addEventListener("click", (e) => e.detail > 1 && e.stopImmediatePropagation(), true);
    const summary = el("summary", {}, plain(resources, ["stage.hints"]));
    this.opened = el("details", { open: "" }, summary, this.list, this.answer, this.putIn);
    this.hints = el("div", { class: "sl-hints" }, this.more, this.opened);
  }

  /** Leaves the room to a verdict and its pictures. */
  fold() {
    this.task.open = this.opened.open = false;
  }

  /** How many hints are open. The one after the last is an answer. */
  get shown() {
    return progressOf(this.problem).hints[this.stage.name] ?? 0;
  }

  /** @param {string} suffix of the language that the learner writes in */
  draw(suffix) {
    const { shown } = this;
    const { hints, starters } = this.stage;
    const total = hints.length;
    const nextHint = () => el("li", {}, ...sentenceNodes(hints[this.list.children.length]));
    keepChildren(this.list, Math.min(shown, total), nextHint);
    this.opened.hidden = !shown;
    this.answer.hidden = this.putIn.hidden = shown <= total;
    setText(this.answer, starters[suffix].answer.trimEnd());
    this.more.hidden = shown > total;
    const key = shown < total ? "stage.hint" : "stage.answer";
    setText(this.more, plain(this.resources, [key, { number: shown + 1, total }]));
  }
}

/** @param {Rows} rows */
export function rowsText(rows) {
  return rows.map((row) => row.join(" ")).join("\n");
}

/**
 * Sets texts side by side, each under its caption.
 * @param {Resources} resources
 * @param {Record<string, string>} texts by the caption's key
 */
export function captioned(resources, texts) {
  const figures = Object.entries(texts).map(([key, text]) => {
    const caption = el("figcaption", {}, plain(resources, [`stage.${key}`]));
    return el("figure", { "data-text": key }, caption, codeBlock(text.trimEnd()));
  });
  return el("div", { class: "sl-texts" }, ...figures);
}
