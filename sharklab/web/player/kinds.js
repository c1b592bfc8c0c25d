/** The kinds of run that the player can show. Each problem's `web/index.js` exports its own. */
/** @import {RunKind} from "sharklab/web/common/types.js" */

import { SLIDES } from "sharklab/web/player/slides.js";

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
