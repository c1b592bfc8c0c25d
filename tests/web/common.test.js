import assert from "node:assert/strict";
import { test } from "node:test";
import { plain } from "sharklab/base/web/words.js";
import { historyKey, keyOf } from "sharklab/editor/web/table-keys.js";
import { beside, heading, lastAtMost } from "sharklab/player/web/cells.js";

test("a step off the board is -1, and never the next row", () => {
  const around = (cell) => [1, 2, 3, 4].map((direction) => beside(cell, direction, 3));
  assert.deepEqual(around(2), [-1, 5, 1, -1]);
  assert.deepEqual(
    around(4).map((near) => heading(4, near, 3)),
    [1, 2, 3, 4],
  );
});

test("the last frame of a second is found", () => {
  const seconds = [0, 0, 3, 3, 7];
  const found = [-1, 0, 2, 3, 9].map((wanted) => lastAtMost(5, (at) => seconds[at], wanted));
  assert.deepEqual(found, [0, 1, 1, 3, 4]);
});

test("a sentence takes counts, cells and other sentences", () => {
  const words = { a: "**{count}** {count:shark|sharks} at {cell}: {cause}", b: "gone" };
  const say = (count) => plain({ words }, ["a", { count, cell: [1, 2], cause: ["b"] }]);
  assert.deepEqual([say(1), say(2)], ["1 shark at (1, 2): gone", "2 sharks at (1, 2): gone"]);
});

test("a key is known through a Korean input method", () => {
  assert.equal(keyOf({ key: "Process", code: "Numpad7" }), "7");
  assert.equal(historyKey({ key: "ㅋ", code: "KeyZ", metaKey: true, shiftKey: true }), "redo");
  assert.equal(historyKey({ key: "z", code: "KeyZ" }), null);
});
