/** What Streamlit shows of its connection to the server. */

const STATE = "data-test-connection-state";

/** Tells whether the server is there, or not needed, as far as the page knows. */
export function isConnected() {
  return !document.querySelector(`[${STATE}]:not([${STATE}=CONNECTED])`);
}

/**
 * Closes Streamlit's "Connection error" box, which would cover the page and take its keys.
 * @param {AbortSignal} signal
 */
export function dismissConnectionErrors(signal) {
  const observer = new MutationObserver(() => {
    const close = !isConnected() && document.querySelector("[role=dialog] > button");
    if (close instanceof HTMLElement) close.click();
  });
  observer.observe(document.body, { childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
}

/**
 * @param {() => void} act called when the server is lost, and when it is back
 * @param {AbortSignal} signal
 */
export function onConnectionChange(act, signal) {
  const app = document.querySelector(`[${STATE}]`);
  if (!app) return;
  const observer = new MutationObserver((changes) => {
    const states = [app.getAttribute(STATE), ...changes.map(({ oldValue }) => oldValue)];
    if (states.includes("CONNECTED")) act();
  });
  observer.observe(app, { attributeFilter: [STATE], attributeOldValue: true });
  signal.addEventListener("abort", () => observer.disconnect());
}
