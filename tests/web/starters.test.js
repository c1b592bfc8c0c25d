import assert from "node:assert/strict";
import { test } from "node:test";
import { startingCode } from "sharklab/course/web/progress.js";

const THIRD = {
  parts: [
    ["", "opening"],
    ["def f():\n", ""],
    ["    x = 'our f'\n", "first"],
    ["def g():\n", ""],
    ["    x = 'our g'\n", "second"],
    ["# TODO: h\n", "third"],
  ],
  earlier: [
    ["first", 2],
    ["second", 4],
  ],
};
const OURS = "def f():\n    x = 'our f'\ndef g():\n    x = 'our g'\n# TODO: h\n";
const passed = (code, suffix = "py") => ({
  suffix,
  code: `${code}# ==== Shark Lab: 줄 ==== mine\nprint(1)\n`,
});
const start = (solved) => startingCode(THIRD, "py", solved);

test("a stage that was skipped, or passed in another language, gets our lines", () => {
  assert.deepEqual(start({}), { code: OURS, origin: "" });
  assert.equal(start({ second: passed("f();\n", "cpp") }).code, OURS);
  const { code } = start({ first: passed("f = 1\n") });
  assert.equal(code, "f = 1\ndef g():\n    x = 'our g'\n# TODO: h\n");
});

test("all above the divider is carried, however it was changed, less its old TODO", () => {
  const { code } = start({ second: passed("def f():  # ========\n    # TODO: g\n\tpass\n") });
  assert.equal(code, "def f():  # ========\n\tpass\n# TODO: h\n");
});

test("the latest stage counts, even if an earlier one was checked again since", () => {
  const { code } = start({ second: passed("mended\n"), first: passed("old\n") });
  assert.equal(code, "mended\n# TODO: h\n");
});

test("a program with no divider is offered whole", () => {
  assert.equal(start({ second: { suffix: "py", code: "print(1)\n" } }).whole, "print(1)\n");
});

test("a program in a language with no starter is offered whole", () => {
  assert.equal(start({ second: { suffix: "js", code: "f();\n" } }).whole, "f();\n");
});

test("what follows Java's main is carried too", () => {
  const main = (body) => `    static void main(String[] a) {\n        ${body}\n    }\n`;
  const starter = { parts: [[`class Main {\n${main("// TODO")}}\n`, ""]], earlier: [["first", 1]] };
  const after = "    static void f() {\n    }\n}\nclass Cell {}\n";
  const code = `class Main {\n    // ==== Shark Lab:\n${main("old();")}${after}`;
  const carried = startingCode(starter, "java", { first: { suffix: "java", code } });
  assert.equal(carried.code, `class Main {\n${main("// TODO")}${after}`);
});

test("version 1's gaps open", () => {
  const gaps = { opening: "import sys\n", first: "    1\n", second: "    2\n", third: "3\n" };
  const solved = Object.entries(gaps).map(([name, gap]) => [name, { suffix: "py", gap }]);
  const { code } = start(Object.fromEntries(solved));
  assert.equal(code, "import sys\ndef f():\n    1\ndef g():\n    2\n# TODO: h\n");
});
