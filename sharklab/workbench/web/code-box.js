/** @import {Mark} from "sharklab/workbench/web/types.js" */

import { el } from "sharklab/base/web/dom.js";
import { mended, otherLanguage, sharedEnds } from "sharklab/workbench/web/sources.js";

/** The box that holds the code: a plain one at first, and the real editor once that has come. */
export class CodeBox {
  /** @type {(text: string, isPaste: boolean) => void} */ onEdit = () => {};
  onMend = () => {};
  onSubmit = () => {};
  /** @type {Editor | null} */ editor = null;
  /** @type {Mark[]} */ marks = [];
  text = "";
  isPaste = false;
  /** The line to show when the editor comes, if none is marked. */
  opensAt = 0;
  /** @type {Promise<unknown>} Settles once no Korean syllable is half typed. */
  composed = Promise.resolve();

  /** @param {string} label */
  constructor(label) {
    this.label = label;
    this.area = this.labelled(el("textarea", { class: "sl-plain", wrap: "off" }));
    this.area.oninput = () => this.report(this.area.value);
    this.root = el("div", { class: "sl-code-box" }, this.area);
    // All on the way down, to come before the editor's own listeners.
    const listen = (/** @type {string} */ type, /** @type {(event: any) => void} */ listener) =>
      this.root.addEventListener(type, listener, { capture: true });
    listen("beforeinput", (event) => this.takeLinesAtOnce(event));
    listen("input", (event) => this.beforeEditorReads(event));
    listen("keydown", (event) => this.press(event));
    listen("compositionstart", () => {
      this.composed = new Promise((resolve) =>
        this.root.addEventListener("compositionend", resolve, { once: true }),
      );
    });
  }

  /** @param {HTMLTextAreaElement} area */
  labelled(area) {
    area.dataset.testid = "code";
    area.placeholder = this.label;
    area.spellcheck = false;
    area.setAttribute("aria-label", this.label);
    area.setAttribute("autocapitalize", "off");
    area.setAttribute("autocorrect", "off");
    return area;
  }

  /**
   * Swaps the plain box for the editor. If that cannot be had, the plain box stays.
   * @param {string} folder the editor's address
   */
  async upgrade(folder) {
    const make = await loadEditor(folder).catch(console.warn);
    if (!make) return;
    await this.composed;
    const plain = this.area;
    const hadFocus = plain.matches(":focus");
    const editor = make(plain.value);
    this.editor = editor;
    this.area = this.labelled(editor.textarea);
    editor.on("update", (text) => this.report(text));
    this.root.replaceChildren(editor.container);
    this.area.setSelectionRange(plain.selectionStart, plain.selectionEnd);
    if (hadFocus) this.area.focus();
    this.paint();
    if (!hadFocus) this.reveal(this.marks[0]?.line ?? this.opensAt);
  }

  /**
   * Takes several typed lines as one paste. A phone's clipboard key sends text that way, and the
   * browser would have it coloured and saved again for each line.
   * @param {InputEvent} event
   */
  takeLinesAtOnce(event) {
    const { area } = this;
    if (event.inputType !== "insertText" || !event.data?.trim().includes("\n")) return;
    event.preventDefault();
    area.setRangeText(event.data, area.selectionStart, area.selectionEnd, "end");
    area.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
  }

  /** @param {InputEvent} event */
  beforeEditorReads({ inputType, isComposing }) {
    const { area } = this;
    this.isPaste = inputType === "insertFromPaste";
    if (isComposing || mended(area.value) === area.value) return;
    const cursor = mended(area.value.slice(0, area.selectionEnd)).length;
    area.value = mended(area.value);
    area.setSelectionRange(cursor, cursor);
    this.onMend();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const submits = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    // The key that ends a Korean syllable comes twice, and the first belongs to the input method.
    if (submits || event.isComposing) event.stopPropagation();
    if (!submits) return;
    event.preventDefault();
    this.onSubmit();
  }

  /** @param {string} text */
  report(text) {
    if (text === this.text) return;
    this.text = text;
    this.onEdit(text, this.isPaste);
    this.isPaste = false;
    this.paint();
  }

  /**
   * @param {string} text
   * @param {Mark[]} marks
   */
  show(text, marks) {
    if (text === this.text && JSON.stringify(marks) === JSON.stringify(this.marks)) return;
    if (text !== this.text) {
      this.text = text;
      if (this.editor) this.editor.setOptions({ value: text });
      else this.area.value = text;
    }
    this.marks = marks;
    this.paint();
  }

  /**
   * Changes the code as typing would, so that Ctrl+Z takes the change back.
   * @param {string} text
   */
  retype(text) {
    const { area } = this;
    const [start, end] = sharedEnds(area.value, text);
    const data = text.slice(start, text.length - end);
    area.focus({ preventScroll: true });
    area.setSelectionRange(start, area.value.length - end);
    // The editor's own history takes its cue from this event, which the command does not send.
    area.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertReplacementText" }));
    document.execCommand(data ? "insertText" : "delete", false, data);
  }

  /** Colours the text as its language, and lights the marked lines. */
  paint() {
    const { editor, marks } = this;
    if (!editor) return;
    const language = GRAMMARS[otherLanguage(this.text) ?? "py"];
    if (editor.options.language !== language) editor.setOptions({ language });
    for (const line of editor.container.querySelectorAll(".sl-running")) {
      line.classList.remove("sl-running");
      line.removeAttribute("data-why");
    }
    for (const { line, why } of marks) {
      editor.lines[line]?.classList.add("sl-running");
      editor.lines[line]?.setAttribute("data-why", why);
    }
  }

  /**
   * Scrolls a line to the middle of the box, and leaves the page where it is.
   * @param {number} [line] the first marked one, if none is given
   */
  reveal(line = this.marks[0]?.line) {
    const row = this.editor?.lines[line];
    const scroller = this.editor?.container;
    if (line && row instanceof HTMLElement)
      scroller?.scrollTo(0, row.offsetTop - scroller.clientHeight / 2);
  }
}

/**
 * @typedef {object} Editor The part of the library's editor that is used here.
 * @property {HTMLElement} container
 * @property {HTMLTextAreaElement} textarea
 * @property {HTMLCollection} lines from 1
 * @property {{language: string}} options
 * @property {(options: {value?: string, language?: string}) => void} setOptions
 * @property {(event: "update", listener: (text: string) => void) => void} on
 */

/** @type {Record<string, string>} The library's name for each language, by file suffix. */
const GRAMMARS = { py: "python", c: "c", cpp: "cpp", java: "java", js: "javascript" };

/**
 * @param {string} folder the package's address
 * @returns {Promise<(value: string) => Editor>} makes an editor. It rejects if a file is missing.
 */
async function loadEditor(folder) {
  const addressOf = (/** @type {string} */ name) =>
    new URL(`${folder}dist/${name}`, document.baseURI).href;
  const load = (/** @type {string} */ name) => import(addressOf(`${name}.js`));
  const [{ createEditor }, { editorCommands, defaultKeymap, editHistory }] = await Promise.all([
    load("index"),
    load("extensions/commands/index"),
    load("languages/python"),
    load("languages/clike"),
    new Promise((onload, onerror) => {
      const link = el("link", { rel: "stylesheet", href: addressOf("layout.css") });
      document.head.append(Object.assign(link, { onload, onerror }));
    }),
    ...Object.values(GRAMMARS).map((name) => load(`prism/languages/${name}`)),
  ]);
  const options = { language: GRAMMARS.py, tabSize: 4, wordWrap: true };
  return (value) =>
    createEditor(null, { ...options, value }, editorCommands(defaultKeymap), editHistory());
}
