import assert from "node:assert/strict";
import { test } from "node:test";
import { closestParts, litLines, mentions } from "sharklab/player/web/code/code-view.js";

const source = {
  lines: ["void eat() {", "  eaten++;", "  if (full) {", "    size++;", "  }", "}"],
  parts: { whole: [0, 1, 2, 3, 4, 5], eat: [1, 2, 3, 4], grow: [3] },
};

test("a branch that was not taken is not lit, nor are the braces that close it", () => {
  assert.deepEqual(litLines(source, { parts: ["eat"] }), [1, 2, 3, 4]);
  assert.deepEqual(litLines(source, { parts: ["whole"], skipped: ["grow"] }), [0, 1, 2]);
});

test("a line goes with the note on the shortest part around it", () => {
  assert.deepEqual(closestParts(source, [0, 3], ["whole", "eat"]), ["whole", "eat"]);
  assert.deepEqual(closestParts(source, [0], ["eat"]), []);
});

test("a variable is mentioned only as a whole word", () => {
  const names = ["r", "n", "nr", "board", "board[nr][nc]", "board[r][c]", "shark.size"];
  assert.deepEqual(
    names.filter((name) => mentions("if board[nr][nc] > shark.size:", name)),
    ["nr", "board", "board[nr][nc]", "shark.size"],
  );
});
