/** Puts a widget in a Streamlit component, and keeps the same one across reruns. */
/** @import {Resources, Send} from "sharklab/base/web/types.js" */
import { showFailure } from "sharklab/base/web/dom.js";
import { loadResources } from "sharklab/base/web/words.js";

/**
 * @typedef {object} Widget The default export of its module is its class.
 * @property {HTMLElement} root
 * @property {Resources} resources
 * @property {(data: any) => unknown} update
 * @property {() => void} destroy
 *
 * @typedef {{module: string, language: string, problem?: string}} Data The rest is the widget's.
 * @typedef {{widget?: Widget, send: Send, queue: Promise<unknown>}} Slot
 */

/** @type {WeakMap<Element, Slot>} */
const slots = new WeakMap();

/**
 * @param {{parentElement: Element, data: Data, setStateValue: Send}} component
 * @returns {() => void} called when the component leaves the page
 */
export function mount({ parentElement, data, setStateValue }) {
  const slot = slots.get(parentElement) ?? { send: setStateValue, queue: Promise.resolve() };
  slots.set(parentElement, slot);
  slot.send = setStateValue;
  /** One at a time, so that a slow unpacking never lands on top of a newer run. */
  const inTurn = (/** @type {() => unknown} */ task) => {
    slot.queue = slot.queue.then(task).catch(reportError);
  };
  inTurn(async () => {
    const previous = slot.widget;
    // With no wait for files, so that a snapshot is stored by the time that its edit is seen.
    if (previous?.resources.language === data.language) return previous.update(data);
    document.documentElement.lang = data.language;
    const loaded = await Promise.all([
      import(`sharklab/${data.module}`),
      loadResources(data.language),
      data.problem && import(`sharklab/problems/${data.problem}/web/index.js`),
    ]).catch(showFailure);
    // A workbench that came late would take the bench from the one on the page by now.
    if (!loaded || !parentElement.isConnected) return;
    const [{ default: Made }, resources] = loaded;
    /** @type {Send} */
    const send = (name, value) => slot.send(name, value);
    /** @type {Widget} */
    const widget = new Made(resources, send, previous, data);
    slot.widget = widget;
    previous?.destroy();
    previous?.root.remove();
    parentElement.append(widget.root);
    await widget.update(data);
  });
  return () =>
    inTurn(() => {
      // Streamlit also calls this for data that newer data overtook. The widget then lives on.
      if (parentElement.isConnected) return;
      slot.widget?.destroy();
      slot.widget?.root.remove();
      slot.widget = undefined;
    });
}
