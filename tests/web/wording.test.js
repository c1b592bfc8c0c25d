import assert from "node:assert/strict";
import { test } from "node:test";
import { translator } from "sharklab/shell/internals/web/wording.js";

const translate = translator([
  ["Upload", "파일 고르기"],
  ["Press {key}+Enter (twice).", "{key}+Enter 두 번"],
  ["Error: {sentence}", "오류: {sentence}"],
  ["Remove {name}", "{name} 파일 빼기"],
]);

test("only a whole text is translated", () => {
  assert.equal(translate("Upload"), "파일 고르기");
  assert.equal(translate("Error: Upload"), "오류: 파일 고르기");
  assert.equal(translate("Upload it"), "Upload it");
});

test("a placeholder's value is carried over as it is", () => {
  assert.equal(translate("Press ⌘+Enter (twice)."), "⌘+Enter 두 번");
  assert.equal(translate("Remove Upload"), "Upload 파일 빼기");
  assert.equal(translate("Remove $& {name}.txt"), "$& {name}.txt 파일 빼기");
});
