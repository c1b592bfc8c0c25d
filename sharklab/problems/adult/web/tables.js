/** The tables beside an Adult Shark board. They describe recorded moves and decide nothing. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Table} from "sharklab/player/web/types.js" */
/** @import {AdultRun, State} from "sharklab/problems/adult/web/states.js" */
import { beside, cellName, coded } from "sharklab/player/web/cells.js";

const MOST_LISTED = 40;

/** @type {(run: AdultRun, state: State, shark: number) => number[]} */
function preferenceLine(run, state, shark) {
  return run.preferences[shark - 1][state.facing[shark] - 1];
}

/**
 * @param {AdultRun} run
 * @param {State} state
 * @param {number} follow
 * @returns {Table}
 */
export function sharkTable(run, state, follow) {
  const listed = state.living.filter((shark, index) => index < MOST_LISTED || shark === follow);
  const unlisted = state.living.length - listed.length;
  return {
    title: ["player.sharks_title"],
    head: ["shark", "cell", "facing", "line"],
    rows: listed.map((shark) => ({
      shark,
      colour: run.hues[(shark - 1) % run.hues.length],
      lit: shark === follow,
      cells: [
        `#${shark}`,
        cellName(state.cell[shark], run.n),
        coded(state.facing[shark]),
        preferenceLine(run, state, shark).map(coded).join(" "),
      ],
    })),
    foot: unlisted ? ["player.more_sharks", { count: unlisted }] : undefined,
  };
}

/**
 * Lists what lies in each direction of a shark's preference line, and which the run says it took.
 * @param {AdultRun} run
 * @param {State} before
 * @param {State} after
 * @param {number} shark
 * @param {number} second the second of `after`
 * @param {boolean} isPast whether the frame shows that second as over
 * @returns {Table}
 */
export function optionTable(run, before, after, shark, second, isPast) {
  const line = preferenceLine(run, before, shark);
  const taken = line.indexOf(after.facing[shark]);
  const retreats = before.owner[after.cell[shark]] === shark;
  /** @type {(index: number, there: string) => string} */
  const verdictOn = (index, there) => {
    if (index === taken) return retreats ? "retreat" : "taken";
    if (retreats) return there === "own" ? "later" : "refused";
    if (index > taken) return "unneeded";
    return there === "own" ? "last" : "refused";
  };
  const rows = line.map((direction, index) => {
    const cell = beside(before.cell[shark], direction, run.n);
    const owner = before.owner[cell];
    const there = whatIsThere(cell, owner, shark);
    /** @type {(string | Message)[]} */
    const cells = [
      coded(direction),
      [`player.there_${there}`, { shark: owner }],
      [`player.option_${verdictOn(index, there)}`],
    ];
    return { cells, lit: index === taken };
  });
  const facts = { shark, facing: coded(before.facing[shark]), second };
  const key = isPast ? "player.options_past" : "player.options_title";
  return { title: [key, facts], head: ["direction", "there", "verdict"], rows };
}

/** @type {(cell: number, owner: number, shark: number) => string} */
function whatIsThere(cell, owner, shark) {
  if (cell < 0) return "edge";
  if (!owner) return "free";
  return owner === shark ? "own" : "other";
}

/**
 * Says when a shark was driven out and by which, as a table with only a title.
 * @param {AdultRun} run
 * @param {number} shark
 * @returns {Table}
 */
export function goneTable(run, shark) {
  const losses = Object.entries(run.drivenOut).flatMap(([second, pairs]) =>
    pairs.map(([loser, by]) => ({ shark: loser, second, by })),
  );
  const loss = losses.find((each) => each.shark === shark);
  return { title: ["player.followed_out", loss], head: [], rows: [] };
}
