/**
 * Fetches a widget's code, and offers another try if it does not come. Streamlit sends this file
 * over its websocket, so it works when no other does, and it can import nothing by itself.
 */
/** @import {Component} from "sharklab/player/web/types.js" */

/** A browser remembers a failed module for good, so each attempt has a folder of its own. */
let latestAttempt = 0;
/** @type {WeakMap<Element, number>} A widget that works keeps the modules that it has. */
const attempts = new WeakMap();
/** @type {WeakMap<Element, Component>} Imports may finish out of order, and the newest data wins. */
const newest = new WeakMap();
/** @type {Map<string, typeof import("sharklab/shell/web/mount.js")>} Even a second import would have to wait. */
const modules = new Map();
/** @type {Map<Element, {notice: Element, retry: () => void}>} */
const failures = new Map();

/**
 * @param {Component} component
 * @returns {Promise<() => void>} called when the component leaves the page
 */
export default async function (component) {
  const { parentElement, data } = component;
  let leave = () => {};
  let hasLeft = false;
  newest.set(parentElement, component);

  async function start() {
    const attempt = attempts.get(parentElement) ?? latestAttempt;
    attempts.set(parentElement, attempt);
    forgetFailure(parentElement);
    const fail = (/** @type {unknown} */ error) => {
      console.warn(error);
      attempts.delete(parentElement);
      if (attempt === latestAttempt) latestAttempt++;
      if (!hasLeft) showFailure(component, start);
    };
    const entry = `${data.folder}${attempt ? `~${attempt}` : ""}/shell/web/mount.js`;
    const address = new URL(entry, document.baseURI).href;
    const module = modules.get(address) ?? (await import(address).catch(fail));
    modules.set(address, module);
    const isWanted = !hasLeft && newest.get(parentElement) === component;
    if (module && isWanted) leave = module.mount(component, fail);
  }

  await start();
  return () => {
    hasLeft = true;
    forgetFailure(parentElement);
    leave();
  };
}

/**
 * Shows a notice whose button tries again for every widget that failed.
 * @param {Component} component
 * @param {() => void} retry
 */
function showFailure({ parentElement, data }, retry) {
  const [notice, sentence, button] = ["div", "p", "button"].map((tag) =>
    document.createElement(tag),
  );
  sentence.textContent = data.onFailure.notice;
  button.textContent = data.onFailure.retry;
  button.onclick = () => {
    for (const failure of [...failures.values()]) failure.retry();
  };
  notice.className = "sl-failure";
  notice.dataset.widget = data.widget;
  notice.setAttribute("role", "alert");
  notice.append(sentence, button);
  forgetFailure(parentElement);
  failures.set(parentElement, { notice, retry });
  parentElement.prepend(notice);
}

/** @param {Element} parentElement */
function forgetFailure(parentElement) {
  failures.get(parentElement)?.notice.remove();
  failures.delete(parentElement);
}
