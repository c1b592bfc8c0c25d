/** @import {Resources, Send} from "sharklab/base/web/types.js" */
/** @import {Facts, Outcome, Reply, Setup} from "sharklab/workbench/web/types.js" */
/** @import {StageFacts} from "sharklab/course/web/types.js" */

import { button, el, setText } from "sharklab/base/web/dom.js";
import { LANGUAGES, plain } from "sharklab/base/web/words.js";
import {
  changeProgress,
  progressOf,
  startingCode,
  TODO_LINE,
} from "sharklab/course/web/progress.js";
import { captioned, rowsText, TaskPane } from "sharklab/course/web/task-pane.js";
import { otherLanguage } from "sharklab/workbench/web/sources.js";
import Workbench from "sharklab/workbench/web/workbench.js";

const suffixOf = (/** @type {string} */ code) => otherLanguage(code) ?? "py";
/** @param {Reply} [reply] */
const isPass = (reply) => reply?.kind === "passed" || reply?.kind === "warned";

/**
 * Adds a passed stage to the progress, even if the learner has gone to another step by then.
 * @param {Facts} facts
 * @param {Outcome} outcome
 */
function keepIfPassed({ problem, stage }, { reply, source = "" }) {
  if (!stage || !isPass(reply)) return;
  const suffix = suffixOf(source);
  changeProgress(problem, (progress) => {
    progress.done.push(stage.name);
    progress.solved[stage.name] = { suffix, code: source };
    if (suffix in LANGUAGES) progress.suffix = suffix;
  });
}

/**
 * The workbench for one stage of a course: starter code, the task and its hints.
 * It sends nothing but `next`, when the learner goes on.
 */
export default class Stage extends Workbench {
  /** @type {Outcome | null} */ drawn = null;

  /**
   * @param {Resources} resources
   * @param {Send} send
   * @param {Stage | undefined} previous
   * @param {Setup} setup
   */
  constructor(resources, send, previous, setup) {
    super(resources, send, previous, setup);
    const { facts, drafts, subject } = this.bench;
    this.bench.onVerdict = keepIfPassed;
    this.subject = subject;
    this.problem = facts.problem;
    this.facts = /** @type {StageFacts} */ (facts.stage);
    this.task = new TaskPane(resources, this.problem, this.facts, () => this.draw());
    this.task.putIn.onclick = () => this.putInAnswer();
    this.origin = el("p", { class: "sl-origin", role: "status" });
    this.languages = Object.entries(LANGUAGES).map(([suffix, name]) =>
      button(suffix, name, () => this.changeLanguage(suffix)),
    );
    this.chooser.ariaLabel = plain(resources, ["stage.language"]);
    this.chooser.replaceChildren(...this.languages);
    this.again = button("again", plain(resources, ["quiz.again"]), () => this.startAgain());
    this.code.sources.prepend(this.again);
    this.code.box.root.before(this.origin);
    this.code.demo.remove();
    this.results.prepend(this.task.task, this.task.hints);
    if (!this.facts.isWhole) this.board.root.remove();
    this.root.classList.add("sl-course-stage");
    this.root.toggleAttribute("data-whole", this.facts.isWhole);
    if (!drafts.all().length) {
      const { code, origin, whole } = this.starting(progressOf(this.problem).suffix);
      // A carried program is a draft from the start, so that a starter cannot push it out.
      if (whole) drafts.replace(whole);
      else drafts.begin(code);
      if (origin) setText(this.origin, plain(resources, [`stage.origin_${origin}`]));
    }
    this.scrollToTodo();
  }

  /** @param {string} suffix */
  starting(suffix) {
    return startingCode(this.facts.starters[suffix], suffix, progressOf(this.problem).solved);
  }

  /** The language of the open code, or the last one chosen if the course has no such starter. */
  get suffix() {
    const written = suffixOf(this.bench.drafts.text);
    return written in LANGUAGES ? written : progressOf(this.problem).suffix;
  }

  scrollToTodo() {
    const { box } = this.code;
    box.opensAt = this.bench.drafts.text.split("\n").findIndex((line) => line.includes("TODO")) + 1;
    requestAnimationFrame(() => box.reveal(box.opensAt));
  }

  /**
   * Opens the learner's latest code in a language, or else its starter.
   * @param {string} suffix
   */
  changeLanguage(suffix) {
    const { drafts } = this.bench;
    if (suffix === suffixOf(drafts.text)) return;
    changeProgress(this.problem, (progress) => {
      progress.suffix = suffix;
    });
    const own = drafts.all().find(({ text }) => suffixOf(text) === suffix);
    setText(this.origin, "");
    this.open(own?.text ?? this.starting(suffix).code);
  }

  startAgain(code = this.starting(this.suffix).code) {
    const hasOwn = this.bench.drafts.all().length > 0;
    setText(this.origin, hasOwn ? plain(this.resources, ["stage.origin_replaced"]) : "");
    this.open(code);
  }

  /** Puts the answer at the open code's TODO, or if that is gone, at the starting code's. */
  putInAnswer() {
    const { suffix, bench } = this;
    const own = bench.drafts.text;
    const code = own.match(TODO_LINE)?.length === 1 ? own : this.starting(suffix).code;
    this.startAgain(code.replace(TODO_LINE, () => this.facts.starters[suffix].answer));
    bench.drafts.save();
  }

  /** @param {string} code */
  open(code) {
    this.bench.drafts.begin(code);
    this.bench.change({ checked: null, tried: null, fix: null });
    this.code.listEarlier();
    this.scrollToTodo();
  }

  draw() {
    if (this.bench.subject !== this.subject) return; // the next stage has taken the bench
    super.draw();
    const { checked } = this.bench.state;
    const suffix = suffixOf(this.bench.drafts.text);
    for (const each of this.languages) each.ariaPressed = String(each.dataset.action === suffix);
    for (const each of [...this.languages, this.again, this.task.putIn])
      each.disabled = Boolean(this.bench.job);
    this.task.draw(this.suffix);
    if (checked === this.drawn) return;
    this.drawn = checked;
    if (!checked?.reply) return;
    this.task.fold();
    setText(this.origin, "");
    requestAnimationFrame(() => this.verdict.root.scrollIntoView({ block: "nearest" }));
  }

  /**
   * @param {Outcome} outcome
   * @returns {Node[]}
   */
  waysOn(outcome) {
    const { reply } = outcome;
    if (isPass(reply)) {
      const next = button("next", this.facts.next, () => this.send("next", Date.now()));
      next.classList.add("sl-primary");
      return [next];
    }
    if (!reply?.failed) return reply ? super.waysOn(outcome) : [];
    const { input, answer, output } = reply.failed;
    const printed = output ?? this.label("lost_output");
    return [captioned(this.resources, { input, printed, expected: rowsText(answer) })];
  }
}
