/** @import {Message} from "sharklab/base/web/types.js" */
/** @import StudentView, {BoardState, StudentData} from "sharklab/classroom/web/student.js" */
import { button, el, setText } from "sharklab/base/web/dom.js";
import { lossNotice } from "sharklab/base/web/storage.js";
import { plain, rich } from "sharklab/base/web/words.js";
import { CopyBox } from "sharklab/classroom/web/handout.js";

/** An exercise's first and last page: the name, how far each board is, and the row to hand in. */
export class Cover {
  firstStep = "1";
  nextStep = "1";

  /** @param {StudentView} view */
  constructor(view) {
    const { resources } = view;
    this.resources = resources;
    this.say = (/** @type {Message} */ ...message) => plain(resources, message);
    this.title = el("h1");
    this.lead = el("p");
    this.boards = el("ol", { class: "sl-boards" });
    this.name = el("input", { type: "text", autocomplete: "off", "data-testid": "name" });
    this.name.oninput = () => view.setName(this.name.value);
    this.onward = button("begin", "", () => view.go(this.nextStep));
    this.name.onkeydown = ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing && this.row.root.hidden) this.onward.click();
    };
    this.row = new CopyBox(resources, "row", () => view.caughtUp());
    this.again = button("start-again", this.say("quiz.again"), () => this.ask(true));
    const clear = button("clear", this.say("student.clear"), () => {
      view.startAgain();
      this.nextStep = this.firstStep; // the next student may begin before the server has answered
      this.ask(false);
      this.name.value = "";
      this.name.focus();
    });
    this.keep = button("keep", this.say("student.keep"), () => this.ask(false));
    const question = el("span", {}, this.say("student.sure"));
    this.sure = el("div", { class: "sl-buttons", hidden: "" }, question, clear, this.keep);
    this.root = el(
      "section",
      { class: "sl-cover", hidden: "" },
      this.title,
      this.lead,
      this.boards,
      el("label", {}, el("span", {}, this.say("student.name")), this.name),
      this.row.root,
      el("div", { class: "sl-buttons" }, this.onward, this.again),
      this.sure,
      lossNotice(resources, view.listeners.signal),
      el("p", { class: "sl-small-print" }, ...rich(resources, ["student.not_for_marking"])),
    );
  }

  /** @param {boolean} isAsking whether the student must confirm "Start again" */
  ask(isAsking) {
    this.sure.hidden = !isAsking;
    (isAsking ? this.keep : this.again).focus();
  }

  /**
   * @param {StudentData} data
   * @param {string} name as this browser has it
   */
  draw({ step, boards, summary, row, longestName }, name) {
    this.root.hidden = step !== "start" && !row;
    if (this.root.hidden) return;
    const sum = (/** @type {"questions" | "answered"} */ field) =>
      boards.reduce((total, board) => total + board[field], 0);
    const facts = { boards: boards.length, total: sum("questions"), answered: sum("answered") };
    const open = boards.findIndex(({ isDone }) => !isDone);
    this.firstStep = String(boards.findIndex(({ questions }) => questions > 0) + 1);
    this.nextStep = open < 0 ? "summary" : String(open + 1);
    const lead = facts.answered ? "student.resumed" : "student.lead";
    setText(this.title, summary?.[0] ?? this.say("student.title", facts));
    setText(this.lead, summary?.[1] ?? this.say(lead, facts));
    this.boards.replaceChildren(...boards.map((board) => this.item(board)));
    this.name.maxLength = longestName;
    if (document.activeElement !== this.name) this.name.value = name;
    this.row.root.hidden = !row;
    const label = this.say(name.trim() ? "student.row" : "student.row_with_no_name");
    this.row.show({ label, copy: this.say("student.copy_row"), text: row ?? "" });
    const onward = facts.answered ? "student.go_on" : "student.begin";
    setText(this.onward, this.say(open < 0 ? "quiz.to_summary" : onward));
    this.onward.hidden = Boolean(row) && open < 0;
    this.onward.classList.toggle("sl-primary", !row);
    this.again.hidden = !facts.answered;
  }

  /** @param {BoardState} board */
  item(board) {
    const begun = board.isDone ? "board_done" : board.answered ? "board_begun" : "board_new";
    const state = this.say(`student.${board.questions ? begun : "board_empty"}`, { ...board });
    return el("li", {}, el("b", {}, board.title), ` · ${state}`);
  }
}
