/** Tells the player how to show this problem's runs. */
/** @import {Still, SlidesRun} from "sharklab/player/web/kinds.js" */
/** @import {Outline} from "sharklab/player/web/types.js" */
/** @import {QueueRun} from "sharklab/problems/baby/web/queue.js" */
/** @import {Sea} from "sharklab/problems/baby/web/scene.js" */
/** @import {BabyRun} from "sharklab/problems/baby/web/timeline.js" */

import { place } from "sharklab/player/web/cells.js";
import { addKinds } from "sharklab/player/web/kinds.js";
import { queueTimeline } from "sharklab/problems/baby/web/queue.js";
import { BABY_LEGEND, babyScene } from "sharklab/problems/baby/web/scene.js";
import { babyTimeline } from "sharklab/problems/baby/web/timeline.js";

/** @typedef {BabyRun | QueueRun | SlidesRun<Sea & Still>} Run */

addKinds({
  baby: {
    details: ["meals", "steps", "queue"],
    pairedDetails: ["meals"],
    timeline: babyTimeline,
    outline,
    still: { draw: babyScene, legend: BABY_LEGEND },
  },
  queue: { details: ["pops"], pairedDetails: ["pops"], timeline: queueTimeline },
});

/** @type {(run: BabyRun) => Outline} */
function outline({ n, turns }) {
  return {
    answer: turns[turns.length - 1].second,
    turns: turns.map(({ cell, route }) => String([cell, ...route].map((at) => place(at, n)))),
    nameOf: (turn) => ["editing.meal", { meal: turn + 1 }],
  };
}
