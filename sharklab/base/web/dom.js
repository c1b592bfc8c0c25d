/** Makes and changes elements. */

/**
 * Makes an element. Children that are strings become text nodes, never markup.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Node[]} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @type {Record<string, string>} */
const ICONS = {
  first: "M4 3v10M12 3 7 8l5 5",
  back: "M10.5 3l-5 5 5 5",
  forward: "M5.5 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  share: "M8 10V2M5 4.5 8 2l3 2.5M3 8v6h10V8",
  table: "M2 3h12v10H2zM2 8h12M6 3v10M10 3v10",
  full_screen: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  more: "M2.5 8h1M7.5 8h1M12.5 8h1",
  previous_event: "M6 4 2 8l4 4M11.5 5l3 3-3 3-3-3z",
  next_event: "M10 4l4 4-4 4M4.5 5l3 3-3 3-3-3z",
};

/**
 * @param {string} name an icon, and the button's `data-action`
 * @param {string} label
 * @param {() => void} onClick
 */
export function button(name, label, onClick) {
  const node = el("button", { type: "button", class: "sl-button", "data-action": name });
  if (name in ICONS) {
    node.title = label;
    node.setAttribute("aria-label", label);
    const path = svg("path", { d: ICONS[name] });
    node.append(svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, path));
  } else {
    node.append(label);
  }
  node.onclick = onClick;
  return node;
}

/**
 * Sets a node's text if it differs, which spares the browser a layout on every scrub step.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Adds or removes children until there are `count`.
 * @param {Element} parent
 * @param {number} count
 * @param {() => Element} make
 */
export function keepChildren(parent, count, make) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(make());
}

const KEEP_ADDRESS_MS = 60_000;

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
}

/**
 * Shows the notice that every page holds for a module that did not load.
 * @param {unknown} error
 */
export function showFailure(error) {
  console.warn(error);
  document.getElementById("not-loaded")?.removeAttribute("hidden");
}
