/** Unfolds one recorded search into frames: a frame for each pop and each neighbour tried. */
/** @import {Frame, Strip, Timeline} from "sharklab/player/web/types.js" */

import { arrow, beside, cellName, heading, place } from "sharklab/player/web/cells.js";
import { BABY_LEGEND, babyScene, distancesOf } from "sharklab/problems/baby/web/scene.js";
import { queueCode } from "sharklab/problems/baby/web/variables.js";

/**
 * @typedef {[event: string, cell: number, direction: number]} Step
 *
 * @typedef {object} QueueRun
 * @property {"queue"} kind
 * @property {string} search the name of its listing
 * @property {number} n
 * @property {number[]} fish
 * @property {string} kinds
 * @property {number} cell
 * @property {number} size
 * @property {number} eaten
 * @property {number} second
 * @property {string} distances
 * @property {number[]} food all that can be reached, in the rule's order
 * @property {Step[]} steps
 * @property {boolean} [wrong]
 */

const MOST_CHIPS = 9;
const MOST_ARROWS = 4;
const ENDINGS = ["take", "pick", "choose", "none"];
const SOLUTION = "solution"; // the Code view's search; a lesson's shows its own lines

/**
 * @param {QueueRun} run
 * @returns {Timeline}
 */
export function queueTimeline(run) {
  return {
    length: run.steps.length,
    frame: (index) => frameOf(run, index),
    secondAt: () => run.second,
    turnAt: (index) => index,
    indexOf: (turn) => turn,
    events: eventsOf(run),
    legend: BABY_LEGEND,
  };
}

/**
 * Marks the end, and on the way each fish that is noted. The solution notes none, so it has the
 * first pop of each distance marked.
 * @param {QueueRun} run
 * @returns {Timeline["events"]}
 */
function eventsOf({ search, steps, distances }) {
  return steps.flatMap(([event, cell], index) => {
    const opensWave =
      event === "pop" && index > 0 && distances[cell] !== distances[steps[index - 1][1]];
    const major = ENDINGS.includes(event);
    return major || (search === SOLUTION ? opensWave : event === "food") ? [{ index, major }] : [];
  });
}

/**
 * Replays the search up to and including a step, and returns its queue and all else that it knows.
 * @param {QueueRun} run
 * @param {number} index
 */
function replayed({ cell: start, n, steps, food }, index) {
  const routes = new Map([[start, [start]]]);
  /** @type {{queue: number[], food: number[], tried: Step[], pops: number}} */
  const state = { queue: [start], food: [], tried: [], pops: 0 };
  for (const step of steps.slice(0, index + 1)) {
    const [event, cell, direction] = step;
    if (event === "pop") {
      state.queue.shift();
      state.tried = [];
      state.pops++;
    }
    if (event === "done") state.tried = [];
    if (event === "food") state.food.push(cell);
    if (event === "choose") state.food = food;
    if (direction) state.tried.push(step);
    if (event === "push") {
      const near = beside(cell, direction, n);
      state.queue.push(near);
      routes.set(near, [...(routes.get(cell) ?? []), near]);
    }
  }
  return { ...state, routes };
}

/** @type {(route: number[], n: number) => string} */
function arrowsOf(route, n) {
  const arrows = route.slice(1).map((cell, at) => arrow(heading(route[at], cell, n)));
  return arrows.length > MOST_ARROWS
    ? `${arrows.slice(0, MOST_ARROWS - 1).join("")}…`
    : arrows.join("");
}

/** @type {(run: QueueRun, index: number) => Frame} */
function frameOf(run, index) {
  const { n, fish, kinds, size } = run;
  const [event, cell, direction] = run.steps[index];
  const { queue, food, tried, pops, routes } = replayed(run, index);
  const routeTo = (/** @type {number} */ end) => routes.get(end) ?? [];
  const distances = distancesOf(run.distances);
  const shark = { cell: run.cell, size, facing: 4 };
  const scene = babyScene({ n, fish, kinds, shark, distances, isShown: (_, at) => routes.has(at) });
  const near = direction ? beside(cell, direction, n) : -1;
  const endingTone = run.wrong ? "wrong" : "right";
  const tone = ENDINGS.includes(event) ? endingTone : "focus";
  scene.rings = event === "done" ? [] : [{ cell, tone }];
  scene.routes = queue.map((waiting) => ({ cells: routeTo(waiting), tone: "ink", thin: true }));
  scene.routes.push({ cells: routeTo(cell), tone });
  if (near >= 0) scene.routes.push({ cells: [cell, near], tone: "focus", arrow: true });

  /** @type {(cells: number[], lit: number) => Strip["chips"]} */
  const chips = (cells, lit) => {
    const shown = cells.map((at) => ({
      text: cellName(at, n),
      under: arrowsOf(routeTo(at), n),
      lit: at === lit,
    }));
    if (shown.length <= MOST_CHIPS) return shown;
    const first = shown.slice(0, MOST_CHIPS - 2); // leaves room for the gap and the last
    const gap = { text: "…", under: `+${shown.length - first.length - 1}`, lit: false };
    return [...first, gap, ...shown.slice(-1)];
  };
  /** @type {Strip["chips"]} */
  const tries = tried.map(([outcome, , triedDirection]) => ({
    text: arrow(triedDirection),
    under: [`player.try_${outcome}`],
    lit: triedDirection === direction,
  }));
  /** @type {Strip[]} */
  const strips = [
    { title: ["player.strip_tried"], chips: tries },
    { title: ["player.strip_queue"], chips: chips(queue, event === "push" ? near : -1) },
  ];
  if (run.search === SOLUTION ? event === "choose" : !run.wrong)
    strips.push({ title: ["player.strip_food"], chips: chips(food, direction ? -1 : cell) });
  const facts = {
    cell: place(cell, n),
    near: place(near, n),
    arrow: direction ? arrow(direction) : "",
    distance: distances[cell],
    route: arrowsOf(routeTo(cell), n),
    count: food.length,
  };
  const isFirstPop = event === "pop" && pops === 1;
  return {
    scene,
    position: pops ? ["player.at_pop", { pops, step: index + 1 }] : ["player.at_fresh"],
    sentence: [[isFirstPop ? "player.queue_start" : `player.queue_${event}`, facts]],
    stats: [],
    tables: [],
    strips,
    snippet: run.search === SOLUTION ? undefined : [`baby/${run.search}`, event],
    code:
      run.search === SOLUTION
        ? queueCode(run, run.steps[index], queue, scene.heat)
        : { parts: [], variables: () => [] },
  };
}
