/** Shows a learner's own Adult Shark run: only what was read from their program. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Frame, Scene, Timeline} from "sharklab/player/web/types.js" */

import { place } from "sharklab/player/web/cells.js";
import { ADULT_LEGEND, adultScene } from "sharklab/problems/adult/web/scene.js";

/**
 * @typedef {object} OwnSecond
 * @property {[shark: number, cell: number, facing: number][]} sharks
 * @property {[cell: number, owner: number, left: number | null][] | null} smells null if not read
 * @property {number[]} marked the cell of the first difference
 *
 * @typedef {object} OwnRun
 * @property {"own-adult"} kind
 * @property {number} n
 * @property {number} k
 * @property {string[]} hues
 * @property {OwnSecond[]} seconds
 * @property {string} ending
 * @property {number | null} printed
 * @property {boolean} [wrong]
 */

/**
 * @param {OwnRun} run
 * @returns {Timeline}
 */
export function ownTimeline(run) {
  const { seconds } = run;
  const losesShark = (/** @type {number} */ index) =>
    index > 0 && seconds[index].sharks.length < seconds[index - 1].sharks.length;
  return {
    length: seconds.length,
    frame: (index) => frameOf(run, index),
    secondAt: (index) => index,
    turnAt: (index) => index,
    indexOf: (second) => Math.min(second, seconds.length - 1),
    events: [...seconds.keys()].filter(losesShark).map((index) => ({ index, major: true })),
    legend: ADULT_LEGEND,
  };
}

/** @type {(run: OwnRun, second: number) => Frame} */
function frameOf(run, second) {
  const { sharks, smells, marked } = run.seconds[second];
  const total = run.seconds.length - 1;
  const scene = sceneOf(run, second);
  scene.rings = marked.map((cell) => ({ cell, tone: "wrong" }));
  /** @type {Message[]} */
  const sentence = [[smells ? "player.own_second" : "player.own_no_smells", { second }]];
  if (second === total) sentence.push([`player.own_${run.ending}`]);
  return {
    scene,
    position: ["player.at_second", { second, total }],
    sentence,
    stats: [
      ["second", String(second)],
      ["left", `${sharks.length} / ${run.seconds[0].sharks.length}`],
      ["answer", String(run.printed ?? "–"), "printed"],
    ],
    tables: [],
    code: { parts: [], variables: () => [] },
  };
}

/**
 * Draws the sharks and smells as in a right run, with the program's own timers in the corners.
 * @param {OwnRun} run
 * @param {number} second
 * @returns {Scene}
 */
function sceneOf(run, second) {
  const { n, k } = run;
  const { sharks, smells } = run.seconds[second];
  const state = {
    living: sharks.map(([shark]) => shark),
    cell: new Int16Array(n * n + 1),
    facing: new Uint8Array(n * n + 1),
    owner: new Uint16Array(n * n),
    markedAt: new Uint16Array(n * n),
  };
  for (const [shark, cell, facing] of sharks) {
    state.cell[shark] = cell;
    state.facing[shark] = facing;
  }
  /** @type {Map<number, number | null>} */
  const timers = new Map();
  for (const [cell, owner, left] of smells ?? []) {
    state.owner[cell] = owner;
    // At second k a smell has as many seconds left as its mark says. The shades stop at k.
    state.markedAt[cell] = Math.min(left ?? k, k);
    timers.set(cell, left);
  }
  const scene = adultScene(run, state, state, k);
  const timer = (/** @type {number} */ cell) => String(timers.get(cell) ?? "?");
  scene.corners = scene.corners.map((text, cell) => text.replace(/\d+/, timer(cell)));
  scene.explain = (cell) => {
    /** @type {Message[]} */
    const sentences = [["player.cell", { cell: place(cell, n) }]];
    const shark = scene.sharkAt(cell);
    if (shark) sentences.push(["player.own_cell_shark", { shark }]);
    const smell = { shark: state.owner[cell], left: timer(cell) };
    if (smell.shark) sentences.push(["player.own_cell_smell", smell]);
    else if (smells) sentences.push(["player.cell_clear"]);
    return sentences;
  };
  return scene;
}
