/** Unfolds a recorded Adult Shark run into frames. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Frame, Scene, Timeline} from "sharklab/player/web/types.js" */
/** @import {AdultRun, State} from "sharklab/problems/adult/web/states.js" */

import { place } from "sharklab/player/web/cells.js";
import { ADULT_LEGEND, adultScene, ROOMY_SIDE } from "sharklab/problems/adult/web/scene.js";
import { statesOf, watersOf } from "sharklab/problems/adult/web/states.js";
import { goneTable, optionTable, sharkTable } from "sharklab/problems/adult/web/tables.js";
import { adultCode } from "sharklab/problems/adult/web/variables.js";

const PHASES = ["mark", "choose", "move"]; // by index % 3: frame 0 is the first marking
const MOST_NAMED = 2;

/**
 * @param {AdultRun} run
 * @param {string} detail
 * @returns {Timeline}
 */
export function adultTimeline(run, detail) {
  const stateAt = statesOf(run);
  const framesPerSecond = detail === "phases" ? PHASES.length : 1;
  /** @param {number} index */
  const secondAt = (index) => Math.ceil(index / framesPerSecond);
  return {
    length: run.moves.length * framesPerSecond + 1,
    frame: (index, follow) => {
      const phase = detail === "phases" ? PHASES[index % PHASES.length] : "whole";
      return frameOf(run, stateAt, secondAt(index), phase, follow);
    },
    concealed: (index, follow) => {
      const now = stateAt(secondAt(index));
      const frame = frameOf(run, stateAt, secondAt(index), "whole", 0);
      frame.scene.rings = follow ? [{ cell: now.cell[follow], tone: "focus" }] : [];
      const table = sharkTable(run, now, follow);
      const rows = table.rows.toSorted((a, b) => Number(b.lit) - Number(a.lit));
      return {
        ...frame,
        tables: [{ ...table, title: ["player.sharks_plain"], rows, locked: true }],
      };
    },
    secondAt,
    turnAt: secondAt,
    indexOf: (second) => second * framesPerSecond,
    events: Object.keys(run.drivenOut).map((second) => ({
      // Sharks are driven out in the "move" phase, the last but one of its second.
      index: Number(second) * framesPerSecond - (detail === "phases" ? 1 : 0),
      major: true,
    })),
    legend: ADULT_LEGEND,
  };
}

/**
 * @param {AdultRun} run
 * @param {(second: number) => State} stateAt
 * @param {number} second
 * @param {string} phase
 * @param {number} follow
 * @returns {Frame}
 */
function frameOf(run, stateAt, second, phase, follow) {
  const total = run.moves.length;
  const settled = phase === "whole" || phase === "mark";
  const smellSecond = settled ? second : second - 1;
  const [smells, now] = [stateAt(smellSecond), stateAt(second)];
  const sharks = phase === "choose" ? smells : now;
  const scene = adultScene(watersOf(run, sharks, smells, smellSecond));
  const tables = [sharkTable(run, sharks, follow)];
  /** @type {(shark: number, during: number) => NonNullable<Scene["routes"]>[0]} */
  const moveArrow = (shark, during) => ({
    cells: [stateAt(during - 1).cell[shark], stateAt(during).cell[shark]],
    tone: shark === follow ? "focus" : "ink",
    arrow: true,
  });
  if (phase === "choose") scene.routes = smells.living.map((shark) => moveArrow(shark, second));
  if (phase === "move" || phase === "whole") markDrivenOut(scene, run, now, second);
  if (sharks.living.includes(follow)) {
    scene.rings = [...(scene.rings ?? []), { cell: sharks.cell[follow], tone: "focus" }];
  }
  const explained = explainedSecond(run, stateAt, follow, second, settled);
  if (explained) {
    const [before, after] = [stateAt(explained - 1), stateAt(explained)];
    const isPast = settled && explained === second;
    tables.unshift(optionTable(run, before, after, follow, explained, isPast));
    if (settled) scene.routes = [moveArrow(follow, explained)];
  }
  if (follow && follow <= run.starts.length && !sharks.living.includes(follow)) {
    tables.unshift(goneTable(run, follow));
  }
  const sentence = sentenceOf(run, stateAt, second, phase);
  if (settled && second === total) sentence.push(run.ending);
  const at = phase === "whole" || !second ? "at_second" : `at_${phase}`;
  return {
    scene,
    position: [`player.${at}`, { second, total }],
    sentence,
    stats: [
      ["second", String(second)],
      ["left", `${sharks.living.length} / ${run.starts.length}`],
      ["answer", String(run.answer ?? "–"), run.wrong ? "printed" : "answer"],
    ],
    // The tables explain moves by the right rules, which a wrong run does not keep.
    tables: run.wrong ? [] : tables,
    code: adultCode(run, stateAt, second, phase),
    sharkAt: scene.sharkAt,
    moves: () => {
      const movers = second && phase !== "mark" ? stateAt(second - 1).living : [];
      return new Map(movers.map((shark) => [shark, now.cell[shark]]));
    },
  };
}

/**
 * Picks the second whose move a frame explains for the followed shark, or 0 for none. Between two
 * seconds that is its next move, or the one just made if it has no next.
 * @param {AdultRun} run
 * @param {(second: number) => State} stateAt
 * @param {number} shark
 * @param {number} second
 * @param {boolean} settled whether that second is over
 */
function explainedSecond(run, stateAt, shark, second, settled) {
  const movesIn = (/** @type {number} */ during) =>
    during >= 1 && during <= run.moves.length && stateAt(during - 1).living.includes(shark);
  if (settled && movesIn(second + 1)) return second + 1;
  return movesIn(second) ? second : 0;
}

/** @type {(scene: Scene, run: AdultRun, now: State, second: number) => void} */
function markDrivenOut(scene, run, now, second) {
  /** @type {Map<number, number[]>} */
  const losers = new Map();
  for (const [shark] of run.drivenOut[second] ?? []) {
    losers.set(now.cell[shark], [...(losers.get(now.cell[shark]) ?? []), shark]);
  }
  scene.rings = [...losers.keys()].map((cell) => ({ cell, tone: "wrong" }));
  if (run.n > ROOMY_SIDE) return;
  for (const [cell, sharks] of losers) {
    scene.pieces.push({ cell, shape: "out", label: `✕ #${sharks.join(" #")}` });
  }
}

/**
 * @param {AdultRun} run
 * @param {(second: number) => State} stateAt
 * @param {number} second
 * @param {string} phase
 * @returns {Message[]}
 */
function sentenceOf(run, stateAt, second, phase) {
  if (run.wrong && (!run.drivenOut[second] || phase === "choose" || phase === "mark")) return [];
  if (!second) return [["player.start_smell", { k: run.k }]];
  const [before, now] = [stateAt(second - 1), stateAt(second)];
  const faded = { count: run.cleared[second].length, k: run.k };
  if (phase === "mark") return [[faded.count ? "player.fade" : "player.fade_none", faded]];
  const retreating = before.living.filter((shark) => before.owner[now.cell[shark]] === shark);
  const count = retreating.length;
  const key = count === 1 ? "player.retreat" : "player.retreats";
  /** @type {Message} */
  const retreats = count ? [key, { count, shark: retreating[0] }] : ["player.all_free"];
  if (phase === "choose") return [["player.choose"], retreats];
  const out = run.drivenOut[second] ?? [];
  if (!out.length) {
    if (phase === "move") return [["player.no_collision"]];
    return second === run.moves.length ? [] : [retreats];
  }
  if (out.length > MOST_NAMED) return [["player.many_out", { count: out.length }]];
  return out.map(([shark, by]) => ["player.out", { shark, by, cell: place(now.cell[by], run.n) }]);
}
