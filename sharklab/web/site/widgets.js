/** Stands in for Streamlit, between the site's pages and the app's widgets. */
/** @import {Send} from "sharklab/player/web/types.js" */
import { mount } from "sharklab/shell/web/mount.js";

/**
 * Shows a widget in an element, or hands new data to the one that is there.
 * @param {Element} parentElement
 * @param {{widget: string, language: string} & Record<string, unknown>} data
 * @param {Send} setStateValue hears what it sends
 */
export function showWidget(parentElement, data, setStateValue) {
  mount({ parentElement, data, setStateValue }, showFailure);
}

/** @param {unknown} error why a file did not load */
export function showFailure(error) {
  console.warn(error);
  document.getElementById("not-loaded")?.removeAttribute("hidden");
}
