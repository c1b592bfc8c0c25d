/**
 * The shapes that every room uses.
 *
 * @typedef {[key: string, args?: Record<string, unknown>]} Message
 * @typedef {(name: string, value: unknown) => void} Send Tells the server something.
 * @typedef {{lines: string[], parts: Record<string, number[]>}} Source A part names some lines.
 *
 * @typedef {object} Resources
 * @property {string} language
 * @property {Record<string, string>} words
 * @property {[from: string, to: string][]} builtin Streamlit's own words, into this language
 * @property {Record<string, string>} colours
 * @property {Record<string, string>} darkColours
 * @property {Record<string, Source>} listings
 * @property {[own: string, cdn: string] | null} encoder the GIF encoder's addresses. The first is
 *   relative to the page, and the second serves if the host lacks it. Null on an offline page.
 */
export {};
