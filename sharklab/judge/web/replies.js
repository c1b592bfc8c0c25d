/**
 * Tells the judge's replies from those that would have the page make a request. A Python program
 * shares the worker with the judge, and so can send any reply that it likes.
 */

/** @import {Figure} from "sharklab/player/web/types.js" */

import { unpack } from "sharklab/player/web/unpack.js";

/** @typedef {{address: string}} Link */

const OWN_PAGE = /^[\w-]*(?:[?#].*)?$/;

/**
 * @param {{links?: (Link & {onSite?: Link})[], runs?: {show: string}}} reply
 * @param {Figure} [figure] the request's
 */
export async function isHarmless({ links = [], runs }, figure) {
  try {
    const offered = links.flatMap((link) => [link, link.onSite ?? []].flat());
    if (!offered.every(({ address }) => OWN_PAGE.test(address))) return false;
    if (!runs) return true;
    const payload = await unpack(runs.show);
    return uncoloured(payload.figure) === uncoloured(figure);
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
