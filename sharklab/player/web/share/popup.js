import { el } from "sharklab/base/web/dom.js";

const GAP = 6;

/** A panel that a button opens. It is not modal, so the scrubber can still be moved. */
export class Popup {
  /** @type {AbortController | null} */ listeners = null;

  /**
   * @param {HTMLButtonElement} opener
   * @param {HTMLElement} keepsItOpen a click or a Tab to anywhere outside this closes it
   */
  constructor(opener, keepsItOpen) {
    this.opener = opener;
    this.keepsItOpen = keepsItOpen;
    const attributes = { class: "sl-popup", role: "dialog", "aria-label": opener.title };
    this.root = el("div", { ...attributes, popover: "manual", tabindex: -1, hidden: "" });
    this.observer = new ResizeObserver(() => this.place());
    opener.setAttribute("aria-haspopup", "dialog");
    opener.setAttribute("aria-expanded", "false");
  }

  get isOpen() {
    return Boolean(this.listeners);
  }

  open() {
    if (this.isOpen || !this.root.isConnected) return;
    this.listeners = new AbortController();
    const options = { signal: this.listeners.signal, capture: true };
    const isOutside = (/** @type {EventTarget | null} */ target) =>
      !this.keepsItOpen.contains(/** @type {Node} */ (target));
    const closeIf = (/** @type {boolean} */ should) => should && this.close();
    addEventListener("pointerdown", ({ target }) => closeIf(isOutside(target)), options);
    // Not on `focusin`: a click on a control moves the focus outside too, and so may copying.
    addEventListener(
      "keyup",
      ({ key, target }) => closeIf(key === "Tab" && isOutside(target)),
      options,
    );
    addEventListener("keydown", ({ key }) => key === "Escape" && this.escape(), options);
    addEventListener("fullscreenchange", () => this.close(), options);
    for (const name of ["scroll", "resize"]) addEventListener(name, () => this.place(), options);
    this.root.hidden = false;
    this.root.showPopover?.(); // above all that could clip it; older browsers go by z-index
    this.opener.setAttribute("aria-expanded", "true");
    this.observer.observe(this.root);
    this.place();
  }

  escape() {
    if (this.root.contains(document.activeElement)) this.opener.focus();
    this.close();
  }

  close() {
    if (!this.isOpen) return;
    this.listeners?.abort();
    this.listeners = null;
    this.observer.disconnect();
    this.root.hidePopover?.();
    this.root.hidden = true;
    this.opener.setAttribute("aria-expanded", "false");
  }

  /** Puts it above the button, or else below it, and in any case on the screen. */
  place() {
    const { root } = this;
    const { clientWidth, clientHeight } = document.documentElement;
    const anchor = this.opener.getBoundingClientRect();
    // Where 0, 0 is depends on the browser: a container may stand in for the screen.
    Object.assign(root.style, { left: "0", top: "0" });
    const box = root.getBoundingClientRect();
    const [above, below] = [anchor.top - GAP - box.height, anchor.bottom + GAP];
    const [lowest, rightmost] = [clientHeight - GAP - box.height, clientWidth - GAP - box.width];
    const top = above < GAP && below <= lowest ? below : Math.min(above, lowest);
    const left = Math.min(anchor.right - box.width, rightmost);
    root.style.top = `${Math.max(GAP, top) - box.top}px`;
    root.style.left = `${Math.max(GAP, left) - box.left}px`;
  }
}
