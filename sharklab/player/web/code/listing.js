/** @import {Resources} from "sharklab/base/web/types.js" */
import { el } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";

const PYTHON_KEYWORDS =
  /\b(and|break|class|continue|def|else|for|from|if|import|in|not|raise|return|while)\b/;
const CPP_AND_JAVA_KEYWORDS =
  /\b(auto|bool|boolean|class|const|continue|else|final|for|if|import|int|new|public|return|static|struct|throw|using|void|while)\b/;
const MARGIN = 40; // pixels beside the rows that are scrolled to

/** A program's source with some of its lines lit. */
export class Listing {
  /** @type {string[]} */ lines = [];
  /** @type {(at: number) => void} */ onPick = () => {};
  /** @type {Map<number, HTMLElement>} */ rows = new Map();

  /** @param {Resources} resources */
  constructor(resources) {
    const label = plain(resources, ["code.listing"]);
    this.root = el("div", { class: "sl-listing", tabindex: 0, role: "group", "aria-label": label });
  }

  /**
   * @param {string[]} lines
   * @param {number[]} lit the lines to light, from the top down
   * @param {{only?: number[], isPython?: boolean}} [how] `only` shows just those lines
   */
  draw(lines, lit, { only, isPython = true } = {}) {
    if (lines !== this.lines) {
      const shown = only ?? [...lines.keys()];
      const indent = only ? lines[only[0]].search(/\S/) : 0;
      const keywords = isPython ? PYTHON_KEYWORDS : CPP_AND_JAVA_KEYWORDS;
      this.rows = new Map(shown.map((at) => [at, rowOf(lines[at].slice(indent), keywords)]));
      for (const [at, row] of this.rows) row.onclick = () => this.onPick(at);
      this.root.replaceChildren(...this.rows.values());
      this.lines = lines;
    }
    for (const [at, row] of this.rows) row.classList.toggle("sl-running", lit.includes(at));
    if (!only) this.reveal(this.rows.get(lit[0]), this.rows.get(lit[lit.length - 1]));
  }

  /**
   * Scrolls some rows into view, in the listing alone: `scrollIntoView` would move the page too.
   * Near rows are brought just inside, so that a loop comes to rest in view. Far ones are centred.
   * @param {HTMLElement} [first]
   * @param {HTMLElement} [last]
   */
  reveal(first, last) {
    if (!first || !last) return;
    const { scrollTop, clientHeight } = this.root;
    const most = first.offsetTop - MARGIN;
    const least = Math.min(most, last.offsetTop + last.offsetHeight + MARGIN - clientHeight);
    const nearest = Math.max(least, Math.min(scrollTop, most));
    const isFar = Math.abs(nearest - scrollTop) > clientHeight / 2;
    this.root.scrollTop = isFar ? (least + most) / 2 : nearest;
  }
}

/** @type {(line: string, keywords: RegExp) => HTMLElement} */
function rowOf(line, keywords) {
  const words = line.split(keywords).map((text, at) => (at % 2 ? el("b", {}, text) : text));
  const row = el("code", {}, ...words);
  row.style.setProperty("--sl-indent", String(line.length - line.trimStart().length));
  return row;
}
