/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Bench} from "sharklab/workbench/web/bench.js" */

import { copyButton } from "sharklab/base/web/clipboard.js";
import { button, el, setText } from "sharklab/base/web/dom.js";
import { plain, sentenceNodes } from "sharklab/base/web/words.js";
import { isForeign, otherLanguage } from "sharklab/workbench/web/sources.js";

const TYPING_MS = 400;

/** One board, and what a program prints on it: run here, or run anywhere and pasted. */
export class BoardPane {
  typing = 0;
  /** @type {[title: string, text: string][]} */ boards = [];

  /**
   * @param {Resources} resources
   * @param {Bench} bench
   */
  constructor(resources, bench) {
    this.resources = resources;
    this.bench = bench;
    this.run = button("run", this.label("run"), () => {
      bench.change({ mode: "run" });
      bench.tryBoard("run");
    });
    this.marks = button("marks", this.label("marks"), () =>
      bench.change({ mode: bench.state.mode === "marks" ? "run" : "marks" }),
    );
    this.menu = el("select", { "aria-label": this.label("pick_board"), "data-action": "boards" });
    this.menu.onchange = () => this.setBoard(this.boards[this.menu.selectedIndex][1]);
    this.board = this.box("board", "board_box");
    this.board.oninput = () => this.setBoard(this.board.value);
    const printed = { tabindex: 0, role: "group", "aria-label": this.label("output") };
    this.output = el("pre", { ...printed, "data-testid": "output" });
    this.pasted = this.box("marks", "paste_output");
    this.pasted.oninput = () => {
      bench.change({ pasted: this.pasted.value, tried: null });
      clearTimeout(this.typing);
      if (this.pasted.value.trim())
        this.typing = setTimeout(() => bench.tryBoard("marks"), TYPING_MS);
    };
    this.read = button("read", this.label("read"), () => bench.tryBoard("marks"));
    this.line = el("pre", { tabindex: 0, "data-testid": "print-line" });
    this.where = el("p");
    const copy = copyButton(resources, "copy_code", () => this.line.textContent ?? "");
    const row = el("div", { class: "sl-print-line" }, this.line, copy);
    this.printLine = el("div", {}, this.where, row);
    this.root = el(
      "div",
      { class: "sl-board-pane" },
      el("div", { class: "sl-actions" }, this.menu, this.run, this.read, this.marks),
      this.printLine,
      el("div", { class: "sl-in-out" }, this.board, this.output, this.pasted),
    );
  }

  /** @param {string} key */
  label(key) {
    return plain(this.resources, [`checker.${key}`]);
  }

  /**
   * @param {string} testId
   * @param {string} key of its label
   */
  box(testId, key) {
    const label = this.label(key);
    const attributes = { "aria-label": label, placeholder: label, spellcheck: "false" };
    return el("textarea", { ...attributes, "data-testid": testId });
  }

  /** @param {string} board */
  setBoard(board) {
    this.bench.change({ board, tried: null }); // what was printed belongs to the old board
  }

  draw() {
    const { state, drafts, job } = this.bench;
    const pastes = state.mode === "marks";
    this.marks.setAttribute("aria-pressed", String(pastes));
    this.run.disabled = this.read.disabled = Boolean(job);
    this.run.hidden = this.bench.kit.isNeeded || (pastes && isForeign(drafts.text));
    this.output.hidden = pastes || this.bench.kit.isNeeded;
    this.pasted.hidden = this.read.hidden = !pastes;
    if (this.board.value !== state.board) this.board.value = state.board;
    if (this.pasted.value !== state.pasted) this.pasted.value = state.pasted;
    const output = state.tried?.reply?.output;
    setText(this.output, output ?? "");
    const whyEmpty = output === null ? "lost_output" : "no_output";
    this.output.dataset.empty = this.label(output === undefined ? "output" : whyEmpty);
    this.drawMenu();
    this.printLine.hidden = !pastes;
    if (pastes) this.drawPrintLine();
  }

  /** Gives the statement that marks each step, in the program's own language. */
  drawPrintLine() {
    const { facts, drafts } = this.bench;
    // Java's line is valid Kotlin, and the nearest for the other foreign languages.
    setText(
      this.line,
      facts.printLines[otherLanguage(drafts.text) ?? "py"] ?? facts.printLines.java,
    );
    const runsHere = drafts.text.trim() && !isForeign(drafts.text);
    const then = this.label(runsHere ? "then_check" : "then_paste");
    this.where.replaceChildren(...sentenceNodes(`${facts.printWhere} ${then}`));
  }

  drawMenu() {
    const { state, facts } = this.bench;
    const report = state.checked?.reply?.report;
    /** @type {[title: string, text: string | null | undefined][]} */
    const known = [
      [this.label("board"), report?.board],
      [this.label("second_board"), report?.second?.board],
    ];
    facts.boards.forEach((text, at) => {
      known.push([plain(this.resources, ["checker.test_board", { number: at + 1 }]), text]);
    });
    const isOwn = !known.some(([, text]) => text === state.board);
    this.boards = known.flatMap(([title, text]) => (text ? [[title, text]] : []));
    this.boards.push([this.label("own_board"), isOwn ? state.board : ""]);
    const titles = this.boards.map(([title]) => title);
    if (this.menu.textContent !== titles.join(""))
      this.menu.replaceChildren(...titles.map((title) => el("option", {}, title)));
    if (this.boards[this.menu.selectedIndex]?.[1] !== state.board)
      this.menu.selectedIndex = this.boards.findIndex(([, text]) => text === state.board);
  }
}
