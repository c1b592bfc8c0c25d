/** What Streamlit shows of its connection to the server. */

const STATE = "data-test-connection-state";

/** @type {MutationObserver | undefined} */
let observer;

/** Tells whether the server is there, or not needed, as far as the page knows. */
export function isConnected() {
  return !document.querySelector(`[${STATE}]:not([${STATE}=CONNECTED])`);
}

/**
 * Closes Streamlit's "Connection error" box, which would cover the page and take its keys.
 * @param {string} selector only while such an element is on the page
 */
export function dismissConnectionErrors(selector) {
  observer?.disconnect();
  observer = new MutationObserver(() => {
    if (isConnected() || !document.querySelector(selector)) return;
    const close = document.querySelector("[role=dialog] > button");
    if (close instanceof HTMLElement) close.click();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
