/** The texts that the Share menu copies. */
/** @import {View} from "sharklab/player/web/types.js" */

const HEIGHTS = { page: 540, tall: 760 }; // of an iframe, in pixels

/**
 * Makes an address that opens on a view.
 * @param {URL} address
 * @param {View} view
 */
export function atView(address, view) {
  const url = new URL(address);
  url.searchParams.set("frame", String(view.frame));
  url.searchParams.set("detail", view.detail);
  if (view.follow) url.searchParams.set("follow", String(view.follow));
  if (view.detail === "queue") url.searchParams.set("meal", String(view.meal));
  if (view.code) url.searchParams.set("code", "1");
  if (view.code && view.solution) url.searchParams.set("solution", view.solution);
  return url;
}

/**
 * Writes the HTML that shows a page in another.
 * @param {URL} address
 * @param {string} title
 * @param {boolean} isTall for two runs, or the Code view
 */
export function snippetOf(address, title, isTall) {
  const attributes = {
    src: address.href,
    title,
    width: "100%",
    height: String(isTall ? HEIGHTS.tall : HEIGHTS.page),
    style: "max-width: 1000px; border: 1px solid #cbd5e1; border-radius: 8px",
    allow: "clipboard-write; fullscreen",
    loading: "lazy",
  };
  const written = Object.entries(attributes).map(([name, text]) => `${name}="${escaped(text)}"`);
  return `<iframe ${written.join(" ")}></iframe>`;
}

/** @type {Record<string, string>} */
const ENTITIES = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/** @param {string} text */
function escaped(text) {
  return text.replace(/[&"<>]/g, (mark) => ENTITIES[mark]);
}
