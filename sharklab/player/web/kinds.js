/** The kinds of run that the player can show: slides, and those of each problem's `web/index.js`. */
/** @import {Frame, RunKind, Scene, Timeline} from "sharklab/player/web/types.js" */

/**
 * @typedef {Pick<Scene, "n" | "rings" | "routes"> & {kind: string}} Still
 *   The rest is known only to the RunKind that draws it.
 *
 * @typedef {object} SlideParts
 * @property {number} [second] if it is not the slide's index
 * @property {"minor" | "major" | null} [event] its mark on the scrubber
 *
 * @typedef {SlideParts & Partial<Frame> & Pick<Frame, "sentence">} Slide
 */

/**
 * @template {Still} [Drawn=Still]
 * @typedef {{kind: "slides", n: number, slides: (Slide & {picture: Drawn})[]}} SlidesRun
 */

/**
 * @param {SlidesRun} run
 * @returns {Timeline}
 */
function slidesTimeline({ slides }) {
  const { draw, legend } = /** @type {Required<RunKind>} */ (kindOf(slides[0].picture)).still;
  /** @type {(index: number) => Frame} */
  const frame = (index) => {
    const { picture } = slides[index];
    return {
      position: ["slides.position", { number: index + 1, total: slides.length }],
      stats: [],
      tables: [],
      code: { parts: [], variables: () => [] },
      ...slides[index],
      scene: { ...draw(picture), rings: picture.rings, routes: picture.routes },
    };
  };
  return {
    length: slides.length,
    frame,
    legend,
    secondAt: (index) => slides[index].second ?? index,
    turnAt: (index) => index,
    indexOf: (turn) => Math.min(turn, slides.length - 1),
    events: slides.flatMap(({ event }, index) =>
      event ? { index, major: event === "major" } : [],
    ),
  };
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
