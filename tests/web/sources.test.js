import assert from "node:assert/strict";
import { test } from "node:test";
import { FOREIGN, otherLanguage } from "sharklab/workbench/web/sources.js";

test("a `void main` is Java's, unless the source shows another language", () => {
  const languages = [
    ["void main() {\n  IO.println(1);\n}", "java"],
    ["int n;\nvoid main() throws Exception\n{ }", "java"],
    ["class Main { public void main(String[] args) { } }", "java"],
    ["#include <stdio.h>\nvoid main() { }", "c"],
    ["import 'dart:io';\nvoid main() { }", FOREIGN],
    ["# as in void main() {\nprint(1)", undefined],
  ];
  for (const [source, language] of languages) assert.equal(otherLanguage(source), language, source);
});
