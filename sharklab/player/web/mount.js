/** Puts a widget in a Streamlit component, and keeps the same one across reruns. */
/** @import {Kit, Send} from "./types.js" */
import { el } from "./dom.js";

/**
 * @typedef {{root: HTMLElement, kit: Kit, update: (data: any) => unknown, destroy: () => void}} Widget
 * @typedef {{widget?: Widget, send: Send, queue: Promise<unknown>}} Slot
 */

/** @type {Record<string, () => Promise<new (kit: Kit, send: Send, previous?: any) => Widget>>} */
const WIDGETS = {
  player: async () => (await import("./player.js")).Player,
  checker: async () => (await import("./checker.js")).Checker,
};

/** @type {WeakMap<Element, Slot>} */
const slots = new WeakMap();
/** @type {Map<string, Promise<Kit>>} */
const kits = new Map();
const nearby = (/** @type {string} */ name) => new URL(name, import.meta.url).href;
const loaded = Promise.all(
  [
    ...["player.css", "layouts.css", "code.css", "checker.css"].map((name) =>
      el("link", { rel: "stylesheet", href: nearby(name) }),
    ),
    el("script", { src: nearby("plotly.min.js") }),
  ].map(
    (node) =>
      new Promise((onload, onerror) => {
        document.head.append(Object.assign(node, { onload, onerror }));
      }),
  ),
);

/** @param {string} language */
function kitFor(language) {
  const kit = kits.get(language) ?? fetch(nearby(`kit-${language}.json`)).then((r) => r.json());
  kits.set(language, kit);
  return kit;
}

/**
 * @param {{parentElement: Element, data: any, setStateValue: Send}} component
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
    const [kit] = await Promise.all([kitFor(data.language), loaded]);
    document.documentElement.lang = data.language;
    if (slot.widget?.kit !== kit) {
      const Made = await WIDGETS[data.widget]();
      const previous = slot.widget;
      slot.widget = new Made(kit, (name, value) => slot.send(name, value), previous);
      previous?.destroy();
      previous?.root.remove();
      parentElement.append(slot.widget.root);
    }
    await slot.widget?.update(data);
  });
  return () =>
    inTurn(() => {
      slot.widget?.destroy();
      slot.widget?.root.remove();
      slot.widget = undefined;
    });
}
