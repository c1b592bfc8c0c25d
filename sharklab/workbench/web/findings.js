/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import Workbench from "sharklab/workbench/web/workbench.js" */
/** @import {Outcome, Report, Words} from "sharklab/workbench/web/types.js" */

import { copyButton } from "sharklab/base/web/clipboard.js";
import { button, el } from "sharklab/base/web/dom.js";
import { plain, rich, sentenceNodes } from "sharklab/base/web/words.js";

/** A box that says how a check or a run ended. */
export class Findings {
  /** @type {Outcome | null} */ outcome = null;

  /**
   * @param {Resources} resources
   * @param {string} testId
   * @param {Workbench} workbench
   */
  constructor(resources, testId, workbench) {
    this.resources = resources;
    this.workbench = workbench;
    this.changed = el("p", { class: "sl-changed" }, plain(resources, ["checker.changed"]));
    this.root = el("div", { class: "sl-verdict", "data-testid": testId, role: "status" });
  }

  /**
   * @param {Outcome | null} outcome
   * @param {string} code as it is now
   */
  draw(outcome, code) {
    const { root } = this;
    if (outcome !== this.outcome) {
      this.outcome = outcome;
      root.replaceChildren(
        ...(outcome ? [...this.nodesOf(outcome), ...this.workbench.waysOn(outcome)] : []),
      );
      root.scrollTop = 0;
      for (const name of ["data-kind", "tabindex"]) root.removeAttribute(name);
      if (outcome) root.dataset.kind = outcome.reply?.kind ?? "note";
      if (outcome) root.tabIndex = 0; // it may scroll
    }
    const isOld = outcome?.source !== undefined && outcome.source !== code;
    if (!isOld) this.changed.remove();
    else if (!this.changed.isConnected) root.prepend(this.changed);
  }

  /** @param {Outcome} outcome */
  nodesOf(outcome) {
    const { reply, note, cause } = outcome;
    if (reply) {
      const nodes = this.report(reply.report, "board");
      const label = plain(this.resources, ["stepper.open"]);
      const step = button("step", label, () => this.workbench.bench.stepThrough(outcome));
      if (reply.stepping) nodes[0].querySelector(".sl-headline")?.append(step);
      return nodes;
    }
    const said = note ? [el("p", {}, ...rich(this.resources, note))] : [];
    return cause ? [...said, codeBlock(cause)] : said;
  }

  /**
   * @param {Report} report
   * @param {string} boardKey what its board is called
   * @returns {HTMLElement[]}
   */
  report({ headline, ownRun, findings, board, quote, second }, boardKey) {
    const { resources } = this;
    const say = (/** @type {string} */ name, /** @type {Words[]} */ ...sentences) => {
      const text = sentences.map((words) => words[resources.language]).join(" ");
      return el("p", { class: name }, ...sentenceNodes(text));
    };
    const said = el("div", {}, say("sl-headline", headline));
    if (ownRun.length) said.append(say("sl-own-run", ...ownRun));
    if (quote) said.append(codeBlock(quote));
    said.append(...findings.map((words) => say("", words)));
    const root = el("div", { class: "sl-findings" }, said);
    if (board) {
      const copy = copyButton(resources, "copy_code", () => board);
      root.append(el("div", {}, plain(resources, [`checker.${boardKey}`]), codeBlock(board), copy));
    }
    return second ? [root, ...this.report(second, "second_board")] : [root];
  }
}

/** @param {string} text */
export function codeBlock(text) {
  return el("pre", { tabindex: 0 }, text);
}
