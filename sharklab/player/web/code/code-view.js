/** @import {Resources, Source} from "sharklab/base/web/types.js" */
/** @import {CodeState, Variable} from "sharklab/player/web/types.js" */

import { copyButton } from "sharklab/base/web/clipboard.js";
import { button, download, el, keepChildren, setText } from "sharklab/base/web/dom.js";
import { LANGUAGES, plain, rich } from "sharklab/base/web/words.js";
import { Listing } from "sharklab/player/web/code/listing.js";

/** The plain solution with the lines that have just run lit, its variables, and the notes on it. */
export class CodeView {
  /** @type {CodeState} */ state = { parts: [], variables: () => [] };

  /**
   * @param {Resources} resources
   * @param {string} name the problem's
   * @param {string} language the suffix of the solution to open on; Python if there is none such
   * @param {(language: string) => void} onLanguage
   */
  constructor(resources, name, language, onLanguage) {
    this.resources = resources;
    this.name = name;
    this.listing = new Listing(resources);
    const label = (/** @type {string} */ key) => plain(resources, [`code.${key}`]);
    const region = (/** @type {string} */ key) => ({
      tabindex: 0,
      role: "group",
      "aria-label": label(key),
    });
    this.whose = el("p");
    this.rows = el("div");
    const variables = { class: "sl-variables", ...region("variables") };
    this.variables = el("div", variables, this.whose, this.rows);
    this.noteButtons = this.makeNotes();
    this.notes = el("div", { class: "sl-notes", ...region("notes") }, ...this.noteButtons.values());
    this.tabs = ["variables", "notes"].map((key, at) =>
      button(key, label(key), () => this.open(at)),
    );
    const options = Object.entries(LANGUAGES).map(([value, text]) => el("option", { value }, text));
    this.language = el("select", { "aria-label": label("language") }, ...options);
    this.language.value = Object.hasOwn(LANGUAGES, language) ? language : "py";
    this.language.onchange = () => {
      onLanguage(this.language.value);
      this.draw(this.state);
    };
    const bar = el("div", { class: "sl-group" }, ...this.tabs, el("span", { class: "sl-gap" }));
    bar.append(
      this.language,
      copyButton(resources, "copy_code", () => this.text()),
      button("download", label("download"), () => this.save()),
    );
    this.root = el("div", { class: "sl-code" }, this.listing.root, bar, this.variables, this.notes);
    this.open(0);
  }

  /** Makes a button of each note. `code.<problem>-<part>` is the note on that part of the listing. */
  makeNotes() {
    const prefix = `code.${this.name}-`;
    const keys = Object.keys(this.resources.words).filter((key) => key.startsWith(prefix));
    return new Map(
      keys.map((key) => {
        const part = key.slice(prefix.length);
        const words = rich(this.resources, [key]);
        const note = el("button", { type: "button", "data-part": part }, ...words);
        note.onclick = () => this.light({ parts: [part] }, [part]);
        return [part, note];
      }),
    );
  }

  /** The name of the listing in the chosen language. */
  get shown() {
    const { value } = this.language;
    return `${this.name}/solution${value === "py" ? "" : `.${value}`}`;
  }

  text() {
    return `${this.resources.listings[this.shown].lines.join("\n")}\n`;
  }

  save() {
    const { value } = this.language;
    // Java wants a file named after its public class.
    const stem = value === "java" ? "Main" : `${this.name}_shark`;
    download(`${stem}.${value}`, new Blob([this.text()], { type: "text/plain" }));
  }

  /** @param {number} tab 0 for the variables, 1 for the notes */
  open(tab) {
    [this.variables, this.notes].forEach((pane, at) => {
      pane.hidden = at !== tab;
      this.tabs[at].setAttribute("aria-pressed", String(at === tab));
    });
  }

  /**
   * @param {Pick<CodeState, "parts" | "skipped">} lit
   * @param {string[]} noted the parts whose notes to mark
   */
  light(lit, noted) {
    const source = this.resources.listings[this.shown];
    const isPython = this.language.value === "py";
    this.listing.draw(source.lines, litLines(source, lit), { isPython });
    for (const [part, note] of this.noteButtons) {
      note.setAttribute("aria-pressed", String(noted.includes(part)));
    }
  }

  /** @param {CodeState} state */
  draw(state) {
    this.state = state;
    const python = this.resources.listings[`${this.name}/solution`];
    const lit = litLines(python, state);
    this.drawVariables(state, lit.map((at) => python.lines[at]).join("\n"));
    this.light(state, closestParts(python, lit, [...this.noteButtons.keys()]));
  }

  /**
   * @param {CodeState} state
   * @param {string} litCode the variables that it names are marked
   */
  drawVariables({ variables }, litCode) {
    const language = LANGUAGES[this.language.value];
    this.whose.hidden = this.language.value === "py";
    setText(this.whose, plain(this.resources, ["code.pythons_values", { language }]));
    /** @type {(variable: Variable) => Variable} */
    const marked = ([name, value]) => [name, value, { isMarked: mentions(litCode, name) }];
    drawVariables(
      this.rows,
      variables().map((row) => row.map(marked)),
    );
  }
}

/**
 * @param {Element} holder
 * @param {Variable[][]} rows
 */
export function drawVariables(holder, rows) {
  keepChildren(holder, rows.length, () => el("div", { class: "sl-variable-row" }));
  rows.forEach((values, index) => {
    const row = holder.children[index];
    keepChildren(row, values.length, () => el("div", {}, el("b"), el("code")));
    values.forEach(([name, value, { isMarked = false, title = "" } = {}], at) => {
      const entry = row.children[at];
      entry.setAttribute("data-variable", name);
      entry.setAttribute("title", title);
      entry.classList.toggle("sl-tall", value.includes("\n"));
      entry.classList.toggle("sl-touched", isMarked);
      setText(entry.children[0], `${name} = `);
      setText(entry.children[1], value);
    });
  });
}

/**
 * Lists the lines that have just run, from the top down.
 * @param {Source} source
 * @param {Pick<CodeState, "parts" | "skipped">} state
 */
export function litLines(source, { parts, skipped = [] }) {
  const linesOf = (/** @type {string[]} */ names) => names.flatMap((name) => source.parts[name]);
  const [ran, passedOver] = [linesOf(parts), linesOf(skipped)];
  /** @type {number[]} */
  const lit = [];
  for (const [at, line] of source.lines.entries()) {
    const isStrayBrace = line.trim() === "}" && lit.at(-1) !== at - 1;
    if (ran.includes(at) && !passedOver.includes(at) && !isStrayBrace) lit.push(at);
  }
  return lit;
}

/**
 * Picks, for each line, the shortest of some parts that holds it.
 * @param {Source} source
 * @param {number[]} lines
 * @param {string[]} names the parts to pick from
 */
export function closestParts({ parts }, lines, names) {
  const shortestFirst = names.toSorted((one, other) => parts[one].length - parts[other].length);
  return lines.flatMap((at) => shortestFirst.find((name) => parts[name].includes(at)) ?? []);
}

/**
 * Tells whether some code names a variable, or an item such as `board[nr][nc]`.
 * @param {string} code
 * @param {string} variable
 */
export function mentions(code, variable) {
  return new RegExp(`\\b${variable.replace(/\W/g, "\\$&")}(?!\\w)`).test(code);
}
