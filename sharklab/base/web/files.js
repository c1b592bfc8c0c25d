/** Loads the files that are not modules: each once, or again if it failed. */
/** @import {Resources} from "sharklab/player/web/types.js" */
import { el } from "sharklab/base/web/dom.js";

const STYLES = [
  "player/player",
  "player/layouts",
  "player/compact",
  "code/code",
  "share/share",
  "workbench/workbench",
  "workbench/code-box",
  "java/kit",
  "course/course",
  "editor/editor",
];
/** The assets' folder, less the `~1` of a retry: only modules need a new address for that. */
const FOLDER = new URL("../../", import.meta.url).href.replace(/~\d+\/$/, "/");

const page = /** @type {{sharklabFiles?: Map<string, Promise<unknown>>, Plotly?: object}} */ (
  globalThis
);
page.sharklabFiles ??= new Map();
/** The loads by address. They are on the page, as each attempt has its own copy of this module. */
const loads = page.sharklabFiles;

/**
 * @param {string} language
 * @returns {Promise<Resources>}
 */
export function loadResources(language) {
  return once(`resources-${language}.json`, async (address) => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    return response.json();
  });
}

/** Loads the stylesheets as one, because their order matters. */
export function loadStyles() {
  const linkTo = (/** @type {string} */ name) =>
    el("link", { rel: "stylesheet", href: `${FOLDER}web/${name}.css` });
  return once("styles", () => attach(STYLES.map(linkTo)));
}

/** @param {string} href the whole address of a library's stylesheet */
export function loadStylesheet(href) {
  return once(href, () => attach([el("link", { rel: "stylesheet", href })]));
}

export function loadPlotly() {
  return once("plotly.min.js", async (src) => {
    await attach([el("script", { src })]);
    if (!page.Plotly) throw new Error(`${src} is not plotly.js`);
  });
}

/**
 * Shares one load among all who ask, and forgets it if it fails.
 * @template T
 * @param {string} name
 * @param {(address: string) => Promise<T>} load
 * @returns {Promise<T>}
 */
function once(name, load) {
  const address = new URL(name, FOLDER).href;
  const loading = loads.get(address) ?? load(address);
  loads.set(address, loading);
  loading.catch(() => loads.delete(address));
  return /** @type {Promise<T>} */ (loading);
}

/**
 * Adds elements to the head and waits for their files. If one fails, all are taken out.
 * @param {HTMLElement[]} nodes
 */
async function attach(nodes) {
  const arrivals = nodes.map(
    (node) =>
      new Promise((resolve, reject) => {
        node.onload = resolve;
        node.onerror = reject;
      }),
  );
  document.head.append(...nodes);
  try {
    await Promise.all(arrivals);
  } catch (error) {
    for (const node of nodes) node.remove();
    throw error;
  }
}
