/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Bench} from "sharklab/workbench/web/bench.js" */

import { copyButton } from "sharklab/base/web/clipboard.js";
import { button, download, el, setText } from "sharklab/base/web/dom.js";
import { plain, rich } from "sharklab/base/web/words.js";
import { otherLanguage } from "sharklab/workbench/web/sources.js";

/** The check of a Java program: a file that the learner runs, and the result that they paste. */
export class Kit {
  /** @type {{subject: string, source: string, name: string, text: string} | null} */
  made = null;
  hasUnreadResult = false;

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
  }

  get isNeeded() {
    return otherLanguage(this.bench.drafts.text) === "java";
  }

  /** The file, if it has been made for the code as it is now. */
  get current() {
    const { made, bench } = this;
    return made?.subject === bench.subject && made.source === bench.drafts.text ? made : null;
  }

  /** Whether the verdict on show is of the code as it is now. */
  get hasVerdict() {
    const { state, drafts } = this.bench;
    const kind = state.checked?.reply?.kind ?? "note";
    return kind !== "note" && state.checked?.source === drafts.text;
  }

  /** Starts a check, unless this code has its verdict already. */
  async begin() {
    if (!this.hasVerdict) this.bench.change({ checked: null, tried: null, kitResult: "" });
    await this.file();
  }

  /** Gives the file. If it cannot be made, the verdict's place says why. */
  async file() {
    const { bench } = this;
    if (this.current || bench.job) return this.current;
    const { subject } = bench;
    const outcome = await bench.work("kit");
    const { reply, source = "" } = outcome;
    if (reply?.kit) this.made = { subject, source, ...reply.kit };
    bench.change(reply?.kit ? {} : { checked: outcome }, subject);
    this.readUnread();
    return this.current;
  }

  /** @param {string} kitResult */
  paste(kitResult) {
    this.bench.change(this.hasVerdict ? { kitResult } : { kitResult, checked: null });
    this.hasUnreadResult = Boolean(kitResult.trim());
    this.readUnread();
  }

  /** Judges the newest result, as soon as the worker is free. */
  async readUnread() {
    while (this.hasUnreadResult && !this.bench.job) {
      this.hasUnreadResult = false;
      await this.bench.reachVerdict("kit_result");
    }
  }
}

/** The three steps of a Java check. Once there is a verdict, only their controls stay. */
export class KitPane {
  /**
   * @param {Resources} resources
   * @param {Bench} bench
   */
  constructor(resources, bench) {
    this.resources = resources;
    this.bench = bench;
    const label = (/** @type {string} */ key) => plain(resources, [`java.${key}`]);
    const say = (/** @type {string} */ key) => el("p", {}, ...rich(resources, [`java.${key}`]));
    this.save = button("kit", label("download"), async () => {
      const file = await bench.kit.file();
      if (file) download(file.name, new Blob([file.text], { type: "text/x-java" }));
    });
    this.save.dataset.testid = "kit";
    this.copy = copyButton(resources, "copy_code", async () => (await bench.kit.file())?.text);
    const result = { "aria-label": label("result"), placeholder: label("result") };
    this.result = el("textarea", { ...result, spellcheck: "false", "data-testid": "kit-result" });
    this.result.oninput = () => bench.kit.paste(this.result.value);
    // The next paste then replaces the old result.
    this.result.onfocus = () => this.result.select();
    this.contents = el("p");
    const getting = el("div", { class: "sl-actions" }, this.save, this.copy);
    const steps = el(
      "ol",
      {},
      el("li", {}, this.contents, getting),
      el("li", {}, say("run")),
      el("li", {}, say("paste"), this.result),
    );
    this.root = el("div", { class: "sl-kit" }, say("lead"), steps, say("own_run"));
  }

  draw() {
    const { state, drafts, facts, job, kit } = this.bench;
    this.root.hidden = !kit.isNeeded;
    if (!kit.isNeeded) return;
    const key = facts.stage && !facts.stage.isWhole ? "java.get_stage" : "java.get";
    const contents = rich(this.resources, [key, { problem: facts.title }]);
    this.contents.replaceChildren(...contents);
    const isDone = kit.hasVerdict || Boolean(state.tried?.reply?.runs);
    this.root.toggleAttribute("data-done", isDone);
    // A result that has been judged is of no use for changed code.
    const isSpent = state.checked?.reply?.kind !== "note" && state.checked?.source !== drafts.text;
    const result = state.checked && isSpent ? "" : state.kitResult;
    this.save.disabled = this.copy.disabled = Boolean(job);
    const doing = job?.task === "kit" ? "java.making" : "java.download";
    setText(this.save, plain(this.resources, [doing]));
    this.save.classList.toggle("sl-primary", Boolean(kit.current) && !result);
    if (this.result.value !== result) this.result.value = result;
  }
}
