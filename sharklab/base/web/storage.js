/**
 * All that the page keeps in the browser goes through these two stores. Nothing else holds a copy,
 * so whoever changes a value reads it first, and tabs do not write over each other.
 */
/** @import {Resources} from "sharklab/base/web/types.js" */

import { el } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";

const PREFIX = "sharklab-";

export class Store {
  /** @type {Map<string, string>} What could not be stored. It lasts until the page is closed. */
  unsaved = new Map();
  changes = new EventTarget();

  /** @param {() => Storage} open may throw, as may all that it gives */
  constructor(open) {
    this.open = open;
  }

  /** @param {string} name */
  text(name) {
    try {
      return this.unsaved.get(name) ?? this.open().getItem(PREFIX + name);
    } catch {
      return null;
    }
  }

  /**
   * Reads JSON, and gives null for anything else.
   * @param {string} name
   */
  data(name) {
    try {
      return JSON.parse(this.text(name) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {string | object} value
   */
  keep(name, value) {
    const text = typeof value === "string" ? value : JSON.stringify(value);
    try {
      this.open().setItem(PREFIX + name, text);
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, text);
    }
    this.changes.dispatchEvent(new Event("change"));
  }

  /** @param {string} name */
  forget(name) {
    this.unsaved.delete(name);
    try {
      this.open().removeItem(PREFIX + name);
    } catch {
      // Then nothing was stored.
    }
    this.changes.dispatchEvent(new Event("change"));
  }

  /** Whether it holds something that a reload would lose. */
  get isLosing() {
    return this.unsaved.size > 0;
  }

  /**
   * @param {() => void} act called after any change, in this tab or another
   * @param {AbortSignal} [signal]
   */
  listen(act, signal) {
    this.changes.addEventListener("change", act, { signal });
    addEventListener("storage", act, { signal });
  }

  /** @param {string} start */
  namesWith(start) {
    const names = new Set(this.unsaved.keys());
    try {
      const ours = Object.keys(this.open()).filter((key) => key.startsWith(PREFIX));
      for (const key of ours) names.add(key.slice(PREFIX.length));
    } catch {
      // As above.
    }
    return [...names].filter((name) => name.startsWith(start));
  }
}

export const inBrowser = new Store(() => localStorage);
export const inTab = new Store(() => sessionStorage);

/**
 * Makes a notice that shows for as long as the browser refuses to store a learner's work.
 * @param {Resources} resources
 * @param {AbortSignal} signal
 * @param {typeof inBrowser} [store] where that work goes
 * @param {() => boolean} [hasWork]
 */
export function lossNotice(resources, signal, store = inBrowser, hasWork = () => true) {
  const notice = el(
    "p",
    { class: "sl-loss", role: "alert" },
    plain(resources, ["player.not_kept"]),
  );
  const draw = () => {
    notice.hidden = !(store.isLosing && hasWork());
  };
  store.listen(draw, signal);
  draw();
  return notice;
}
