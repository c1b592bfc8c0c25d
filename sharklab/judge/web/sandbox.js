/**
 * Starts workers that the browser itself keeps from the network and from the page's stores.
 *
 * A worker with a `data:` address has no origin, and so no stores. It takes over the policy of the
 * document that starts it, as do the workers that it starts in turn. That document is a frame of
 * its own, since a static host sends no headers, and the page does need the network.
 */

import { el } from "sharklab/base/web/dom.js";

const POLICY = "default-src 'none'; script-src data: 'wasm-unsafe-eval'";

/** @type {Promise<typeof globalThis> | undefined} */
let frameWindow;

/**
 * Gives a function that starts such a worker.
 * @param {Blob} script a module
 * @returns {Promise<() => Worker>}
 */
export async function sandboxed(script) {
  frameWindow ??= addFrame();
  const [{ Worker }, code] = await Promise.all([frameWindow, script.text()]);
  // With no name of its own, the whole address would stand in every line of a stack trace.
  const named = encodeURIComponent(`${code}\n//# sourceURL=worker.js`);
  return () => new Worker(`data:text/javascript;charset=utf-8,${named}`, { type: "module" });
}

/** @returns {Promise<typeof globalThis>} */
function addFrame() {
  const srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const frame = el("iframe", { srcdoc, hidden: "" });
  return new Promise((resolve) => {
    frame.onload = () => resolve(/** @type {any} */ (frame.contentWindow));
    document.body.append(frame);
  });
}
