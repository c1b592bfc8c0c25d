/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Bench} from "sharklab/workbench/web/bench.js" */
/** @import {Fix} from "sharklab/workbench/web/types.js" */
import { button, el } from "sharklab/base/web/dom.js";
import { plain, rich } from "sharklab/base/web/words.js";
import { sharedEnds } from "sharklab/workbench/web/sources.js";

/** The one change that makes a program pass, given away a click at a time. */
export class Hints {
  root = el("div", { class: "sl-one-change", "data-testid": "hints", role: "status" });
  /** @type {Fix | null} */ drawn = null;

  /**
   * @param {Resources} resources
   * @param {Bench} bench
   * @param {(source: string) => void} apply
   */
  constructor(resources, bench, apply) {
    this.resources = resources;
    this.bench = bench;
    this.onward = button("fix", "", () => {
      const { fix } = bench;
      if (fix?.found && fix.shown < 2) bench.change({ fix: { ...fix, shown: fix.shown + 1 } });
      else if (fix?.found) apply(fix.found.source);
    });
    this.onward.classList.add("sl-primary");
    // It stays under the pointer, so a double click must give away only one hint.
    this.root.addEventListener("click", (e) => e.detail > 1 && e.stopPropagation(), true);
    this.words = el("p");
    this.change = el("pre", { tabindex: 0 });
    this.root.append(this.onward, this.words, this.change);
  }

  draw() {
    const { fix } = this.bench;
    this.root.hidden = !fix;
    if (!fix || fix === this.drawn) return;
    this.drawn = fix;
    const { found, shown, source } = fix;
    const withNone = found === null ? "none" : "looking";
    const key = found ? ["found", "line", "line"][shown] : withNone;
    this.words.replaceChildren(...rich(this.resources, [`fix.${key}`, { line: found?.line }]));
    this.onward.hidden = !found;
    const next = ["show_line", "show_change", "apply"][shown];
    this.onward.textContent = plain(this.resources, [`fix.${next}`]);
    this.change.hidden = !found || shown < 2;
    if (found && shown > 1) this.change.replaceChildren(...differences(source, found.source));
  }
}

/**
 * Writes the lines in which two texts differ, as they were and as they become.
 * @param {string} before
 * @param {string} after
 */
function differences(before, after) {
  const [old, now] = [before, after].map((text) => text.split("\n"));
  const [start, end] = sharedEnds(old, now);
  return [
    el("span", {}, start ? `  ${old[start - 1]}` : ""),
    ...old.slice(start, old.length - end).map((line) => el("del", {}, `- ${line}`)),
    ...now.slice(start, now.length - end).map((line) => el("ins", {}, `+ ${line}`)),
  ];
}
