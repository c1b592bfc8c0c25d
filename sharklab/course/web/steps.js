/** @import {Resources, Send} from "sharklab/base/web/types.js" */
/** @import {StepsData} from "sharklab/course/web/types.js" */

import { button, el, setText } from "sharklab/base/web/dom.js";
import { inBrowser } from "sharklab/base/web/storage.js";
import { plain } from "sharklab/base/web/words.js";
import { changeProgress, progressOf } from "sharklab/course/web/progress.js";

/** The row of a course's steps, ticked where they are done. It sends `go`, with the one clicked. */
export default class Steps {
  /** @type {StepsData | null} */ data = null;
  listeners = new AbortController();

  /**
   * @param {Resources} resources
   * @param {Send} send
   */
  constructor(resources, send) {
    this.resources = resources;
    this.send = send;
    this.list = el("ol");
    this.resume = button("resume", "", () => this.go(progressOf(this.data?.problem ?? "").at));
    this.resume.classList.add("sl-primary");
    const label = { "aria-label": plain(resources, ["stage.steps"]) };
    this.root = el("div", { class: "sl sl-steps" }, el("nav", label, this.list, this.resume));
    inBrowser.listen(() => this.draw(), this.listeners.signal);
  }

  /** @param {string} step */
  go(step) {
    this.send("go", { step, at: Date.now() });
  }

  /** @param {StepsData} data */
  update(data) {
    const { problem, steps, current, isDone } = data;
    const before = this.data;
    this.data = data;
    if (problem !== before?.problem) {
      const items = steps.map(({ name, title }) => {
        const each = button(name, "", () => this.go(name));
        each.append(el("b"), el("span", {}, title));
        return el("li", {}, each);
      });
      this.list.replaceChildren(...items);
    }
    changeProgress(problem, (progress) => {
      if (isDone) progress.done.push(current);
      if (current !== steps[0].name) progress.at = current;
    });
    this.draw();
    // The button at the foot of a long step would leave the next one scrolled past its start.
    if (before && current !== before.current) this.root.scrollIntoView({ block: "end" });
  }

  draw() {
    if (!this.data) return;
    const { problem, steps, current } = this.data;
    const { done, at } = progressOf(problem);
    this.list.querySelectorAll("button").forEach((each, index) => {
      const { name, title } = steps[index];
      const isDone = done.includes(name);
      const facts = { number: index + 1, title };
      each.title = plain(this.resources, [isDone ? "stage.step_done" : "stage.step", facts]);
      each.ariaCurrent = name === current ? "step" : null;
      each.toggleAttribute("data-done", isDone);
      setText(each.children[0], isDone ? "✓" : String(index + 1));
    });
    const last = steps.find(({ name }) => name === at);
    this.resume.hidden = !last || current !== steps[0].name;
    if (last) setText(this.resume, plain(this.resources, ["stage.resume", last]));
  }

  destroy() {
    this.listeners.abort();
  }
}
