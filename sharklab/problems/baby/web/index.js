/** Tells the player how to show this problem's runs, and a learner's own. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Frame, Outline, Timeline} from "sharklab/player/web/types.js" */
/** @import {QueueRun} from "sharklab/problems/baby/web/queue.js" */
/** @import {BabyRun} from "sharklab/problems/baby/web/timeline.js" */

import { place } from "sharklab/player/web/cells.js";
import { addKinds } from "sharklab/player/web/kinds.js";
import { queueTimeline } from "sharklab/problems/baby/web/queue.js";
import { BABY_LEGEND, babyScene } from "sharklab/problems/baby/web/scene.js";
import { babyTimeline } from "sharklab/problems/baby/web/timeline.js";

/** @typedef {BabyRun | QueueRun | OwnRun} Run */

addKinds({
  baby: {
    details: ["meals", "steps", "queue"],
    pairedDetails: ["meals"],
    timeline: babyTimeline,
    outline,
  },
  "own-baby": { details: ["meals"], pairedDetails: ["meals"], timeline: ownTimeline },
  queue: { details: ["pops"], pairedDetails: ["pops"], timeline: queueTimeline },
});

/**
 * @typedef {object} OwnTurn The shark after one meal. A number that was not read is null.
 * @property {number} cell of the meal
 * @property {number} shark where the program has its shark after it
 * @property {number | null} size
 * @property {number | null} eaten
 * @property {number | null} second
 * @property {string} kinds
 *
 * @typedef {object} OwnRun
 * @property {"own-baby"} kind
 * @property {number} n
 * @property {number[]} fish
 * @property {OwnTurn[]} turns
 * @property {number | null} marked the turn whose numbers are the first wrong ones
 * @property {string} ending
 * @property {number | null} printed
 * @property {boolean} [wrong]
 */

const RIGHT = 4;

/** @type {(run: BabyRun) => Outline} */
function outline({ n, turns }) {
  return {
    answer: turns[turns.length - 1].second,
    turns: turns.map(({ cell, route }) => String([cell, ...route].map((at) => place(at, n)))),
    nameOf: (turn) => ["editing.meal", { meal: turn + 1 }],
  };
}

/**
 * @param {OwnRun} run
 * @returns {Timeline}
 */
export function ownTimeline(run) {
  /** @type {number[]} */
  const seconds = [];
  for (const { second } of run.turns) seconds.push(Math.max(second ?? 0, seconds.at(-1) ?? 0));
  return {
    length: run.turns.length,
    frame: (index) => frameOf(run, index),
    secondAt: (index) => seconds[index],
    turnAt: (index) => index,
    indexOf: (turn) => Math.min(turn, run.turns.length - 1),
    events: run.turns.map((_, index) => ({ index, major: false })).slice(1),
    legend: BABY_LEGEND,
  };
}

/** @type {(run: OwnRun, meals: number) => Frame} */
function frameOf({ n, fish, turns, marked, ending, printed }, meals) {
  const [turn, next] = [turns[meals], turns[meals + 1]];
  const eaten = new Set(turns.slice(1, meals + 1).map(({ cell }) => cell));
  const scene = babyScene({
    n,
    fish: fish.map((size, cell) => (eaten.has(cell) ? 0 : size)),
    kinds: turn.kinds,
    shark: { cell: turn.shark, size: turn.size ?? "?", facing: RIGHT },
    distances: fish.map(() => null),
  });
  // The route that the program had in mind is not known, so only the fish is marked.
  const ringed = meals === marked ? turn.shark : next?.cell;
  if (ringed !== undefined) scene.rings = [{ cell: ringed, tone: "wrong" }];
  const total = turns.length - 1;
  /** @type {Message} */
  const sentence = next
    ? ["player.own_eats", { cell: place(next.cell, n), meal: meals + 1 }]
    : [`player.own_${ending}`];
  return {
    scene,
    position: next ? ["player.at_meal", { meal: meals + 1, total }] : ["player.at_end", { total }],
    sentence: [meals === marked ? ["player.own_numbers", { meals }] : sentence],
    stats: [
      ["second", String(turn.second ?? "?")],
      ["size", String(turn.size ?? "?")],
      ["eaten", String(turn.eaten ?? "?")],
      ["answer", String(printed ?? "–"), "printed"],
    ],
    tables: [],
    code: { parts: [], variables: () => [] },
  };
}
