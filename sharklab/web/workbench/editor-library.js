/** Loads the code editor, prism-code-editor, which `sharklab/base/packages.py` pins. */
import { loadStylesheet } from "sharklab/base/web/files.js";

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
export const GRAMMARS = { py: "python", c: "c", cpp: "cpp", java: "java", js: "javascript" };

/**
 * @param {string} folder the package's address
 * @returns {Promise<(value: string) => Editor>} makes an editor. It rejects if a file is missing.
 */
export async function loadEditor(folder) {
  const addressOf = (/** @type {string} */ name) =>
    new URL(`${folder}dist/${name}`, document.baseURI).href;
  const load = (/** @type {string} */ name) => import(addressOf(`${name}.js`));
  const [{ createEditor }, { editorCommands, defaultKeymap, editHistory }] = await Promise.all([
    load("index"),
    load("extensions/commands/index"),
    load("languages/python"),
    load("languages/clike"),
    loadStylesheet(addressOf("layout.css")),
    ...Object.values(GRAMMARS).map((name) => load(`prism/languages/${name}`)),
  ]);
  const options = { language: GRAMMARS.py, tabSize: 4 };
  return (value) =>
    createEditor(null, { ...options, value }, editorCommands(defaultKeymap), editHistory());
}
