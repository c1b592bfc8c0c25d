/** @import {Kit, Message} from "./types.js" */
import { el } from "./dom.js";

const PLACEHOLDER = /\{(\w+)(?::([^|{}]*)\|([^{}]*))?\}/g;

/**
 * The same templates as `sharklab.locales`, with `**` left in.
 * @param {Kit} kit
 * @param {Message} message
 * @returns {string}
 */
function fill(kit, [key, args = {}]) {
  return kit.words[key].replace(PLACEHOLDER, (_, name, one, many) => {
    const value = args[name];
    if (one !== undefined) return value === 1 ? one : many;
    if (!Array.isArray(value)) return String(value);
    return typeof value[0] === "string"
      ? fill(kit, [value[0], value[1]])
      : `(${value[0]},\u00a0${value[1]})`;
  });
}

/**
 * @param {Kit} kit
 * @param {Message[]} messages
 */
export function plain(kit, ...messages) {
  const text = messages.map((message) => fill(kit, message)).join(" ");
  return text.replaceAll("**", "").replaceAll("\u00a0", " ");
}

/**
 * @param {Kit} kit
 * @param {Message[]} messages
 */
export function rich(kit, ...messages) {
  return emphasised(messages.map((message) => fill(kit, message)).join(" "));
}

/** @param {string} text */
export function emphasised(text) {
  return text.split("**").map((part, index) => (index % 2 ? el("strong", {}, part) : part));
}
