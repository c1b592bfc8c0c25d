/** Prints what the Code view and the picture beside it show at every frame of some runs. */
import { readFileSync } from "node:fs";
import { litLines } from "sharklab/player/web/code/code-view.js";
import { kindOf } from "sharklab/player/web/kinds.js";

const { problem, detail, runs, source } = JSON.parse(readFileSync(0, "utf8"));
await import(`sharklab/problems/${problem}/web/index.js`);

function framesOf(run) {
  const { length, frame, secondAt } = kindOf(run).timeline(run, detail, true);
  return Array.from({ length }, (_, index) => {
    const { code, scene } = frame(index, 0);
    return {
      lit: litLines(source, code),
      variables: Object.fromEntries(code.variables().flat()),
      second: secondAt(index),
      pieces: scene.pieces,
      heat: scene.heat,
    };
  });
}

console.log(JSON.stringify(runs.map(framesOf)));
