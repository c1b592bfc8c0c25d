/** @import {Resources, Send} from "sharklab/base/web/types.js" */

import { el } from "sharklab/base/web/dom.js";
import { pageScroller } from "sharklab/shell/internals/web/elements.js";

const OWN_MOVES = ["wheel", "pointerdown", "keydown", "focusin"];

/** The unseen widget that has a folded section opened when a link points to it. */
export default class Anchors {
  root = el("div");
  listeners = new AbortController();
  /** The section and the figures above it arrive late, and would carry it out of sight. */
  keepInView = new ResizeObserver(() => document.getElementById(this.anchor)?.scrollIntoView());
  anchor = "";

  /**
   * @param {Resources} resources
   * @param {Send} send
   * @param {Anchors | undefined} previous the one that this replaces when the language changes
   * @param {{anchors: string[]}} data
   */
  constructor(resources, send, previous, { anchors }) {
    this.resources = resources;
    this.send = send;
    this.anchors = anchors;
    const options = { signal: this.listeners.signal, passive: true };
    // A click on a link to the anchor that the address already has changes no hash.
    const onClick = (/** @type {Event} */ { target }) =>
      this.open(target instanceof Element ? target.closest("a")?.getAttribute("href") : "");
    addEventListener("click", onClick, options);
    addEventListener("hashchange", () => this.open(location.hash), options);
    for (const type of OWN_MOVES) addEventListener(type, () => this.letGo(), options);
    if (!previous) this.open(location.hash);
  }

  /** @param {string | null} [hash] */
  open(hash) {
    const anchor = this.anchors.find((name) => hash === `#${name}`);
    if (!anchor) return;
    this.anchor = anchor;
    this.send("link", { anchor, at: Date.now() });
    for (const part of pageScroller()?.children ?? []) this.keepInView.observe(part);
  }

  letGo() {
    this.keepInView.disconnect();
  }

  update() {}

  destroy() {
    this.letGo();
    this.listeners.abort();
  }
}
