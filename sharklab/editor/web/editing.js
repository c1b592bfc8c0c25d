/** @import {Resources, Send} from "sharklab/base/web/types.js" */
/** @import {Snapshot} from "sharklab/editor/web/outbox.js" */

import { pageAddress } from "sharklab/base/web/addresses.js";
import { el } from "sharklab/base/web/dom.js";
import { lossNotice } from "sharklab/base/web/storage.js";
import { outbox } from "sharklab/editor/web/outbox.js";
import { TableInput } from "sharklab/editor/web/table-input.js";
import { onConnectionChange } from "sharklab/shell/internals/web/connection.js";
import { keyOfBox } from "sharklab/shell/internals/web/elements.js";
import { keepTranslated } from "sharklab/shell/internals/web/wording.js";

/**
 * Keeps what is being typed in a box when the page goes. Streamlit sends it only once it is left.
 * @param {AbortSignal} signal
 */
function keepTyping(signal) {
  /** @type {EventTarget | null} */
  let typedIn = null;
  const keep = () => {
    const box = document.activeElement;
    if (box !== typedIn || !(box instanceof HTMLTextAreaElement)) return;
    const key = keyOfBox(box);
    if (key) outbox.push({ editor: key, kind: "text", text: box.value });
  };
  addEventListener("input", ({ target }) => (typedIn = target), { signal });
  addEventListener("pagehide", keep, { signal });
}

/**
 * Gives a link that the server wrote its whole address, just before it is followed or copied.
 * @param {Event} event
 */
function mendLink({ target }) {
  const link = target instanceof Element && target.closest("a[target=_blank]");
  if (link instanceof HTMLAnchorElement) link.href = pageAddress(link.href).href;
}

/**
 * The unseen widget on every page. It takes the tables' input, carries edits to the server, and
 * has Streamlit's own words translated.
 */
export default class Editing {
  root = el("div");
  listeners = new AbortController();

  /**
   * @param {Resources} resources
   * @param {Send} send
   */
  constructor(resources, send) {
    const { signal } = this.listeners;
    this.resources = resources;
    this.tables = new TableInput(resources, signal);
    keepTranslated(resources.builtin, signal);
    outbox.send = (message) => send("message", message);
    // On the way down too: Streamlit may send the widgets' last values the moment it is back.
    onConnectionChange(() => outbox.reconnect(), signal);
    keepTyping(signal);
    const hasWork = () => Boolean(outbox.snapshot && outbox.hasUnsavedWork(outbox.snapshot));
    this.loss = lossNotice(resources, signal, outbox.store, hasWork);
    document.body.append(this.loss);
    for (const kind of ["pointerdown", "focusin"]) addEventListener(kind, mendLink, { signal });
  }

  /** @param {{snapshot: Snapshot, editor: string | null}} data */
  update({ snapshot, editor }) {
    this.tables.pageEditor = editor;
    outbox.receive(snapshot);
  }

  destroy() {
    outbox.flush();
    this.loss.remove();
    this.listeners.abort();
  }
}
