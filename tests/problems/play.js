/** Plays every frame of some runs at every level of detail, and prints all that is said. */
import { readFileSync } from "node:fs";
import { plain } from "sharklab/base/web/words.js";
import { kindOf } from "sharklab/player/web/kinds.js";

const { problem, runs, languages } = JSON.parse(readFileSync(0, "utf8"));
await import(`sharklab/problems/${problem}/web/index.js`);

function messagesOf({ position, sentence, stats, tables, strips = [], scene }) {
  const cells = tables.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  const chips = strips.flatMap((strip) => [strip.title, ...strip.chips.map((chip) => chip.under)]);
  return [
    position,
    ...sentence,
    ...stats.map(([name, , label = name]) => [`player.stat_${label}`]),
    ...tables.flatMap(({ title, foot, head }) => [
      title,
      foot,
      ...head.map((h) => [`player.head_${h}`]),
    ]),
    ...cells,
    ...chips,
    ...scene.heat.flatMap((_, cell) => scene.explain(cell)),
  ].filter(Array.isArray);
}

const said = new Set();
for (const run of runs) {
  for (const detail of kindOf(run).pairedDetails.concat(kindOf(run).details)) {
    const { length, frame, legend } = kindOf(run).timeline(run, detail);
    const messages = legend.map(([, key]) => [key]);
    if (kindOf(run).details.length > 1) messages.push([`player.detail_${detail}`]);
    for (let index = 0; index < length; index++) {
      if (index < 60 || index === length - 1) messages.push(...messagesOf(frame(index, 2)));
    }
    for (const words of languages) for (const each of messages) said.add(plain({ words }, each));
  }
}
console.log(JSON.stringify([...said]));
