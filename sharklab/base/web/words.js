/** Puts messages into words. */
/** @import {Message, Resources} from "sharklab/base/web/types.js" */

import { el } from "sharklab/base/web/dom.js";

/** @type {Record<string, string>} The languages that our programs come in, by suffix. */
export const LANGUAGES = { py: "Python", cpp: "C++", java: "Java" };

const PLACEHOLDER = /\{(\w+)(?::([^|{}]*)\|([^{}]*))?\}/g;

/**
 * Fills in a message's template as `sharklab.base.words` does, and leaves `**` in.
 * @param {Resources} resources
 * @param {Message} message
 * @returns {string}
 */
function fill(resources, [key, args = {}]) {
  return resources.words[key].replace(PLACEHOLDER, (_, name, one, many) => {
    const value = args[name];
    if (one !== undefined) return value === 1 ? one : many;
    if (!Array.isArray(value)) return String(value);
    const isMessage = typeof value[0] === "string";
    if (isMessage) return fill(resources, [value[0], value[1]]);
    const [row, column] = value;
    return `(${row},\u00a0${column})`;
  });
}

/**
 * Writes messages as plain text.
 * @param {Resources} resources
 * @param {Message[]} messages
 */
export function plain(resources, ...messages) {
  const text = messages.map((message) => fill(resources, message)).join(" ");
  return text.replaceAll("**", "").replaceAll("\u00a0", " ");
}

/**
 * Writes messages as nodes, as `sentenceNodes` does.
 * @param {Resources} resources
 * @param {Message[]} messages
 */
export function rich(resources, ...messages) {
  return sentenceNodes(messages.map((message) => fill(resources, message)).join(" "));
}

/**
 * Writes a finished sentence as nodes: as code between backticks, and in bold between `**`.
 * @param {string} text
 */
export function sentenceNodes(text) {
  const withCode = (/** @type {string} */ part) =>
    part.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? el("code", {}, piece) : piece));
  // Code is matched first, since it may hold a `**` of its own.
  return text
    .split(/(`[^`]+`|\*\*(?:`[^`]+`|[^`])+?\*\*)/)
    .flatMap((part) =>
      /^\*\*.+\*\*$/s.test(part)
        ? el("strong", {}, ...withCode(part.slice(2, -2)))
        : withCode(part),
    );
}

/**
 * @param {string} language
 * @returns {Promise<Resources>}
 */
export async function loadResources(language) {
  return (await import(`sharklab/resources-${language}.js`)).default;
}
