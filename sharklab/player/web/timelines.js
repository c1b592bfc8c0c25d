/** Which levels of detail each kind of run has, and how it is unfolded. */
/** @import {Kit, Timeline} from "./types.js" */
import { adultTimeline } from "./adult.js";
import { babyTimeline } from "./baby.js";
import { queueTimeline } from "./queue.js";

/** @type {Record<string, {details: string[], paired: string[], unfold: (run: any, detail: string, hues: number) => Timeline}>} */
const KINDS = {
  baby: { details: ["meals", "steps", "queue"], paired: ["meals"], unfold: babyTimeline },
  adult: { details: ["seconds", "phases"], paired: ["seconds", "phases"], unfold: adultTimeline },
  queue: { details: ["pops"], paired: ["pops"], unfold: queueTimeline },
};

/**
 * Two runs share a scrubber only at the levels where their frames line up.
 * @param {{kind: string}[]} runs
 */
export function detailsOf(runs) {
  return KINDS[runs[0].kind][runs.length > 1 ? "paired" : "details"];
}

/**
 * @param {Kit} kit
 * @param {{kind: string}} run
 * @param {string} detail
 */
export function timelineOf(kit, run, detail) {
  return KINDS[run.kind].unfold(run, detail, kit.hues.length);
}
