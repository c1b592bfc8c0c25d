/** Puts a widget in a Streamlit component, and keeps the same one across reruns. */
/** @import {Component, Resources, Send} from "sharklab/player/web/types.js" */
import { loadResources, loadStyles } from "sharklab/base/web/files.js";
import { loadPlayer } from "sharklab/player/web/kinds.js";

/**
 * @typedef {{root: HTMLElement, resources: Resources, update: (data: any) => unknown, destroy: () => void}} Widget
 * @typedef {{widget?: Widget, send: Send, queue: Promise<unknown>}} Slot
 */

/** @type {Record<string, (data: any) => Promise<new (resources: Resources, send: Send, previous: any, data: any) => Widget>>} */
const WIDGETS = {
  player: ({ problem }) => loadPlayer(problem),
  workbench: async () => (await offline(import("sharklab/workbench/web/workbench.js"))).Workbench,
  stage: async () => (await offline(import("sharklab/course/web/stage.js"))).Stage,
  steps: async () => (await import("sharklab/course/web/steps.js")).Steps,
  sitting: async () => (await import("sharklab/classroom/web/student.js")).Sitting,
  handout: async () => (await import("sharklab/classroom/web/handout.js")).Handout,
  editing: async () => (await import("sharklab/editor/web/editing.js")).Editing,
  anchors: async () => (await import("sharklab/lessons/web/anchors.js")).Anchors,
};

/**
 * Waits for a workbench's module. It needs no server, so a lost connection must not cover it.
 * @template T
 * @param {Promise<T>} loading
 */
async function offline(loading) {
  const [module, { dismissConnectionErrors }] = await Promise.all([
    loading,
    import("sharklab/shell/internals/web/connection.js"),
  ]);
  dismissConnectionErrors(".sl-workbench");
  return module;
}

/**
 * @param {Component} component
 * @param {(error: unknown) => void} onFailure called if a file that the widget needs does not load
 * @returns {() => void} called when the component leaves the page
 */
export function mount({ parentElement, data, setStateValue }, onFailure) {
  // On the element, because after a failure another copy of this module takes over.
  const holder = /** @type {Element & {sharklabSlot?: Slot}} */ (parentElement);
  holder.sharklabSlot ??= { send: setStateValue, queue: Promise.resolve() };
  const slot = holder.sharklabSlot;
  slot.send = setStateValue;
  /** One at a time, so that a slow unpacking never lands on top of a newer run. */
  const inTurn = (/** @type {() => unknown} */ task) => {
    slot.queue = slot.queue.then(task).catch(reportError);
  };
  inTurn(async () => {
    // With no wait for files, so that a snapshot is stored by the time that its edit is seen.
    const { widget } = slot;
    if (widget && widget.resources.language === data.language) return widget.update(data);
    document.documentElement.lang = data.language;
    const needs = Promise.all([
      WIDGETS[data.widget](data),
      loadResources(data.language),
      loadStyles(),
    ]);
    const loaded = await needs.catch(onFailure);
    // A workbench that came late would take the bench from the one on the page by now.
    if (!loaded || !parentElement.isConnected) return;
    const [Made, resources] = loaded;
    if (slot.widget?.resources !== resources) {
      const previous = slot.widget;
      slot.widget = new Made(resources, (name, value) => slot.send(name, value), previous, data);
      previous?.destroy();
      previous?.root.remove();
      parentElement.append(slot.widget.root);
    }
    await slot.widget?.update(data);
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
