import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { inBrowser } from "sharklab/base/web/storage.js";
import { Drafts } from "sharklab/workbench/web/drafts.js";
import { mended } from "sharklab/workbench/web/sources.js";

/** Its items are its own properties, as a browser's are. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

function use(name, value) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}

function newTab(problem = "one") {
  use("sessionStorage", new FakeStorage());
  return new Drafts(problem);
}

const texts = (drafts) => drafts.earlier().map(({ text }) => text);

beforeEach((context) => {
  use("localStorage", new FakeStorage());
  inBrowser.unsaved.clear();
  let now = 0;
  context.mock.method(Date, "now", () => ++now);
});

test("after demo, paste and demo, the newest code comes back and the older is listed", () => {
  const drafts = newTab();
  drafts.edit("first = 1");
  drafts.showDemo("demo()");
  drafts.edit("second = 2", true);
  drafts.showDemo("demo()");
  drafts.showDemo("demo()");
  drafts.replace(drafts.aside);
  assert.deepEqual([drafts.text, drafts.aside, texts(drafts)], ["second = 2", "", ["first = 1"]]);
});

test("typing goes on in one draft, and clearing or pasting over starts another", () => {
  const drafts = newTab();
  for (const text of ["a", "b", "b = 1", "b = 12", "b = 1", "", "c = 100"]) drafts.edit(text);
  drafts.edit("c = 101", true);
  assert.deepEqual(texts(drafts), ["c = 100", "b = 1"]);
});

test("tabs and problems never write over each other", () => {
  const first = newTab();
  first.edit("shared = 1");
  const firstTabs = sessionStorage;
  const second = newTab();
  assert.equal(second.text, "shared = 1");
  second.edit("shared = 12");
  assert.equal(new Drafts("other").text, "");
  use("sessionStorage", firstTabs);
  assert.equal(new Drafts("one").text, "shared = 1");
  first.edit("shared = 13");
  assert.deepEqual([newTab().text, texts(newTab())], ["shared = 13", ["shared = 12"]]);
});

test("what the first release saved opens for any problem, and is never changed", () => {
  const released = { "sharklab-code": "demo()", "sharklab-own-code": "mine = '상어'\n" };
  Object.assign(localStorage, released, { "sharklab-demo": "demo()" });
  const drafts = newTab();
  assert.deepEqual([drafts.text, drafts.aside], Object.values(released));
  for (let count = 0; count < 120; count++) drafts.replace(`program(${count})`);
  assert.deepEqual(texts(drafts).slice(-3), ["program(0)", ...Object.values(released)]);
  assert.equal(newTab("other").text, "demo()");
});

test("damaged storage is passed over, and full storage is owned up to", () => {
  Object.assign(localStorage, { "sharklab-draft-one-a": "{", "sharklab-draft-one-b": "7" });
  const drafts = newTab();
  assert.equal(drafts.text, "");
  Object.defineProperty(localStorage, "setItem", { value: () => assert.fail("full") });
  drafts.edit("unsaved = 1");
  drafts.replace("next = 2");
  assert.deepEqual([inBrowser.isLosing, texts(drafts)], [true, ["unsaved = 1"]]);
});

test("a blog's spaces are mended", () => {
  assert.equal(mended("\ufeffif a:\r\n\u00a0\u00a0b\u200b = '상어'"), "if a:\n  b = '상어'");
});

test("code that is worn down key by key is kept whole, once", () => {
  const [drafts, code] = [newTab("worn"), "line = 1\n".repeat(40)];
  drafts.edit(code, true);
  for (let length = code.length - 1; length >= 0; length--) drafts.edit(code.slice(0, length));
  assert.deepEqual(texts(drafts), ["l", code]);
});

test("a key typed in the demo does not make it the learner's own code", () => {
  const drafts = newTab();
  drafts.edit("mine = 1");
  drafts.showDemo("demo()");
  drafts.edit("demo() ");
  drafts.showDemo("demo()");
  assert.equal(drafts.aside, "mine = 1");
});
