/** One picture of an Adult Shark board. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Piece, Scene, Timeline} from "sharklab/player/web/types.js" */
/** @import {AdultRun, State} from "sharklab/problems/adult/web/states.js" */

import { coded, place } from "sharklab/player/web/cells.js";
import { timerOf } from "sharklab/problems/adult/web/states.js";

/** On a board with a longer side, the cells have room for bare numbers only. */
export const ROOMY_SIDE = 12;

/** @type {Timeline["legend"]} */
export const ADULT_LEGEND = [
  ["shark", "player.legend_facing"],
  ["owner", "player.legend_owner"],
  ["corner", "player.legend_timer"],
];

/**
 * Makes a scene. Sharks and smells are passed apart because, between phases, they belong to
 * different seconds.
 * @param {Pick<AdultRun, "n" | "k" | "hues">} run
 * @param {State} sharks
 * @param {State} smells
 * @param {number} second the second of `smells`
 * @returns {Scene & {sharkAt: (cell: number) => number}}
 */
export function adultScene(run, sharks, smells, second) {
  const { n, k } = run;
  const occupant = new Map(sharks.living.map((shark) => [sharks.cell[shark], shark]));
  const owners = Array.from(smells.owner);
  const timer = (/** @type {number} */ cell) => timerOf(run, smells, second, cell);
  const isRoomy = n <= ROOMY_SIDE;
  const hash = isRoomy ? "#" : "";
  /** @type {Piece[]} */
  const pieces = owners.flatMap((owner, cell) =>
    owner && !occupant.has(cell) ? [{ cell, shape: "owner", label: `${hash}${owner}` }] : [],
  );
  for (const [cell, shark] of occupant) {
    pieces.push({ cell, shape: "shark", label: String(shark), facing: sharks.facing[shark] });
  }

  /** @type {(cell: number) => Message[]} */
  const explain = (cell) => {
    const shark = occupant.get(cell);
    /** @type {Message[]} */
    const sentences = [["player.cell", { cell: place(cell, n) }]];
    if (shark)
      sentences.push(["player.cell_adult", { shark, facing: coded(sharks.facing[shark]) }]);
    const smell = { shark: owners[cell], left: timer(cell), second: smells.markedAt[cell] };
    sentences.push(owners[cell] ? ["player.cell_smell", smell] : ["player.cell_clear"]);
    return sentences;
  };
  // The heatmap's scale has a band of k + 1 shades for each hue.
  const firstShade = (/** @type {number} */ owner) => ((owner - 1) % run.hues.length) * (k + 1);
  return {
    n,
    heat: owners.map((owner, cell) => (owner ? firstShade(owner) + timer(cell) : null)),
    corners: owners.map((owner, cell) => (owner ? String(timer(cell)) : "")),
    unit: isRoomy ? ["player.timer_unit"] : undefined,
    pieces,
    explain,
    sharkAt: (cell) => occupant.get(cell) ?? 0,
  };
}
