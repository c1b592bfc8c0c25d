/** @import {RunKind} from "sharklab/player/web/types.js" */
import { markDifferences, partingFrame } from "sharklab/problems/adult/web/compare.js";
import { ownTimeline } from "sharklab/problems/adult/web/own-run.js";
import { adultTimeline } from "sharklab/problems/adult/web/timeline.js";

/** @typedef {import("sharklab/problems/adult/web/states.js").AdultRun | import("sharklab/problems/adult/web/own-run.js").OwnRun} Run */

const details = ["seconds", "phases"];

/** @type {Record<string, RunKind>} */
export const KINDS = {
  adult: {
    details,
    pairedDetails: details,
    timeline: adultTimeline,
    markDifferences,
    partingFrame,
  },
  "own-adult": { details: ["seconds"], pairedDetails: ["seconds"], timeline: ownTimeline },
};
