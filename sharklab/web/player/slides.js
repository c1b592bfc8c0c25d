/** Shows frames that Python made whole, in `sharklab.problem.slides`. */
/** @import {Frame, Message, RunKind, Scene, Strip, Table, Timeline} from "sharklab/web/common/types.js" */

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
