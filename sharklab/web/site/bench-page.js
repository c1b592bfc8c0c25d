/** @import {Edition} from "sharklab/web/site/types.js" */
import { el } from "sharklab/base/web/dom.js";
import { parameters, update } from "sharklab/web/site/address.js";
import { showWidget } from "sharklab/web/site/widgets.js";

/** The site's first page: the workbench under a title. */
export class BenchPage {
  title = el("h1");
  stage = el("div");

  /**
   * @param {HTMLElement} main
   * @param {string[]} problems
   */
  constructor(main, problems) {
    this.problems = problems;
    main.append(this.title, this.stage);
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
    showWidget(this.stage, { widget: "workbench", language, ...setup, subject }, (_, chosen) => {
      update({ problem: /** @type {{problem: string}} */ (chosen).problem });
      this.show(language, edition);
    });
  }
}
