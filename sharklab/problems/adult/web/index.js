/** Tells the player how to show this problem's runs, and how two of them differ. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Still, SlidesRun} from "sharklab/player/web/kinds.js" */
/** @import {Frame, Outline, Scene} from "sharklab/player/web/types.js" */
/** @import {Waters} from "sharklab/problems/adult/web/scene.js" */
/** @import {AdultRun} from "sharklab/problems/adult/web/states.js" */

import { place } from "sharklab/player/web/cells.js";
import { addKinds } from "sharklab/player/web/kinds.js";
import { ADULT_LEGEND, adultScene } from "sharklab/problems/adult/web/scene.js";
import { adultTimeline } from "sharklab/problems/adult/web/timeline.js";

/** @typedef {AdultRun | SlidesRun<Waters & Still>} Run */

const details = ["seconds", "phases"];

addKinds({
  adult: {
    details,
    pairedDetails: details,
    timeline: adultTimeline,
    markDifferences,
    partingFrame,
    outline,
    still: { draw: adultScene, legend: ADULT_LEGEND },
  },
});

/** @type {(run: AdultRun) => Outline} */
function outline({ n, answer, starts, moves }) {
  const turns = [starts.map((cell) => place(cell, n)), ...moves].map(String);
  return { answer, turns, nameOf: (second) => ["editing.second", { second }] };
}

/** @typedef {{cells: number[], sentence: Message}} Difference */

/**
 * Finds the frame that first shows a divergence.
 * @param {AdultRun[]} runs
 * @param {number} second the one in which they diverge
 * @param {string} detail
 */
export function partingFrame([wrong, right], second, detail) {
  if (detail !== "phases" || !second) return second;
  const [choose, move, mark] = [3 * second - 2, 3 * second - 1, 3 * second];
  if (wrong.moves[second - 1] !== right.moves[second - 1]) return choose;
  return String(wrong.drivenOut[second]) !== String(right.drivenOut[second]) ? move : mark;
}

/**
 * Names the plainest difference in the wrong run's sentence, and outlines its like on the board.
 * @param {Frame} wrong
 * @param {Frame} right
 */
export function markDifferences(wrong, right) {
  if (!wrong.sharkAt || !right.sharkAt) return;
  const found =
    inPlaces(wrong, right) ??
    inMoves(wrong, right) ??
    inSmells(wrong.scene, right.scene) ??
    inFacings(wrong.scene, right.scene);
  const cells = found?.cells ?? [];
  wrong.scene.rings = cells.map((cell) => ({ cell, tone: "wrong" }));
  wrong.sentence.unshift(found?.sentence ?? ["player.differs_not"]);
}

/** @type {(wrong: Frame, right: Frame) => Difference | undefined} */
function inPlaces(wrong, right) {
  const { n, heat } = wrong.scene;
  const cells = [...heat.keys()].filter((cell) => wrong.sharkAt?.(cell) !== right.sharkAt?.(cell));
  if (!cells.length) return;
  const involved = cells.flatMap((cell) => [wrong.sharkAt?.(cell), right.sharkAt?.(cell)]);
  const shark = Math.min(...involved.filter(Boolean).map(Number));
  const [here, there] = [wrong, right].map(({ scene }) =>
    sharksOf(scene).find(({ label }) => label === String(shark)),
  );
  if (!here || !there) {
    return { cells, sentence: [here ? "player.differs_stays" : "player.differs_gone", { shark }] };
  }
  const facts = { shark, here: place(here.cell, n), there: place(there.cell, n) };
  return { cells, sentence: ["player.differs_cell", facts] };
}

/**
 * Finds a wrong choice that the sharks' places do not show: they have yet to move, or the shark is
 * driven out in both runs.
 * @type {(wrong: Frame, right: Frame) => Difference | undefined}
 */
function inMoves(wrong, right) {
  const { n } = wrong.scene;
  const [chosen, ruled] = [wrong, right].map((frame) => frame.moves?.() ?? new Map());
  const astray = [...chosen].filter(([shark, cell]) => (ruled.get(shark) ?? cell) !== cell);
  if (!astray.length) return;
  const [[shark, cell]] = astray;
  const facts = { shark, here: place(cell, n), there: place(ruled.get(shark), n) };
  return { cells: astray.map(([, target]) => target), sentence: ["player.differs_move", facts] };
}

/** @type {(wrong: Scene, right: Scene) => Difference | undefined} */
function inSmells({ n, heat }, right) {
  const cells = [...heat.keys()].filter((cell) => heat[cell] !== right.heat[cell]);
  if (!cells.length) return;
  const key = heat[cells[0]] === null ? "clear" : "smell";
  return { cells, sentence: [`player.differs_${key}`, { cell: place(cells[0], n) }] };
}

/** @type {(wrong: Scene, right: Scene) => Difference | undefined} */
function inFacings(wrong, right) {
  const ruled = new Map(sharksOf(right).map(({ label, facing }) => [label, facing]));
  const turned = sharksOf(wrong).filter(({ label, facing }) => ruled.get(label) !== facing);
  if (!turned.length) return;
  const cells = turned.map(({ cell }) => cell);
  return { cells, sentence: ["player.differs_facing", { shark: turned[0].label }] };
}

/** @param {Scene} scene */
function sharksOf(scene) {
  return scene.pieces.filter(({ shape }) => shape === "shark");
}
