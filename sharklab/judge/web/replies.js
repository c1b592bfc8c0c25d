/**
 * Tells the judge's replies from those that would have the page make a request. A Python program
 * shares the worker with the judge, and so can send any reply that it likes.
 */

/** @import {Figure} from "sharklab/player/web/types.js" */
/** @import {Reply} from "sharklab/workbench/web/types.js" */

import { unpack } from "sharklab/player/web/unpack.js";

const OWN_PAGE = /^[\w-]*(?:[?#].*)?$/;
/** The fields of a run that go into a style, where `url(…)` would be fetched. */
const STYLED = ["hues", "colour"];

/**
 * @param {Reply} reply
 * @param {Figure} [figure] the request's
 */
export async function isHarmless({ links = [], runs }, figure) {
  try {
    const offered = links.flatMap((link) => [link, link.onSite ?? []].flat());
    if (!offered.every(({ address }) => OWN_PAGE.test(address))) return false;
    if (!runs) return true;
    const payload = await unpack(runs.show);
    return uncoloured(payload.figure) === uncoloured(figure) && hasPlainColours(payload.runs);
  } catch {
    return false;
  }
}

/**
 * Writes a figure out, less the colours that the judge adds. Plotly would fetch an image in it.
 * @param {Figure} [figure]
 */
function uncoloured(figure) {
  return JSON.stringify({ ...figure, trace: { ...figure?.trace, colorscale: 0, zmax: 0 } });
}

/**
 * @param {unknown} part of a run
 * @returns {boolean}
 */
function hasPlainColours(part) {
  if (!part || typeof part !== "object") return true;
  if (Array.isArray(part)) return part.every(hasPlainColours);
  return Object.entries(part).every(([name, value]) =>
    STYLED.includes(name) ? !JSON.stringify(value).includes("(") : hasPlainColours(value),
  );
}
