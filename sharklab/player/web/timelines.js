/** Which levels of detail each kind of run has, and how it is unfolded. */
/** @import {Kit, Timeline} from "./types.js" */
import { adultTimeline } from "./adult.js";
import { babyTimeline } from "./baby.js";

/** @type {Record<string, {details: string[], unfold: (run: any, detail: string, hues: number) => Timeline}>} */
const KINDS = {
  baby: { details: ["meals", "steps"], unfold: babyTimeline },
  adult: { details: ["seconds", "phases"], unfold: adultTimeline },
};

/** @param {{kind: string}} run */
export function detailsOf(run) {
  return KINDS[run.kind].details;
}

/**
 * @param {Kit} kit
 * @param {{kind: string}} run
 * @param {string} detail
 */
export function timelineOf(kit, run, detail) {
  return KINDS[run.kind].unfold(run, detail, kit.hues.length);
}
