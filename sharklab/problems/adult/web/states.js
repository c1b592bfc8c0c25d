/** Adds up a recorded Adult Shark run's changes into the state after each second. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Waters} from "sharklab/problems/adult/web/scene.js" */
import { beside } from "sharklab/player/web/cells.js";

/**
 * @typedef {object} AdultRun
 * @property {string} kind
 * @property {number} n
 * @property {number} k
 * @property {string[]} hues the sharks' colours, used in turn
 * @property {number[]} starts
 * @property {number[]} facings
 * @property {number[][][]} preferences
 * @property {string[]} moves a digit for each living shark
 * @property {Record<number, [shark: number, by: number][]>} drivenOut
 * @property {number[][]} cleared
 * @property {number | null} answer
 * @property {Message} ending
 * @property {boolean} [wrong]
 *
 * @typedef {object} State Arrays by shark are indexed by its number.
 * @property {number[]} living
 * @property {Int16Array} cell a driven-out shark keeps the cell where it lost
 * @property {Uint8Array} facing
 * @property {Uint16Array} owner by cell; 0 for no smell
 * @property {Uint16Array} markedAt by cell
 */

/**
 * Gives a look-up of the state after any second. Each state is made when first asked for, so a new
 * run shows its first frame at once.
 * @param {AdultRun} run
 * @returns {(second: number) => State}
 */
export function statesOf(run) {
  const states = [
    updateSmells(run, 0, {
      living: run.starts.map((_, index) => index + 1),
      cell: Int16Array.from([-1, ...run.starts]),
      facing: Uint8Array.from([0, ...run.facings]),
      owner: new Uint16Array(run.n ** 2),
      markedAt: new Uint16Array(run.n ** 2),
    }),
  ];
  return (second) => {
    while (states.length <= second)
      states.push(nextState(run, states[states.length - 1], states.length));
    return states[second];
  };
}

/** @type {(run: AdultRun, before: State, second: number) => State} */
function nextState(run, before, second) {
  const [cell, facing] = [before.cell.slice(), before.facing.slice()];
  before.living.forEach((shark, index) => {
    facing[shark] = Number(run.moves[second - 1][index]);
    cell[shark] = beside(cell[shark], facing[shark], run.n);
  });
  const out = run.drivenOut[second]?.map(([shark]) => shark);
  const living = out ? before.living.filter((shark) => !out.includes(shark)) : before.living;
  const [owner, markedAt] = [before.owner.slice(), before.markedAt.slice()];
  return updateSmells(run, second, { living, cell, facing, owner, markedAt });
}

/** @type {(run: AdultRun, second: number, state: State) => State} */
function updateSmells(run, second, state) {
  for (const shark of state.living) {
    state.owner[state.cell[shark]] = shark;
    state.markedAt[state.cell[shark]] = second;
  }
  for (const cell of run.cleared[second]) state.owner[cell] = 0;
  return state;
}

/**
 * @param {{k: number}} run
 * @param {State} state
 * @param {number} second
 * @param {number} cell
 */
export function timerOf(run, state, second, cell) {
  return run.k - (second - state.markedAt[cell]);
}

/**
 * Lists what is on the board. Between phases, the sharks and the smells are of different seconds.
 * @param {AdultRun} run
 * @param {State} sharks
 * @param {State} smells
 * @param {number} second that of `smells`
 * @returns {Waters}
 */
export function watersOf(run, { living, cell, facing }, smells, second) {
  const smelly = [...smells.owner.keys()].filter((at) => smells.owner[at]);
  return {
    ...run,
    bands: run.hues.length,
    sharks: living.map((shark) => [shark, cell[shark], facing[shark]]),
    smells: smelly.map((at) => [at, smells.owner[at], timerOf(run, smells, second, at)]),
    second,
  };
}
