/** Prints what the browser makes of each second of some runs: its state, and each shark's options. */
import { readFileSync } from "node:fs";
import { statesOf, timerOf } from "sharklab/problems/adult/web/states.js";
import { optionTable } from "sharklab/problems/adult/web/tables.js";

const { runs, mostSeconds } = JSON.parse(readFileSync(0, "utf8"));

function unfold(run) {
  const stateAt = statesOf(run);
  const last = Math.min(run.moves.length, mostSeconds);
  return Array.from({ length: last + 1 }, (_, second) => {
    const state = stateAt(second);
    const smelt = [...state.owner.keys()].filter((cell) => state.owner[cell]);
    const optionsOf = (shark) =>
      optionTable(run, state, stateAt(second + 1), shark, second + 1).rows;
    return {
      sharks: state.living.map((shark) => [shark, state.cell[shark], state.facing[shark]]),
      smells: smelt.map((cell) => [cell, state.owner[cell], timerOf(run, state, second, cell)]),
      verdicts:
        second < last ? state.living.map((s) => optionsOf(s).map((row) => row.cells[2][0])) : [],
    };
  });
}

console.log(JSON.stringify(runs.map(unfold)));
