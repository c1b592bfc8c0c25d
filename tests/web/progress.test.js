import assert from "node:assert/strict";
import { test } from "node:test";
import { changeProgress, progressOf } from "sharklab/course/web/progress.js";

const EMPTY = { done: [], at: "", suffix: "py", hints: {}, solved: {} };

function store(text) {
  const value = { getItem: () => text, setItem: (_, changed) => store(changed) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
}

test("stored progress is read whole, and added to", () => {
  const solved = { distances: { suffix: "cpp", gap: "bfs();\n" } };
  const stored = { done: ["distances"], at: "waves", suffix: "cpp", hints: { a: 2 }, solved };
  store(JSON.stringify(stored));
  changeProgress("any", ({ done }) => done.push("waves", "distances"));
  assert.deepEqual(progressOf("any"), { ...stored, done: ["distances", "waves"] });
});

test("damaged progress counts as none", () => {
  for (const text of ["{", "7", '{"suffix":"js"}', '{"solved":null,"hints":3,"done":3,"at":[]}']) {
    store(text);
    assert.deepEqual(progressOf("any"), EMPTY);
  }
});
