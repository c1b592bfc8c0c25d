/** One picture of an Adult Shark board. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Piece, Scene, Timeline} from "sharklab/player/web/types.js" */

import { coded, place, shortened } from "sharklab/player/web/cells.js";

/** On a board with a longer side, the cells have room for bare numbers only. */
export const ROOMY_SIDE = 12;

/** @type {Timeline["legend"]} */
export const ADULT_LEGEND = [
  ["shark", "player.legend_facing"],
  ["owner", "player.legend_owner"],
  ["corner", "player.legend_timer"],
];

/**
 * @typedef {object} Waters
 * @property {number} n
 * @property {number} k
 * @property {number} bands of the heatmap's scale: one of k + 1 shades for each hue
 * @property {[shark: number, cell: number, facing: number][]} sharks
 * @property {[cell: number, owner: number, timer: number | null][] | null} smells null if unknown
 * @property {number} [second] of the smells, where they and the facings are a recorded run's
 */

/**
 * @param {Waters} waters
 * @returns {Scene & {sharkAt: (cell: number) => number}}
 */
export function adultScene({ n, k, bands, sharks, smells, second }) {
  const occupants = new Map(sharks.map(([shark, cell, facing]) => [cell, { shark, facing }]));
  const isRoomy = n <= ROOMY_SIDE;
  const [heat, corners] = [Array(n * n).fill(null), Array(n * n).fill("")];
  /** @type {Piece[]} */
  const pieces = [];
  for (const [cell, owner, timer] of smells ?? []) {
    heat[cell] = (Math.abs(owner - 1) % bands) * (k + 1) + Math.max(0, Math.min(timer ?? k, k));
    corners[cell] = shortened(timer ?? "?");
    const name = (isRoomy ? "#" : "") + shortened(owner);
    if (!occupants.has(cell)) pieces.push({ cell, shape: "owner", label: name });
  }
  for (const [cell, { shark, facing }] of occupants) {
    pieces.push({ cell, shape: "shark", label: String(shark), facing });
  }

  /** @type {(cell: number) => Message[]} */
  const explain = (cell) => {
    const [occupant, smell] = [occupants.get(cell), smells?.find(([at]) => at === cell)];
    /** @type {Message[]} */
    const sentences = [["player.cell", { cell: place(cell, n) }]];
    if (occupant) {
      const key = second === undefined ? "player.own_cell_shark" : "player.cell_adult";
      sentences.push([key, { shark: occupant.shark, facing: coded(occupant.facing) }]);
    }
    if (smell && second !== undefined) {
      const [, shark, left] = smell;
      sentences.push(["player.cell_smell", { shark, left, second: second - k + Number(left) }]);
    } else if (smell) {
      sentences.push([
        "player.own_cell_smell",
        { shark: shortened(smell[1]), left: corners[cell] },
      ]);
    } else if (smells) sentences.push(["player.cell_clear"]);
    return sentences;
  };
  const sharkAt = (/** @type {number} */ cell) => occupants.get(cell)?.shark ?? 0;
  const unit = isRoomy ? /** @type {Message} */ (["player.timer_unit"]) : undefined;
  return { n, heat, corners, unit, pieces, explain, sharkAt };
}
