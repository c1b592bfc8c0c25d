/** @import {Kit, PlayerData, Send, Show, Timeline, View} from "./types.js" */
import { Board } from "./board.js";
import { Controls } from "./controls.js";
import { el } from "./dom.js";
import { Panel } from "./panel.js";
import { detailsOf, timelineOf } from "./timelines.js";
import { unpack } from "./unpack.js";
import { plain } from "./words.js";

/** Plays a recorded run. After `update`, nothing that it does needs the server. */
export class Player {
  /** @type {Show | null} */ show = null;
  /** @type {Timeline | null} */ timeline = null;
  /** @type {View} */ view = { frame: 0, detail: "", follow: 0 };
  packed = "";

  /**
   * @param {Kit} kit
   * @param {Send} send
   * @param {Player} [previous] the player that this replaces when the language changes
   */
  constructor(kit, send, previous) {
    this.kit = kit;
    this.send = send;
    if (previous) Object.assign(this, { view: previous.view, packed: previous.packed });
    this.board = new Board(kit);
    this.panel = new Panel(kit);
    this.panel.onFollow = (shark) => this.follow(shark);
    this.controls = new Controls(
      kit,
      (index) => this.seek(index),
      (detail) => this.setDetail(detail),
    );
    this.stale = el("p", { class: "sl-stale", role: "status" });
    const stage = el("div", { class: "sl-stage" }, this.board.root, this.stale);
    const layout = el("div", { class: "sl-layout" }, stage, this.controls.root, this.panel.root);
    this.root = el("div", { class: "sl sl-player", "data-testid": "player", tabindex: -1 }, layout);
    this.root.onkeydown = (event) => this.controls.press(event);
    stage.onclick = () => this.root.focus({ preventScroll: true });
    this.listeners = new AbortController();
    // With nothing focused, the keys go to the page's only player.
    document.addEventListener(
      "keydown",
      (event) => {
        const idle = /** @type {Element} */ (event.target).matches("body, section");
        if (idle && document.querySelectorAll(".sl-player").length === 1)
          this.controls.press(event);
      },
      { signal: this.listeners.signal },
    );
  }

  /** @param {PlayerData} data */
  async update(data) {
    this.root.toggleAttribute("data-stale", Boolean(data.stale));
    const banner = el("strong", {}, plain(this.kit, ["player.stale"]));
    this.stale.replaceChildren(...(data.stale ? [banner, data.stale] : []));
    if (data.show !== this.packed || !this.show) {
      this.show = await unpack(data.show);
      if (data.show !== this.packed) this.view.frame = 0;
      this.packed = data.show;
      this.controls.pause();
      this.unfold();
    }
    this.seek(this.view.frame);
  }

  unfold() {
    const run = this.show?.runs[0];
    const details = detailsOf(run);
    if (!details.includes(this.view.detail)) this.view.detail = details[0];
    this.timeline = timelineOf(this.kit, run, this.view.detail);
    this.controls.load(this.timeline, details, this.view.detail);
    this.panel.setLegend(this.timeline.legend);
  }

  /** @param {number} index */
  seek(index) {
    const { show, timeline, kit } = this;
    if (!show || !timeline) return;
    this.view.frame = Math.min(index, timeline.length - 1);
    const frame = timeline.frame(this.view.frame, this.view.follow);
    this.board.draw(frame.scene, show.figure);
    this.board.onPick = (cell) => this.follow(frame.sharkAt?.(cell) ?? 0);
    this.panel.draw(frame);
    this.controls.show(this.view.frame, plain(kit, frame.position), plain(kit, ...frame.sentence));
  }

  /** @param {string} detail */
  setDetail(detail) {
    const turn = this.timeline?.turnAt(this.view.frame) ?? 0;
    this.view.detail = detail;
    this.unfold();
    this.seek(this.timeline?.indexOf(turn) ?? 0);
  }

  /** @param {number} shark */
  follow(shark) {
    this.view.follow = shark === this.view.follow ? 0 : shark;
    this.seek(this.view.frame);
  }

  destroy() {
    this.controls.pause();
    this.listeners.abort();
    this.board.destroy();
  }
}
