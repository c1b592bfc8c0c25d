/** @import {RunKind} from "sharklab/player/web/types.js" */
import { ownTimeline } from "sharklab/problems/baby/web/own-run.js";
import { queueTimeline } from "sharklab/problems/baby/web/queue.js";
import { babyTimeline } from "sharklab/problems/baby/web/timeline.js";

/** @typedef {import("sharklab/problems/baby/web/timeline.js").BabyRun | import("sharklab/problems/baby/web/queue.js").QueueRun | import("sharklab/problems/baby/web/own-run.js").OwnRun} Run */

/** @type {Record<string, RunKind>} */
export const KINDS = {
  baby: { details: ["meals", "steps", "queue"], pairedDetails: ["meals"], timeline: babyTimeline },
  "own-baby": { details: ["meals"], pairedDetails: ["meals"], timeline: ownTimeline },
  queue: { details: ["pops"], pairedDetails: ["pops"], timeline: queueTimeline },
};
