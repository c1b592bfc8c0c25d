/** @import {Ending} from "sharklab/judge/web/judging.js" */
/** @import {Edition, Played} from "sharklab/web/site/types.js" */

import { el } from "sharklab/base/web/dom.js";
import { emphasised } from "sharklab/base/web/words.js";
import { judge } from "sharklab/judge/web/judging.js";
import { loadPlayer } from "sharklab/player/web/kinds.js";
import { parameters } from "sharklab/web/site/address.js";
import { showFailure, showWidget } from "sharklab/web/site/widgets.js";

/** The page of a board's link. Python works its run out in the worker, and the player shows it. */
export class BoardPage {
  /** @type {Played | undefined} */ played;
  /** @type {Promise<unknown> | undefined} Requests wait in line, as one would end the other. */
  line;
  /** @type {{language: string, edition: Edition} | undefined} */ shown;
  hasFailed = false;
  title = el("h1");
  goal = el("p");
  status = el("div", { role: "status" });
  stage = el("div");
  folds = [el("details"), el("details")];

  /**
   * @param {HTMLElement} main
   * @param {string} problem
   */
  constructor(main, problem) {
    this.problem = problem;
    const heading = el("div", { class: "site-heading" }, this.title, this.goal);
    main.classList.add("site-board");
    main.append(heading, this.status, this.stage, ...this.folds);
    loadPlayer(problem).catch(showFailure); // now, so that it comes while Python starts
  }

  /**
   * @param {string} language
   * @param {Edition} edition
   */
  show(language, edition) {
    this.shown = { language, edition };
    this.line ??= this.play(edition, -1);
    this.draw();
  }

  /**
   * @param {Edition} edition
   * @param {unknown} meal whose queue the player wants, or -1
   */
  async play({ setup, problems }, meal) {
    const { problem } = this;
    const { sample } = problems[problem];
    const { figure, runtimes } = setup;
    const query = parameters();
    const request = { task: "play", language: "py", problem, query, sample, meal, figure };
    /** @type {Ending<Played>} */
    const { reply } = await judge(runtimes, request, () => {});
    this.played = reply ?? this.played;
    this.hasFailed = !reply;
    this.draw();
  }

  draw() {
    const { problem, played, shown } = this;
    if (!shown) return;
    const { language, edition } = shown;
    const { words, setup, problems } = edition;
    const { title } = setup.subjects[problem];
    document.title = `${title} · Shark Lab`;
    this.title.textContent = title;
    this.goal.replaceChildren(...emphasised(problems[problem].goal));
    this.status.replaceChildren(...this.notice(language, words));
    const [rules, board] = this.folds;
    const ruleList = el("p", {}, ...emphasised(problems[problem].rules));
    rules.replaceChildren(el("summary", {}, words["editor.rules"]), ruleList);
    board.hidden = !played;
    if (!played) return;
    const text = el("pre", { tabindex: 0 }, played.text);
    board.replaceChildren(el("summary", {}, words["editor.table_grid"]), text);
    const embed = `${played.data.address}&embed=1&lang=${language}`;
    showWidget(this.stage, { widget: "player", language, embed, ...played.data }, (name, meal) => {
      if (name === "queue") this.line = this.line?.then(() => this.play(edition, meal));
    });
  }

  /**
   * Says why there is no run yet, or why it is not the link's.
   * @param {string} language
   * @param {Record<string, string>} words
   */
  notice(language, words) {
    const problem = this.hasFailed ? words["site.no_python"] : this.played?.error?.[language];
    if (problem) return [el("p", { class: "sl-failure" }, problem)];
    const working = words["site.working"];
    return this.played ? [] : [el("progress", { "aria-label": working }), el("p", {}, working)];
  }
}
