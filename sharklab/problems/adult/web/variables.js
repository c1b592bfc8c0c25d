/** The lines and variables of `../programs/solution.py` at a frame, read off the recorded run. */
/** @import {CodeState, Variable} from "sharklab/player/web/types.js" */
/** @import {AdultRun, State} from "sharklab/problems/adult/web/states.js" */

import { place } from "sharklab/player/web/cells.js";
import { column, list, matrix } from "sharklab/player/web/code/python-text.js";
import { timerOf } from "sharklab/problems/adult/web/states.js";

/** @type {Record<string, string[]>} */
const PARTS = {
  whole: ["tick"],
  choose: ["plan"],
  move: ["land"],
  mark: ["decrease_smell", "mark"],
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
  const ending = run.answer === second ? ["stop", "finish"] : ["finish"];
  const lastParts = phase === "whole" ? ["tick", ...ending] : ending;
  const parts = settled && second === run.moves.length ? lastParts : PARTS[phase];
  const variables = () => {
    const smellSecond = settled ? second : second - 1;
    const [smells, now] = [stateAt(smellSecond), stateAt(second)];
    const sharks = phase === "choose" ? smells : now;
    const numbers = run.starts.map((_, at) => at + 1);
    /** @type {(of: (shark: number) => unknown, unused?: unknown) => string} */
    const byShark = (of, unused = 0) => list([unused, ...numbers.map(of)]);
    const timers = Array.from(smells.owner, (owner, cell) =>
      owner ? timerOf(run, smells, smellSecond, cell) : 0,
    );
    const tables = run.preferences.map(
      (lines, at) =>
        `${at + 1}: {${lines.map((line, facing) => `${facing + 1}: ${list(line)}`).join(", ")}}`,
    );
    /** @type {Variable[]} */
    const few = second ? [["second", String(second)]] : [];
    const moves = smells.living.map((shark) => `${shark}: ${now.facing[shark]}`);
    if (!settled) few.push(["moves", `{${moves.join(", ")}}`]);
    /** @type {Variable[]} */
    const stored = [
      ["row", byShark((shark) => place(sharks.cell[shark], run.n)[0])],
      ["col", byShark((shark) => place(sharks.cell[shark], run.n)[1])],
      ["facing", byShark((shark) => sharks.facing[shark])],
      ["alive", byShark((shark) => (sharks.living.includes(shark) ? "True" : "False"), "False")],
      ["owner", matrix([...smells.owner], run.n)],
      ["timer", matrix(timers, run.n)],
      ["priority", column(tables, "{}")],
    ];
    return [few, stored.slice(0, 4), stored.slice(4)];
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
