/** One picture of a Baby Shark sea. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Piece, Scene, Timeline} from "sharklab/player/web/types.js" */
import { place, shortened } from "sharklab/player/web/cells.js";

/** @type {Record<string, Piece["shape"]>} */
const SHAPES = { f: "food", p: "same", w: "wall" };
const ZERO = "0".charCodeAt(0); // a distance is written as the character that far after "0"

/** @type {Timeline["legend"]} */
export const BABY_LEGEND = [
  ["shark", "player.legend_shark"],
  ["food", "player.legend_food"],
  ["same", "player.legend_same"],
  ["wall", "player.legend_wall"],
  ["corner", "player.legend_distance"],
];

/**
 * @param {string} text a character a cell, as in `sharklab.problems.baby.replay`
 * @returns {(number | null)[]}
 */
export function distancesOf(text) {
  return Array.from(text, (letter) => (letter === "." ? null : letter.charCodeAt(0) - ZERO));
}

/**
 * @typedef {object} Sea
 * @property {number} n
 * @property {number[]} fish
 * @property {string} kinds what each size of fish is to this shark
 * @property {{cell: number, size: number | string, facing: number}} shark
 * @property {(number | null)[]} distances
 * @property {number} [hottest] the top of the scale, if that is not the farthest distance
 * @property {(distance: number, cell: number) => boolean} [isShown] given where the distances are
 *   a whole search's: whether it has got there yet
 */

/** @type {(sea: Sea) => Scene} */
export function babyScene({ n, fish, kinds, shark, distances, hottest, isShown }) {
  const heat = distances.map((d, cell) =>
    d !== null && (!isShown || isShown(d, cell)) ? d : null,
  );
  const top = Math.max(4, hottest ?? Math.max(...distances.map(Number)));
  /** @type {Piece[]} */
  const pieces = [];
  fish.forEach((size, cell) => {
    if (size) pieces.push({ cell, shape: SHAPES[kinds[size]], label: String(size) });
  });
  pieces.push({ ...shark, shape: "shark", label: String(shark.size) });
  const searching = isShown && heat.some((distance) => distance !== null);

  /** @type {(cell: number) => Message[]} */
  const explain = (cell) => {
    const shape = fish[cell] ? SHAPES[kinds[fish[cell]]] : "water";
    const what = cell === shark.cell ? "shark" : shape;
    const facts = { cell: place(cell, n), fish: fish[cell], size: shark.size };
    /** @type {Message[]} */
    const sentences = [[`player.cell_${what}`, facts]];
    if (heat[cell] !== null)
      sentences.push(["player.cell_distance", { distance: shortened(heat[cell]) }]);
    if (heat[cell] === null && searching && what !== "wall") {
      const finished = distances.every((distance, other) => distance === heat[other]);
      sentences.push([finished ? "player.cell_unreachable" : "player.cell_not_yet"]);
    }
    return sentences;
  };
  return {
    n,
    heat: heat.map((distance) => distance && Math.max(0, Math.min(distance, top))),
    hottest: top,
    corners: heat.map((distance) => (distance === null ? "" : shortened(distance))),
    pieces,
    explain,
  };
}
