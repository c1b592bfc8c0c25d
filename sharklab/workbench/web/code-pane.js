/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Bench} from "sharklab/workbench/web/bench.js" */
/** @import {Draft} from "sharklab/workbench/web/drafts.js" */
/** @import {Mark, Outcome} from "sharklab/workbench/web/types.js" */

import { button, el, setText } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";
import { CodeBox } from "sharklab/workbench/web/code-box.js";
import { LONGEST_SOURCE, mended } from "sharklab/workbench/web/sources.js";

const LONGEST_EXCERPT = 40;
/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { month: "short", day: "numeric", hour: "numeric", minute: "numeric" };

/** The code, and the buttons that fill it and check it. */
export class CodePane {
  /** @type {Draft[]} */ listed = [];
  listedFor = "";
  /** @type {Outcome | null} */ revealed = null;

  /**
   * @param {Resources} resources
   * @param {Bench} bench
   */
  constructor(resources, bench) {
    this.resources = resources;
    this.bench = bench;
    this.box = new CodeBox(this.label("code"));
    this.box.onEdit = (text, isPaste) => {
      bench.drafts.edit(text, isPaste);
      bench.changed();
    };
    this.box.onMend = () => this.notify("mended");
    this.box.onSubmit = () => bench.check();
    this.box.upgrade(bench.setup.editor);
    this.start = button("check", this.label("check"), () => bench.check());
    this.start.dataset.testid = "check";
    this.start.classList.add("sl-primary");
    this.start.title = "Ctrl+Enter";
    this.stop = button("stop", this.label("stop"), () => bench.stop());
    this.demo = button("demo", this.label("demo"), () => {
      bench.drafts.showDemo(bench.facts.demo);
      bench.check();
    });
    this.restore = button("restore", this.label("restore"), () => this.open(bench.drafts.aside));
    const file = el("input", { type: "file", hidden: "" });
    file.onchange = () => this.upload(file);
    this.uploading = button("upload", this.label("upload"), () => file.click());
    this.earlier = el("select", { "aria-label": this.label("earlier"), "data-action": "earlier" });
    this.earlier.onfocus = () => this.listEarlier(); // another tab may have added some
    this.earlier.onchange = () => this.open(this.listed[this.earlier.selectedIndex - 1].text);
    this.notice = el("p", { class: "sl-notice", role: "status" });
    this.sources = el("div", { class: "sl-actions" }, this.earlier, this.uploading, file);
    const actions = [this.start, this.stop, this.demo, this.restore];
    this.parts = [this.box.root, this.notice, el("div", { class: "sl-actions" }, ...actions)];
  }

  /** @param {string} key */
  label(key) {
    return plain(this.resources, [`checker.${key}`]);
  }

  /** @param {string} key of a notice, or "" for none */
  notify(key) {
    setText(this.notice, key && this.label(key));
  }

  /** @param {string} source */
  open(source) {
    this.notify("");
    this.bench.drafts.replace(mended(source));
    this.bench.changed();
  }

  /** @param {HTMLInputElement} input */
  async upload(input) {
    const [file] = input.files ?? [];
    const text = file?.size <= LONGEST_SOURCE ? await this.bench.textOf(file) : undefined;
    if (text !== undefined) this.open(text);
    else if (file) this.notify("not_opened");
    input.value = "";
  }

  draw() {
    const { drafts, state, job, fix } = this.bench;
    const outcome = state.tried ?? state.checked;
    if (outcome !== this.revealed) this.notify("");
    const line = fix?.shown && fix.found?.line;
    const isNew = outcome !== this.revealed || (line && line !== this.box.marks[0]?.line);
    this.box.show(drafts.text, line ? [{ line, why: "fix" }] : stillTrue(outcome, drafts.text));
    if (isNew) requestAnimationFrame(() => this.box.reveal());
    this.revealed = outcome;
    if (!job && this.stop.matches(":focus")) this.start.focus();
    this.start.setAttribute("aria-disabled", String(Boolean(job))); // `disabled` would drop its focus
    this.stop.disabled = !job;
    this.demo.disabled = this.uploading.disabled = Boolean(job);
    this.restore.hidden = !drafts.aside;
    // Not on every key, as it reads all that is stored.
    const draft = drafts.writingTo || `${drafts.subject} ${drafts.text}`;
    if (draft !== this.listedFor) this.listEarlier();
    this.listedFor = draft;
  }

  listEarlier() {
    const { resources } = this;
    this.listed = this.bench.drafts.earlier();
    const when = new Intl.DateTimeFormat(resources.language, WHEN);
    const options = this.listed.map(({ text, at }) => {
      const lines = text.trim().split("\n");
      const parts = [
        at && when.format(at),
        plain(resources, ["checker.lines", { count: lines.length }]),
        lines[0].slice(0, LONGEST_EXCERPT),
      ];
      return el("option", {}, parts.filter(Boolean).join(" · "));
    });
    this.earlier.replaceChildren(el("option", {}, this.label("earlier")), ...options);
    this.earlier.hidden = !options.length;
  }
}

/**
 * Picks the marks whose lines have neither changed nor moved.
 * @param {Outcome | null} outcome
 * @param {string} text
 * @returns {Mark[]}
 */
function stillTrue(outcome, text) {
  const [then, now] = [outcome?.source ?? "", text].map((source) => source.split("\n"));
  return (outcome?.reply?.marks ?? []).filter(({ line }) => then[line - 1] === now[line - 1]);
}
