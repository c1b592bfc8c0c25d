/**
 * What passes between `sharklab.site`, the site's page and the worker.
 * @import {PlayerData} from "sharklab/player/web/types.js"
 * @import {Setup, Words} from "sharklab/workbench/web/types.js"
 *
 * @typedef {object} Edition All that the page has in one language.
 * @property {string} name the language's own
 * @property {Record<string, string>} words
 * @property {Omit<Setup, "subject">} setup
 * @property {Record<string, {goal: string, rules: string, sample: string}>} problems
 *
 * @typedef {object} Played The board in a link.
 * @property {PlayerData} data
 * @property {string} text the board in judge format
 * @property {Words | null} error why it is the sample, and not the link's board
 *
 * @typedef {object} Page What stands under the header.
 * @property {(language: string, edition: Edition) => void} show
 */
export {};
