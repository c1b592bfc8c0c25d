import assert from "node:assert/strict";
import { test } from "node:test";
import { Store } from "sharklab/base/web/storage.js";
import { Outbox } from "sharklab/editor/web/outbox.js";

const EDIT = { editor: "baby", kind: "undo" };

/** An outbox on a page that has just loaded, and the messages that it sends. */
function load(stored = new Map()) {
  const storage = { getItem: (key) => stored.get(key), setItem: (key, v) => stored.set(key, v) };
  const [outbox, sent] = [new Outbox(new Store(() => storage)), []];
  outbox.send = (message) => sent.push(structuredClone(message));
  return { outbox, sent, stored };
}

const snapshot = (token, done, baby = {}) => ({ token, done, editors: { baby } });
const ids = ({ edits }) => edits.map(({ id }) => id);

test("edits are repeated until they are confirmed", () => {
  const { outbox, sent } = load();
  outbox.receive(snapshot("a", 0));
  for (const done of [0, 1, 3]) {
    outbox.push(EDIT);
    outbox.flush();
    outbox.receive(snapshot("a", done));
  }
  assert.deepEqual(sent.map(ids), [[1], [1, 2], [2, 3]]);
  assert.deepEqual(outbox.pending, []);
});

test("a reload with nothing to restore sends nothing", () => {
  const before = load();
  before.outbox.receive(snapshot("a", 5));
  const { outbox, sent } = load(before.stored);
  outbox.receive(snapshot("b", 0));
  assert.deepEqual([sent, outbox.snapshot.token], [[], "b"]);
});

test("a reload hands on the draft and the keys that were not sent", () => {
  const before = load();
  before.outbox.receive(snapshot("a", 5, { draft: { n: 2 }, tab: "random" }));
  before.outbox.push(EDIT);
  before.outbox.flush();
  const { outbox, sent } = load(before.stored);
  outbox.receive(snapshot("b", 0));
  assert.deepEqual(sent[0].snapshot, snapshot("a", 5, { draft: { n: 2 } }));
  assert.deepEqual(ids(sent[0]), [6]);
});

test("a new session's first answer does not replace the snapshot that it was offered", () => {
  const { outbox, sent } = load();
  outbox.receive(snapshot("a", 5, { tab: "random" }));
  outbox.reconnect();
  outbox.receive(snapshot("b", 0, { tab: "" }));
  outbox.receive(snapshot("a", 5, { tab: "random" }));
  outbox.push(EDIT);
  outbox.flush();
  const offered = sent.map((message) => message.snapshot?.editors.baby.tab);
  assert.deepEqual(offered, ["random", "random", undefined]);
});

test("a browser that refuses storage still sends", () => {
  const outbox = new Outbox(new Store(() => assert.fail("no storage")));
  const sent = [];
  outbox.send = (message) => sent.push(message);
  outbox.receive(snapshot("a", 0));
  outbox.push(EDIT);
  outbox.flush();
  assert.deepEqual(sent.map(ids), [[1]]);
});
