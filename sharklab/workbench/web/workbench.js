/** @import {Resources, Send} from "sharklab/base/web/types.js" */
/** @import {Outcome, Setup} from "sharklab/workbench/web/types.js" */

import { pageAddress } from "sharklab/base/web/addresses.js";
import { button, el, setText } from "sharklab/base/web/dom.js";
import { lossNotice } from "sharklab/base/web/storage.js";
import { plain, sentenceNodes } from "sharklab/base/web/words.js";
import { dismissConnectionErrors } from "sharklab/shell/internals/web/connection.js";
import { Bench } from "sharklab/workbench/web/bench.js";
import { BoardPane } from "sharklab/workbench/web/board-pane.js";
import { CodePane } from "sharklab/workbench/web/code-pane.js";
import { codeBlock, Findings } from "sharklab/workbench/web/findings.js";
import { Hints } from "sharklab/workbench/web/hints.js";
import { KitPane } from "sharklab/workbench/web/java-kit.js";
import { RunsPane } from "sharklab/workbench/web/runs.js";
import { FOREIGN } from "sharklab/workbench/web/sources.js";

/** @type {Bench | undefined} One for the page, however often the widget is made anew. */
let pagesBench;

/**
 * Find my bug in one widget: the code, its verdict and its runs, all worked out in the browser.
 * It sends nothing but `go`, for another problem or another way.
 */
export default class Workbench {
  listeners = new AbortController();

  /**
   * @param {Resources} resources
   * @param {Send} send
   * @param {Workbench | undefined} previous the one that this replaces when the language changes
   * @param {Setup} setup
   */
  constructor(resources, send, previous, setup) {
    pagesBench ??= new Bench(setup);
    const bench = pagesBench;
    bench.view = null;
    bench.update(setup);
    this.resources = resources;
    this.send = send;
    this.bench = bench;
    this.path = location.pathname;
    this.code = new CodePane(resources, bench);
    this.board = new BoardPane(resources, bench);
    this.kit = new KitPane(resources, bench);
    this.verdict = new Findings(resources, "verdict", this);
    this.trial = new Findings(resources, "trial", this);
    const problems = Object.values(setup.subjects).map(({ problem }) => problem);
    this.runs = new RunsPane(resources, "player/web/player.js", problems, previous?.runs);
    this.steps = new RunsPane(resources, "workbench/web/stepper.js", problems, previous?.steps);
    this.hints = new Hints(resources, bench, (source) => {
      this.code.box.retype(source);
      bench.check();
    });
    this.switches = Object.entries(setup.subjects).map(([name, { title }]) =>
      button(name, title, () => this.switchTo(name)),
    );
    this.bar = el("progress", { "aria-label": this.label("progress") });
    this.doing = el("span");
    this.progress = el("p", { class: "sl-progress" }, this.bar, this.doing);
    this.about = el("p");
    this.intro = this.introduction();
    const group = { class: "sl-actions", role: "group", "aria-label": this.label("problem") };
    this.chooser = el("div", group, ...this.switches);
    const top = el("div", { class: "sl-top" }, this.chooser, this.code.sources);
    const results = [
      this.progress,
      this.verdict.root,
      this.hints.root,
      this.trial.root,
      this.runs.root,
    ];
    this.results = el("div", { class: "sl-results" }, this.intro, this.kit.root, ...results);
    const parts = [lossNotice(resources, this.listeners.signal), top, ...this.code.parts];
    const writing = el("div", { class: "sl-writing" }, ...parts, this.board.root);
    const columns = [writing, this.results];
    this.columns = el("div", { class: "sl-workbench" }, ...columns);
    this.opening = el("p");
    const back = button("leave", plain(resources, ["stepper.leave"]), () => this.leaveSteps());
    this.stepping = el("div", { class: "sl-stepping" }, back, this.opening, this.steps.root);
    this.stepping.onkeydown = ({ key }) => key === "Escape" && this.leaveSteps();
    this.root = el("div", { class: "sl" }, this.columns, this.stepping);
    bench.view = this;
    // It needs no server, so a lost connection must not cover it.
    dismissConnectionErrors(this.listeners.signal);
  }

  /** @param {Setup} setup */
  update(setup) {
    this.bench.update(setup);
    this.draw();
  }

  /** @param {string} key */
  label(key) {
    return plain(this.resources, [`checker.${key}`]);
  }

  /** @param {string} problem for this tab of the page, and the others too */
  switchTo(problem) {
    this.bench.chooseByClick(problem);
    this.go("code");
  }

  /** @param {string} way for the address to name, with the problem that is on show */
  go(way) {
    this.send("go", { way, problem: this.bench.facts.problem, at: Date.now() });
  }

  introduction() {
    const { runtimes, editor } = this.bench.setup;
    const addresses = [editor, ...Object.values(runtimes).flatMap(({ files }) => files)];
    const notes = [this.label("private")];
    if (addresses.some((address) => address.includes("://"))) notes.push(this.label("cdn"));
    return el(
      "div",
      { class: "sl-intro" },
      this.about,
      el("p", { class: "sl-notice" }, notes.join(" ")),
    );
  }

  draw() {
    const { subject, facts, state, drafts, job } = this.bench;
    for (const each of this.switches)
      each.setAttribute("aria-pressed", String(each.dataset.action === subject));
    this.code.draw();
    this.board.draw();
    this.kit.draw();
    this.intro.hidden = Boolean(job || state.checked || state.tried || this.bench.kit.isNeeded);
    this.drawProgress();
    this.verdict.draw(state.checked, drafts.text);
    this.trial.draw(state.tried, drafts.text);
    this.hints.draw();
    const example = this.intro.hidden || facts.stage ? undefined : facts.example;
    if (example) this.about.replaceChildren(...sentenceNodes(facts.about));
    this.runs.draw(facts.problem, (state.tried ?? state.checked)?.reply?.runs ?? example);
    this.drawSteps();
  }

  async drawSteps() {
    const { stepped, facts } = this.bench;
    const isNew = Boolean(stepped) && this.stepping.hidden;
    this.columns.hidden = Boolean(stepped);
    this.stepping.hidden = !stepped;
    setText(this.opening, stepped?.note?.[this.resources.language] ?? "");
    await this.steps.draw(facts.problem, stepped ?? undefined);
    if (isNew) this.steps.player?.root.focus({ preventScroll: true });
  }

  leaveSteps() {
    this.bench.stepped = null;
    this.draw();
    this.code.box.area.focus({ preventScroll: true });
  }

  drawProgress() {
    const { job } = this.bench;
    const { doing = "loading", done = 0, total = 0 } = job?.progress ?? {};
    this.progress.hidden = !job;
    if (total) this.bar.value = done / total;
    else this.bar.removeAttribute("value");
    setText(this.doing, plain(this.resources, [`checker.${doing}`, { done, total }]));
  }

  /**
   * Makes the links that lead on from an outcome, or the other ways where there is no verdict.
   * @param {Outcome} outcome
   * @returns {Node[]}
   */
  waysOn({ reply, suffix }) {
    const { language } = this.resources;
    const { isSite } = this.bench.setup;
    const program = suffix === FOREIGN ? "-- COMMAND" : `solution.${suffix}`;
    if (suffix)
      return [
        ...(isSite ? [] : [button("handouts", this.label("handouts"), () => this.go("answers"))]),
        el("p", {}, this.label(suffix === FOREIGN ? "any_command" : "command")),
        codeBlock(`python run.py check ${this.bench.facts.problem} ${program}`),
      ];
    const offered = (reply?.links ?? []).flatMap((link) => (isSite ? (link.onSite ?? []) : link));
    const links = offered.map(({ address, label }) => {
      const url = pageAddress(address);
      url.searchParams.set("lang", language);
      return el("a", { href: url.href, target: "_blank" }, label[language]);
    });
    const lead = reply?.kind === "passed" ? [el("span", {}, this.label("test_yourself"))] : [];
    return links.length ? [el("p", { class: "sl-links" }, ...lead, ...links)] : [];
  }

  destroy() {
    if (this.bench.view === this) this.bench.view = null;
    this.listeners.abort();
    this.runs.destroy();
    this.steps.destroy();
    if (location.pathname !== this.path) this.bench.forgetAddress();
  }
}
