/** Prints, for each packed pair of runs at each level, its jumps and the wrong run's remarks. */
import { readFileSync } from "node:fs";
import { Playback } from "sharklab/player/web/playback.js";
import "sharklab/problems/adult/web/index.js";

function play(playback, detail) {
  playback.unfold({ detail, meal: 0 });
  const length = Math.min(...playback.timelines.map((timeline) => timeline.length));
  const remarks = Array.from({ length }, (_, index) => playback.frames(index, 0)[0].sentence[0]);
  return { jumps: playback.divergences, remarks };
}

const played = [];
for (const show of JSON.parse(readFileSync(0, "utf8"))) {
  const playback = await Playback.of({ show }, null);
  played.push({ seconds: play(playback, "seconds"), phases: play(playback, "phases") });
}
console.log(JSON.stringify(played));
