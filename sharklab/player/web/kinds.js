/** The kinds of run that the player can show: slides, and those of each problem's `web/index.js`. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Frame, RunKind, Scene, Strip, Table, Timeline} from "sharklab/player/web/types.js" */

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
const SLIDES = { details: ["slides"], pairedDetails: ["slides"], timeline: slidesTimeline };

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
