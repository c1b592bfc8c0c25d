/** Puts Streamlit's own words, which it has only in English, into the page's language. */

const TEXTS = [
  "[data-testid=InputInstructions]",
  "[data-testid=stFileUploader]",
  "[data-testid=stNumberInput]",
  "[data-testid^=stTooltip]",
  "[data-testid=stSkipToContent]",
  "[role=tooltip]",
  "[role=dialog]",
  "[role=listbox]",
].join();
const PLACEHOLDER = /\{(\w+)\}/g;
const LABELS = ["aria-label", "title"];
const NOT_STREAMLITS = ".sl, code, [data-testid=stFileChipName]";

/**
 * Makes a function that translates a text if the whole of it fits a template.
 * @param {[from: string, to: string][]} pairs templates, in which `{name}` stands for anything, and
 *   `{sentence}` for a text that is translated in turn
 * @returns {(text: string) => string}
 */
export function translator(pairs) {
  const rules = pairs.map(([from, to]) => {
    const pattern = from.replace(/[.+?()[\]]/g, "\\$&").replace(PLACEHOLDER, "(?<$1>.+)");
    return { pattern: new RegExp(`^${pattern}$`), to };
  });
  /** @type {(text: string) => string} */
  const translate = (text) => {
    const rule = rules.find(({ pattern }) => pattern.test(text));
    if (!rule) return text;
    const values = { ...text.match(rule.pattern)?.groups };
    if (values.sentence) values.sentence = translate(values.sentence);
    return rule.to.replace(PLACEHOLDER, (_, name) => values[name]);
  };
  return translate;
}

/**
 * Translates the page now, and whatever Streamlit adds to it later.
 * @param {[from: string, to: string][]} pairs
 * @param {AbortSignal} signal
 */
export function keepTranslated(pairs, signal) {
  const translate = translator(pairs);
  const sweep = () => {
    for (const place of document.querySelectorAll(TEXTS)) translateTexts(place, translate);
    for (const name of LABELS) translateLabels(name, translate);
    observer.takeRecords(); // our own changes
  };
  // A player changes on every frame, and holds none of Streamlit's words.
  const observer = new MutationObserver((changes) => {
    if (changes.some(({ target }) => !target.parentElement?.closest(".sl"))) sweep();
  });
  const watched = { subtree: true, childList: true, characterData: true, attributeFilter: LABELS };
  observer.observe(document.body, watched);
  signal.addEventListener("abort", () => observer.disconnect());
  sweep();
}

/**
 * Changes text nodes in place, because React fails if a node that it made is replaced.
 * @param {Element} place
 * @param {(text: string) => string} translate
 */
function translateTexts(place, translate) {
  const texts = document.createTreeWalker(place, NodeFilter.SHOW_TEXT);
  for (let node = texts.nextNode(); node; node = texts.nextNode()) {
    const wanted = translate(node.nodeValue ?? "");
    if (wanted !== node.nodeValue && !node.parentElement?.closest(NOT_STREAMLITS))
      node.nodeValue = wanted;
  }
}

/**
 * @param {string} name an attribute
 * @param {(text: string) => string} translate
 */
function translateLabels(name, translate) {
  for (const element of document.querySelectorAll(`[${name}]:not(.sl *)`)) {
    const label = element.getAttribute(name) ?? "";
    if (translate(label) !== label) element.setAttribute(name, translate(label));
  }
}
