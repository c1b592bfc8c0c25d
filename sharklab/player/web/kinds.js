/** The kinds of run that the player can show: slides, and those of each problem's `web/index.js`. */
/** @import {Frame, Message, RunKind, Scene, Strip, Table, Timeline} from "sharklab/player/web/types.js" */

import { loadPlotly } from "sharklab/base/web/files.js";

/**
 * @typedef {object} Slide
 * @property {Scene & {tips: Message[][]}} scene
 * @property {Message[]} sentence
 * @property {Strip[]} [strips]
 * @property {Table[]} [tables]
 *
 * @typedef {{kind: "slides", n: number, slides: Slide[], legend: Timeline["legend"]}} SlidesRun
 */

/**
 * @param {SlidesRun} run
 * @returns {Timeline}
 */
function slidesTimeline({ slides, legend }) {
  /** @type {(index: number) => Frame} */
  const frame = (index) => {
    const { scene, sentence, strips, tables = [] } = slides[index];
    return {
      scene: { ...scene, explain: (cell) => scene.tips[cell] },
      position: ["slides.position", { number: index + 1, total: slides.length }],
      sentence,
      stats: [],
      strips,
      tables,
      code: { parts: [], variables: () => [] },
    };
  };
  const same = (/** @type {number} */ index) => index;
  const timing = { secondAt: same, turnAt: same, indexOf: same, events: [] };
  return { length: slides.length, frame, legend, ...timing };
}

/** @type {RunKind} */
export const SLIDES = { details: ["slides"], pairedDetails: ["slides"], timeline: slidesTimeline };

/** @type {Record<string, RunKind>} */
const KINDS = { slides: SLIDES };

/** @param {Record<string, RunKind>} kinds by the `kind` of the runs that they show */
export function addKinds(kinds) {
  Object.assign(KINDS, kinds);
}

/** @param {{kind: string}} run */
export function kindOf(run) {
  return KINDS[run.kind];
}

/**
 * Fetches the player, with plotly.js and the code that shows one problem's runs.
 * @param {string} problem
 */
export async function loadPlayer(problem) {
  const [{ Player }, { addKinds }, { KINDS }] = await Promise.all([
    import("sharklab/player/web/player.js"),
    import("sharklab/player/web/kinds.js"),
    import(`sharklab/problems/${problem}/web/index.js`),
    loadPlotly(),
  ]);
  addKinds(KINDS);
  return Player;
}
