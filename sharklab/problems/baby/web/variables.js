/** The lines and variables of `../programs/solution.py` at a frame, read off the recorded run. */
/** @import {CodeState, Variable} from "sharklab/player/web/types.js" */
/** @import {QueueRun, Step} from "sharklab/problems/baby/web/queue.js" */
/** @import {BabyRun, Moment} from "sharklab/problems/baby/web/timeline.js" */

import { beside, offset, place } from "sharklab/player/web/cells.js";
import { column, list, matrix, tuple } from "sharklab/player/web/code/python-text.js";

/** @typedef {(number | null)[]} Distances by cell; null where the search has not been */

/**
 * Describes a frame of the Meals or the Steps level.
 * @param {BabyRun} run
 * @param {Moment} moment
 * @param {number[]} fish
 * @param {Distances} distances
 * @returns {CodeState}
 */
export function babyCode({ n, turns }, { turn: index, phase, step }, fish, distances) {
  const [turn, next] = [turns[index], turns[index + 1]];
  if (phase === "choice") return choiceCode({ ...turn, n, fish }, distances);
  if (phase === "wave") {
    const reached = () => distances.map((distance) => (Number(distance) <= step ? distance : null));
    return {
      parts: step ? ["pop", "push"] : ["fresh"],
      variables: () => [sharkRow(n, turn), [], grids(n, fish, reached())],
    };
  }
  const [r, c] = place(next.cell, n);
  const meal = numbers({ r, c, distance: distances[next.cell] });
  const shark = phase === "eat" ? next : { ...turn, cell: next.cell, second: next.second };
  return {
    parts: [phase === "eat" ? "eat" : "swim"],
    skipped: next.size > turn.size ? [] : ["grow"],
    variables: () => [sharkRow(n, shark), meal, [["board", matrix(fish, n)]]],
  };
}

/**
 * Describes a frame of the Queue level. Its event names the lines that have just run.
 * @param {QueueRun} run
 * @param {Step} step
 * @param {number[]} queue
 * @param {Distances} visited
 * @returns {CodeState}
 */
export function queueCode(run, step, queue, visited) {
  const { n, fish } = run;
  const [event] = step;
  if (event === "choose" || event === "none") {
    return choiceCode({ ...run, foodCount: run.food.length }, visited);
  }
  return {
    parts: [event],
    variables: () => [
      sharkRow(n, run),
      loopRow(n, step),
      lookedUp(run, step, visited),
      [["queue", `deque(${list(queue.map((cell) => tuple(place(cell, n))))})`]],
      grids(n, fish, visited),
    ],
  };
}

/**
 * @param {Omit<QueueRun, "kind" | "search" | "kinds" | "steps"> & {foodCount: number}} sea
 * @param {Distances} distances
 * @returns {CodeState}
 */
function choiceCode(sea, distances) {
  const { n, fish, food, foodCount } = sea;
  const variables = () => {
    const listed = food.map((cell) => tuple([distances[cell], ...place(cell, n)]));
    if (foodCount > listed.length) listed.push("...");
    /** @type {Variable} */
    const candidates = ["candidates", column(listed)];
    return [sharkRow(n, sea), [], [candidates, ...grids(n, fish, distances)]];
  };
  return { parts: ["choose"], skipped: foodCount ? [] : ["candidate"], variables };
}

/** @type {(n: number, step: Step) => Variable[]} */
function loopRow(n, [event, cell, direction]) {
  const [r, c] = place(cell, n);
  if (!direction) return event === "pop" ? numbers({ r, c }) : [];
  const [dr, dc] = offset(direction);
  return numbers({ r, c, dr, dc, nr: r + dr, nc: c + dc });
}

/**
 * Gives the single values that a step's lines read or write, which are hard to find in a big grid.
 * @type {(run: QueueRun, step: Step, visited: Distances) => Variable[]}
 */
function lookedUp({ n, fish }, [event, cell, direction], visited) {
  const near = direction ? beside(cell, direction, n) : -1;
  /** @type {Record<string, Record<string, number | null>>} */
  const byEvent = {
    fresh: { n },
    edge: { n },
    seen: { "dist[nr][nc]": visited[near] },
    wall: { "board[nr][nc]": fish[near] },
    push: { "dist[nr][nc]": visited[near], "dist[r][c]": visited[cell] },
  };
  return numbers(byEvent[event] ?? {});
}

/** @type {(values: Record<string, number | null>) => Variable[]} */
function numbers(values) {
  return Object.entries(values).map(([name, value]) => [name, String(value)]);
}

/** @type {(n: number, shark: {cell: number, size: number, eaten: number, second: number}) => Variable[]} */
function sharkRow(n, { cell, size, eaten, second }) {
  const [row, col] = place(cell, n);
  return numbers({ row, col, size, eaten, seconds: second });
}

/** @type {(n: number, fish: number[], distances: Distances) => Variable[]} */
function grids(n, fish, distances) {
  const visited = distances.map((distance) => distance ?? -1);
  return [
    ["board", matrix(fish, n)],
    ["dist", matrix(visited, n)],
  ];
}
