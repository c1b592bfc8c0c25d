/** Unfolds a recorded Baby Shark run into frames. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Frame, Table, Timeline} from "sharklab/player/web/types.js" */

import { heading, lastAtMost, place } from "sharklab/player/web/cells.js";
import { BABY_LEGEND, babyScene, distancesOf } from "sharklab/problems/baby/web/scene.js";
import { babyCode } from "sharklab/problems/baby/web/variables.js";

/**
 * @typedef {object} Turn The sea before one meal, or at the end.
 * @property {number} cell
 * @property {number} size
 * @property {number} eaten
 * @property {number} second
 * @property {string} distances
 * @property {number[]} food in the rule's order; may be cut short
 * @property {number} foodCount
 * @property {number[]} route
 * @property {Message} why
 *
 * @typedef {{kind: "baby", n: number, fish: number[], kinds: Record<number, string>, turns: Turn[], wrong?: boolean}} BabyRun
 * @typedef {{turn: number, phase: "wave" | "choice" | "swim" | "jump" | "eat", step: number}} Moment
 */

const RIGHT = 4;

/**
 * @param {BabyRun} run
 * @param {string} detail
 * @param {boolean} [withCode] the listed program makes a swim in one step, so the shark then does too
 * @returns {Timeline}
 */
export function babyTimeline(run, detail, withCode = false) {
  /** @type {Moment[]} */
  const moments = run.turns.flatMap((turn, index) =>
    detail === "steps"
      ? stepsOf(turn, index, withCode)
      : [{ turn: index, phase: "choice", step: 0 }],
  );
  /** @param {number} index */
  const turnAt = (index) => moments[index].turn;
  const events = moments.flatMap(({ turn, phase }, index) => {
    const isMeal = detail === "steps" ? phase === "eat" : turn > 0;
    if (!isMeal) return [];
    const after = detail === "steps" ? turn + 1 : turn;
    return [{ index, major: run.turns[after].size > run.turns[after - 1].size }];
  });
  return {
    length: moments.length,
    frame: (index) => frameOf(run, moments[index], detail),
    concealed: (index) => {
      const frame = frameOf(run, { ...moments[index], phase: "wave", step: -1 }, "steps");
      return { ...frame, tables: [] };
    },
    secondAt: (index) => secondOf(run, moments[index]),
    turnAt,
    indexOf: (turn) => (turn ? lastAtMost(moments.length - 1, turnAt, turn - 1) + 1 : 0),
    events,
    legend: BABY_LEGEND,
  };
}

/** @type {(turn: Turn, index: number, jumps: boolean) => Moment[]} */
function stepsOf(turn, index, jumps) {
  /** @type {(phase: Moment["phase"], from: number, to: number) => Moment[]} */
  const range = (phase, from, to) =>
    Array.from({ length: to - from + 1 }, (_, at) => ({ turn: index, phase, step: from + at }));
  const farthest = Math.max(...distancesOf(turn.distances).map(Number));
  const search = [...range("wave", 0, farthest), ...range("choice", 0, 0)];
  const strokes = turn.route.length;
  if (!strokes) return search;
  const swim = jumps ? range("jump", strokes, strokes) : range("swim", 1, strokes);
  return [...search, ...swim, ...range("eat", strokes, strokes)];
}

/** @type {(run: BabyRun, moment: Moment) => number} */
function secondOf(run, { turn, phase, step }) {
  return run.turns[turn].second + (phase === "wave" ? 0 : step);
}

/** @type {(run: BabyRun, meals: number) => number[]} */
function fishAfter(run, meals) {
  const fish = [...run.fish];
  for (const eater of run.turns.slice(1, meals + 1)) fish[eater.cell] = 0;
  return fish;
}

/**
 * Finds the direction that the shark last swam in, so that its pose gives nothing away.
 * @param {BabyRun} run
 * @param {number} turn
 * @param {number} strokes
 * @returns {number}
 */
function facingOf(run, turn, strokes) {
  if (!strokes) return turn ? facingOf(run, turn - 1, run.turns[turn - 1].route.length) : RIGHT;
  const path = [run.turns[turn].cell, ...run.turns[turn].route];
  return heading(path[strokes - 1], path[strokes], run.n);
}

/** @type {(run: BabyRun, moment: Moment, detail: string) => Frame} */
function frameOf(run, moment, detail) {
  const { n, turns } = run;
  const { phase, step } = moment;
  const turn = turns[moment.turn];
  const meals = moment.turn + (phase === "eat" ? 1 : 0);
  const { size, eaten } = turns[meals];
  const strokes = phase === "wave" ? 0 : step;
  const path = [turn.cell, ...turn.route];
  const distances = distancesOf(turn.distances);
  const reach = { wave: step, choice: Infinity, swim: Infinity, jump: Infinity, eat: -1 }[phase];
  const shark = { cell: path[strokes], size, facing: facingOf(run, moment.turn, strokes) };
  const fish = fishAfter(run, meals);
  const isShown = (/** @type {number} */ distance) => distance <= reach;
  const scene = babyScene({ n, fish, kinds: run.kinds[size], shark, distances, isShown });
  const chosen = turn.route.length > 0 && phase !== "wave" && phase !== "eat";
  if (chosen) {
    const tone = run.wrong ? "wrong" : "right";
    scene.routes = [{ cells: path, tone }];
    scene.rings = [{ cell: path[path.length - 1], tone }];
  }
  const total = turns.length - 1;
  const food = foodTable(turn, distances, n, reach, chosen);
  const sentence = sentenceOf(run, moment, distances);
  if (detail !== "steps" && moment.turn && size > turns[moment.turn - 1].size) {
    sentence.unshift(["player.has_grown", { size }]);
  }
  return {
    scene,
    position: turn.route.length
      ? ["player.at_meal", { meal: moment.turn + 1, total }]
      : ["player.at_end", { total }],
    sentence,
    stats: [
      ["second", String(secondOf(run, moment))],
      ["size", String(size)],
      ["eaten", `${eaten} / ${size}`],
      ["answer", String(turns[total].second), run.wrong ? "printed" : "answer"],
    ],
    tables: food.rows.length ? [food] : [],
    code: babyCode(run, moment, fish, distances),
  };
}

/** @type {(run: BabyRun, moment: Moment, distances: (number | null)[]) => Message[]} */
function sentenceOf({ n, turns }, { turn: index, phase, step }, distances) {
  const turn = turns[index];
  if (phase === "choice") return [turn.why];
  if (phase === "wave") {
    if (!step) return [["player.wave_start", { cell: place(turn.cell, n) }]];
    const count = distances.filter((distance) => distance === step).length;
    const first = turn.food.length > 0 && distances[turn.food[0]] === step;
    return [[first ? "player.wave_food" : "player.wave", { count, distance: step }]];
  }
  const next = turns[index + 1];
  const facts = { cell: place(next.cell, n), step, distance: turn.route.length };
  if (phase !== "eat") return [[phase === "swim" ? "player.swim" : "player.jump", facts]];
  const grew = next.size > turn.size;
  const counts = { size: next.size, eaten: next.eaten, before: turn.size };
  return [[grew ? "player.eat_grow" : "player.eat", { ...facts, ...counts }]];
}

/**
 * @param {Turn} turn
 * @param {(number | null)[]} distances
 * @param {number} n
 * @param {number} reach how far the search has spread
 * @param {boolean} chosen
 * @returns {Table}
 */
function foodTable(turn, distances, n, reach, chosen) {
  const found = turn.food.filter((cell) => Number(distances[cell]) <= reach);
  const unlisted = reach === Infinity ? turn.foodCount - found.length : 0;
  return {
    title: ["player.food_title"],
    head: ["rank", "distance", "row", "column"],
    rows: found.map((cell, rank) => ({
      cells: [rank + 1, distances[cell], ...place(cell, n)].map(String),
      lit: chosen && cell === turn.route.at(-1),
    })),
    foot: unlisted ? ["player.more", { count: unlisted }] : undefined,
  };
}
