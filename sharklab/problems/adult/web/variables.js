/** The lines and variables of `../programs/solution.py` at a frame, read off the recorded run. */
/** @import {CodeState, Variable} from "sharklab/player/web/types.js" */
/** @import {AdultRun, State} from "sharklab/problems/adult/web/states.js" */

import { place } from "sharklab/player/web/cells.js";
import { column, list, matrix, tuple } from "sharklab/player/web/code/python-text.js";
import { timerOf } from "sharklab/problems/adult/web/states.js";

/** @type {Record<string, string[]>} */
const PARTS = {
  whole: ["tick"],
  choose: ["plan"],
  move: ["land"],
  mark: ["decrease_smell", "leave_smell"],
};

/**
 * @param {AdultRun} run
 * @param {(second: number) => State} stateAt
 * @param {number} second
 * @param {string} phase
 * @returns {CodeState}
 */
export function adultCode(run, stateAt, second, phase) {
  const settled = phase === "whole" || phase === "mark";
  const ending = run.answer === second ? "stop" : "give_up";
  const lastParts = phase === "whole" ? ["tick", ending] : [ending];
  const parts = settled && second === run.moves.length ? lastParts : PARTS[phase];
  const variables = () => {
    const smellSecond = settled ? second : second - 1;
    const [smells, now] = [stateAt(smellSecond), stateAt(second)];
    const sharks = phase === "choose" ? smells : now;
    const directions = run.starts.map((_, at) => `${at + 1}: ${sharks.facing[at + 1]}`);
    const smell = Array.from(smells.owner, (owner, cell) =>
      tuple([owner, owner ? timerOf(run, smells, smellSecond, cell) : 0]),
    );
    const tables = run.preferences.map(
      (lines, at) =>
        `${at + 1}: {${lines.map((line, facing) => `${facing + 1}: ${list(line)}`).join(", ")}}`,
    );
    /** @type {Variable[]} */
    const few = [
      ["alive", `{${sharks.living.join(", ")}}`],
      ["direction", `{${directions.join(", ")}}`],
    ];
    if (second) few.unshift(["second", String(second)]);
    /** @type {Variable[]} */
    const shown = [];
    if (phase === "move") shown.push(["new_grid", gridOf(run, now)]);
    if (phase === "choose") shown.push(["moves", movesOf(run, smells, now)]);
    shown.push(["grid", gridOf(run, smells)]);
    shown.push(["smell", matrix(smell, run.n)]);
    shown.push(["priority", column(tables, "{}")]);
    return [few, shown];
  };
  if (!second) return { parts: ["store"], variables };
  return { parts, skipped: skippedIn(run, stateAt(second - 1), second, phase), variables };
}

/**
 * Names the branches that no shark or cell takes in a phase.
 * @type {(run: AdultRun, before: State, second: number, phase: string) => string[]}
 */
function skippedIn(run, before, second, phase) {
  if (phase === "move") return run.drivenOut[second] ? [] : ["drive_out"];
  if (phase !== "mark") return [];
  const lasts = Array.from(
    before.owner,
    (owner, cell) => owner > 0 && timerOf(run, before, second - 1, cell) > 1,
  );
  if (!lasts.includes(true)) return ["fade"];
  return lasts.includes(false) ? [] : ["clear"];
}

/** @type {(run: AdultRun, state: State) => string} */
function gridOf({ n }, state) {
  const grid = Array(n * n).fill(0);
  for (const shark of state.living) grid[state.cell[shark]] = shark;
  return matrix(grid, n);
}

/** @type {(run: AdultRun, before: State, after: State) => string} */
function movesOf({ n }, before, after) {
  const inReadingOrder = before.living.toSorted(
    (one, other) => before.cell[one] - before.cell[other],
  );
  return column(
    inReadingOrder.map((shark) =>
      tuple([shark, after.facing[shark], ...place(after.cell[shark], n)]),
    ),
  );
}
