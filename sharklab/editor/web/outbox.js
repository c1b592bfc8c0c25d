/**
 * The edits that the server has not confirmed, and its snapshot of the editors. Both are kept in
 * the tab's storage, so they outlive a reload and a server. The other end is `editor/inbox.py`.
 *
 * @typedef {{editor: string, kind: string} & Record<string, unknown>} Edit
 * @typedef {Edit & {id: number}} NumberedEdit
 *
 * @typedef {object} Snapshot
 * @property {string} token names the server's session
 * @property {number} done the id of the last edit that it applied
 * @property {Record<string, {tab?: string, draft?: object, pasted?: object}>} editors
 * @property {Record<string, string>} [texts] by their boxes' keys
 */

import { inTab } from "sharklab/base/web/storage.js";

// Each message sets off a rerun, so a burst of keys goes as one.
const PAUSE_MS = 200;
const CATCH_UP_MS = 5000;
const LOOK_MS = 30;

export class Outbox {
  /** @type {(message: object) => void} */ send = () => {};
  isOffering = false; // the snapshot, until a session answers under its token
  /** @type {Map<number, () => void>} by an edit's id */ waiting = new Map();
  timer = 0;

  /** @param {typeof inTab} store */
  constructor(store) {
    this.store = store;
    /** @type {Snapshot | null} */
    this.snapshot = store.data("snapshot");
    // A reload opens on the table, as a link does. Only a reconnection keeps the tab.
    for (const editor of Object.values(this.snapshot?.editors ?? {})) delete editor.tab;
    /** @type {NumberedEdit[]} */
    this.pending = (this.snapshot && store.data("edits")) ?? [];
  }

  /**
   * Queues an edit, and returns its id.
   * @param {Edit} edit
   */
  push(edit) {
    const id = (this.pending.at(-1)?.id ?? this.snapshot?.done ?? 0) + 1;
    this.pending.push({ ...edit, id });
    this.store.keep("edits", this.pending);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sendNow(), PAUSE_MS);
    return id;
  }

  /**
   * @param {number} id
   * @param {() => void} act called once the server has applied that edit
   */
  onConfirmed(id, act) {
    this.waiting.set(id, act);
  }

  /**
   * Waits, for a few seconds at most, until a widget's data includes every edit made so far.
   * @param {() => number | undefined} doneInData the `done` of the data that it has now
   */
  async catchUp(doneInData) {
    const last = this.pending.at(-1)?.id ?? this.snapshot?.done ?? 0;
    const deadline = Date.now() + CATCH_UP_MS;
    this.flush();
    while ((doneInData() ?? last) < last && Date.now() < deadline) {
      await new Promise((resume) => setTimeout(resume, LOOK_MS));
    }
  }

  /** Sends what waits for the pause, so that it arrives before whatever is done next. */
  flush() {
    if (this.timer) this.sendNow();
  }

  sendNow() {
    clearTimeout(this.timer);
    this.timer = 0;
    const { snapshot, pending } = this;
    // Streamlit passes over a value that equals the last one, hence the time.
    const message = { token: snapshot?.token, edits: [...pending], at: Date.now() };
    this.send(this.isOffering ? { ...message, snapshot } : message);
  }

  /** Offers the snapshot, since the next session to answer may be a new one. */
  reconnect() {
    this.isOffering = true;
    this.sendNow();
  }

  /** @param {Snapshot} snapshot the server's, after a run */
  receive(snapshot) {
    const kept = this.snapshot;
    const isNewSession = kept && kept.token !== snapshot.token;
    if (isNewSession && (this.isOffering || this.hasUnsavedWork(kept))) return this.reconnect();
    this.isOffering = false;
    this.snapshot = snapshot;
    this.pending = this.pending.filter(({ id }) => id > snapshot.done);
    this.store.keep("snapshot", snapshot);
    this.store.keep("edits", this.pending);
    if (!kept && this.pending.length) this.sendNow();
    for (const [id, act] of this.waiting) {
      if (id > snapshot.done) continue;
      this.waiting.delete(id);
      act();
    }
  }

  /**
   * Whether the tab holds anything that the address does not.
   * @param {Snapshot} snapshot
   */
  hasUnsavedWork({ editors, texts = {} }) {
    const hasDraft = Object.values(editors).some(({ draft, pasted }) => draft || pasted);
    return this.pending.length > 0 || hasDraft || Object.values(texts).some(Boolean);
  }
}

/** The page's one outbox, so that keys, pastes and strokes keep their order. */
export const outbox = new Outbox(inTab);
