import assert from "node:assert/strict";
import { test } from "node:test";
import { TableCursor } from "sharklab/editor/web/typed-table.js";

/** Types into an empty 3×3 table, and gives its rows. A dot is a cell that was not written. */
function typed(keys, { isOneDigit = true, start = [0, 0] } = {}) {
  const cursor = new TableCursor({ rows: 3, columns: 3, isOneDigit });
  const rows = [0, 1, 2].map(() => [".", ".", "."]);
  const moves = {
    " ": () => cursor.step(1),
    ">": () => cursor.sidestep(1),
    "<": () => cursor.sidestep(-1),
    "/": () => cursor.nextLine(),
    "~": () => cursor.shorten(),
  };
  cursor.jump(...start);
  for (const key of keys) {
    const write = key in moves ? moves[key]() : cursor.type(key);
    if (write?.cell) rows[write.cell[0]][write.cell[1]] = write.value;
  }
  return rows.map((row) => row.join(" ")).join(" / ");
}

for (const keys of ["123456", "1 2 3 4 5 6", "1>2>3>4>5>6", "123/456/", "1 2 3 /4 5 6 /"]) {
  test(`${keys} fills two rows`, () => assert.equal(typed(keys), "1 2 3 / 4 5 6 / . . ."));
}

test("Enter returns to where the typing began", () => {
  assert.equal(typed("12/34/5", { start: [0, 1] }), ". 1 2 / . 3 4 / . 5 .");
  assert.equal(typed("1/  2/3"), "1 . . / . . 2 / 3 . .");
});

test("an arrow before a line is typed picks where it begins", () => {
  assert.equal(typed("1/>2/3"), "1 . . / . 2 . / . 3 .");
});

test("the last cell is replaced, and the first is never reached by running off the end", () => {
  assert.equal(typed("123 4", { start: [2, 1] }), ". . . / . . . / . 1 4");
});

test("a longer number needs a separator, and can be shortened", () => {
  assert.equal(typed("12 345~ 6", { isOneDigit: false }), "12 34 6 / . . . / . . .");
});
