/** The static site: a header over the workbench, or over the board that the address holds. */
/** @import {Ending} from "sharklab/judge/web/judging.js" */

import { el } from "sharklab/base/web/dom.js";
import { sentenceNodes } from "sharklab/base/web/words.js";
import { judge } from "sharklab/judge/web/judging.js";
import { mount } from "sharklab/shell/web/mount.js";

/**
 * What passes between `sharklab.site`, the site's page and the worker.
 * @import {PlayerData} from "sharklab/player/web/types.js"
 * @import {Setup, Words} from "sharklab/workbench/web/types.js"
 *
 * @typedef {object} Edition All that the page has in one language.
 * @property {string} name the language's own
 * @property {Record<string, string>} words
 * @property {Omit<Setup, "subject">} setup
 * @property {Record<string, string>} samples a link code, by problem
 *
 * @typedef {object} Played The board in a link.
 * @property {PlayerData} data
 * @property {string} text the board in judge format
 * @property {Words | null} error why it is the sample, and not the link's board
 *
 * @typedef {object} Page What stands under the header.
 * @property {(language: string, edition: Edition) => void} show
 */

/** Reads the parameters, less the `amp;` that a blog's `&amp;` leaves in front of a name. */
function parameters() {
  return Object.fromEntries(new URLSearchParams(location.search.replace(/&(amp;)+/g, "&")));
}

/**
 * Sets parameters, with no new entry in the history.
 * @param {Record<string, string>} changes
 */
function update(changes) {
  history.replaceState(null, "", `?${new URLSearchParams({ ...parameters(), ...changes })}`);
}

/** The site's first page: the workbench under a title. */
class BenchPage {
  title = el("h1");
  holder = el("div");

  /**
   * @param {HTMLElement} main
   * @param {string[]} problems
   */
  constructor(main, problems) {
    this.problems = problems;
    main.append(this.title, this.holder);
  }

  /**
   * @param {string} language
   * @param {Edition} edition
   */
  show(language, edition) {
    const { words, setup } = edition;
    document.title = `${words["app.debug"]} · Shark Lab`;
    this.title.textContent = words["debug.title"];
    const asked = parameters().problem ?? "";
    const subject = this.problems.find((name) => asked.startsWith(name)) ?? this.problems[0];
    const data = { module: "workbench/web/workbench.js", language, ...setup, subject };
    mount({
      parentElement: this.holder,
      data,
      setStateValue: (_, chosen) => {
        update({ problem: /** @type {{problem: string}} */ (chosen).problem });
        this.show(language, edition);
      },
    });
  }
}

/** The page of a board's link. Python works its run out in the worker, and the player shows it. */
class BoardPage {
  /** @type {Played | undefined} */ played;
  /** @type {Promise<unknown> | undefined} Requests wait in line, as one would end the other. */
  line;
  /** @type {{language: string, edition: Edition} | undefined} */ shown;
  hasFailed = false;
  title = el("h1");
  status = el("div", { role: "status" });
  holder = el("div");
  folds = [el("details"), el("details")];

  /**
   * @param {HTMLElement} main
   * @param {string} problem
   */
  constructor(main, problem) {
    this.problem = problem;
    main.classList.add("site-board");
    main.append(this.title, this.status, this.holder, ...this.folds);
    import("sharklab/player/web/player.js").catch(console.warn); // while Python starts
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
  async play({ setup, samples }, meal) {
    const { problem } = this;
    const sample = samples[problem];
    const { figure, runtimes } = setup;
    const query = parameters();
    const request = { module: "sharklab.site.worker", problem, query, sample, meal, figure };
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
    const { words, setup } = edition;
    const { title, about } = setup.subjects[problem];
    document.title = `${title} · Shark Lab`;
    this.title.textContent = title;
    this.status.replaceChildren(...this.notice(language, words));
    const [rules, board] = this.folds;
    const ruleList = el("p", {}, ...sentenceNodes(about));
    rules.replaceChildren(el("summary", {}, words["editor.rules"]), ruleList);
    board.hidden = !played;
    if (!played) return;
    const text = el("pre", { tabindex: 0 }, played.text);
    board.replaceChildren(el("summary", {}, words["editor.table_grid"]), text);
    const embed = `${played.data.address}&embed=1&lang=${language}`;
    const data = { module: "player/web/player.js", language, embed, ...played.data };
    mount({
      parentElement: this.holder,
      data,
      setStateValue: (name, meal) => {
        if (name === "queue") this.line = this.line?.then(() => this.play(edition, meal));
      },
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

const html = document.documentElement;
const [header, main, brand, data] = ["header", "main", "#brand", "#editions"].map(
  (selector) => /** @type {HTMLElement} */ (document.querySelector(selector)),
);
/** @type {Record<string, Edition>} by language */
const editions = JSON.parse(data.textContent ?? "");

const { embed, ...asked } = parameters();
const problems = Object.keys(editions[html.lang].samples);
const linked = problems.find((name) => name in asked);
const isEmbedded = Boolean(linked && embed);
/** @type {Page} */
const page = linked ? new BoardPage(main, linked) : new BenchPage(main, problems);

const toBench = el("a", linked ? {} : { "aria-current": "page" });
const switches = Object.entries(editions).map(([language, { name }]) => {
  const choose = el("button", { type: "button", lang: language }, name);
  choose.onclick = () => {
    update({ lang: language });
    show(language);
  };
  return choose;
});
const group = el("div", { role: "group" }, ...switches);

/** @param {string} language */
function show(language) {
  const { words } = editions[language];
  html.lang = language;
  const bench = { lang: language, ...(linked && { problem: linked }) };
  brand.setAttribute("href", `?${new URLSearchParams(isEmbedded ? asked : bench)}`);
  toBench.href = `?${new URLSearchParams(bench)}`;
  toBench.textContent = words["app.debug"];
  group.setAttribute("aria-label", words["app.language"]);
  for (const each of switches) each.setAttribute("aria-pressed", String(each.lang === language));
  page.show(language, editions[language]);
}

header.append(toBench, group);
html.toggleAttribute("data-embedded", isEmbedded);
if (isEmbedded) brand.setAttribute("target", "_blank");
show(html.lang);
