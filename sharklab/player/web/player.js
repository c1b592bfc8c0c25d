/** @import {Resources, Send} from "sharklab/base/web/types.js" */
/** @import {Frame, PlayerData, View} from "sharklab/player/web/types.js" */

import { el } from "sharklab/base/web/dom.js";
import { inTab } from "sharklab/base/web/storage.js";
import { plain } from "sharklab/base/web/words.js";
import { Controls, keepKeysAfterClicks } from "sharklab/player/web/controls.js";
import { Pane } from "sharklab/player/web/pane.js";
import { Playback } from "sharklab/player/web/playback.js";
import { Tools } from "sharklab/player/web/tools.js";

const GROWING_SIDE = 6; // from here on, a board takes all the room that there is
const BIG_SIDE = 10; // from here on, a board's numbers are hard to read in a compact player

/**
 * Gives the view that this tab last had of a player, unless a new link asks for another.
 * @param {PlayerData} data
 * @returns {Partial<View> | undefined}
 */
function openingView({ keptAs, address, view: linked }) {
  const kept = keptAs && inTab.data(`view-${keptAs}`);
  const isAsked = Object.values(linked ?? {}).some((value) => value || value === 0);
  const isSameLink =
    kept?.address === address && JSON.stringify(kept?.linked) === JSON.stringify(linked);
  if (!kept?.view || (isAsked && !isSameLink)) return linked;
  const { detail, code, solution } = kept.view;
  return kept.address === address ? kept.view : { detail, code, solution };
}

/** Plays one recorded run, or two side by side. Scrubbing never needs the server. */
export default class Player {
  /** @type {Playback | null} */ playback = null;
  /** @type {Pane[]} */ panes = [];
  /** @type {View} */ view = {
    frame: 0,
    detail: "",
    follow: 0,
    meal: 0,
    code: false,
    solution: "",
  };
  /** @type {Controls} */ controls;
  awaitsQueue = false;

  /**
   * @param {Resources} resources
   * @param {Send} send
   * @param {Player} [previous] the player that this replaces when the language changes
   */
  constructor(resources, send, previous) {
    this.resources = resources;
    this.send = send;
    if (previous) {
      this.view = previous.view;
      this.playback = previous.playback;
    }
    this.controls = new Controls(
      resources,
      (index) => this.seek(index),
      (detail) => this.setDetail(detail),
      (second) => this.goToSecond(second),
    );
    if (previous) this.controls.showExtras(!previous.controls.extras.hidden);
    this.stale = el("p", { class: "sl-stale", role: "status" });
    this.layout = el("div", { class: "sl-layout" }, this.controls.root);
    const attributes = { class: "sl sl-player", "data-testid": "player", tabindex: -1 };
    this.root = el("div", attributes, this.layout);
    this.root.inert = true; // until there is a run for the controls to act on
    keepKeysAfterClicks(this.root);
    this.root.onkeydown = (event) => this.controls.press(event);
    this.tools = new Tools(this);
    this.listeners = new AbortController();
    // With nothing focused, the keys go to the page's only player.
    document.addEventListener(
      "keydown",
      (event) => {
        const nothingFocused = /** @type {Element} */ (event.target).matches("body, section");
        if (nothingFocused && this.playback && document.querySelectorAll(".sl-player").length === 1)
          this.controls.press(event);
      },
      { signal: this.listeners.signal },
    );
  }

  /** @param {PlayerData} data */
  async update(data) {
    const before = this.playback?.data;
    const playback = await Playback.of(data, this.playback);
    this.playback = playback;
    this.root.inert = false;
    const { runs, opensAt } = playback.payload;
    while (this.panes.length < runs.length) this.addPane();
    this.root.toggleAttribute("data-big", runs[0].n >= BIG_SIDE);
    this.root.style.setProperty("--sl-side", String(runs[0].n));
    this.root.toggleAttribute("data-grows", runs[0].n >= GROWING_SIDE);
    this.applyData(data);
    const isNew = data.show !== before?.show || Boolean(data.quiz) !== Boolean(before.quiz);
    const linkedView = before ? {} : openingView(data);
    if (isNew) {
      Object.assign(this.view, { frame: 0, meal: 0 }, linkedView);
      this.controls.pause();
    }
    this.unfold(playback);
    if (isNew && opensAt && linkedView?.frame === undefined)
      this.view.frame = playback.frameOfTurn(opensAt);
    if (data.quiz) this.view.frame = data.quiz.turn;
    if (data.quiz?.open) this.view.follow = 0;
    this.seek(this.view.frame);
  }

  /** Settles once the run on show has every edit made so far. */
  async caughtUp() {}

  /** @param {Frame} frame as the run has it */
  retouched(frame) {
    return frame;
  }

  addPane() {
    const pane = new Pane(this.resources, this.panes.length);
    pane.panel.onFollow = (shark) => this.follow(shark);
    this.controls.root.before(pane.root);
    this.panes.push(pane);
  }

  /**
   * Shows all that depends on the server's data and not on the frame.
   * @param {PlayerData} data
   */
  applyData({ layout = "page", compact, figure, stale, titles }) {
    this.root.dataset.layout = layout;
    this.root.classList.toggle("sl-compact", Boolean(compact));
    this.root.classList.toggle("sl-figure", Boolean(figure));
    this.root.toggleAttribute("data-stale", Boolean(stale));
    const banner = el("strong", {}, plain(this.resources, ["player.stale"]));
    this.stale.replaceChildren(...(stale ? [banner, stale] : []));
    this.panes[0].picture.append(this.stale);
    for (const [side, pane] of this.panes.entries()) pane.setTitle(titles?.[side] ?? "");
  }

  /** @param {Playback} playback */
  unfold(playback) {
    const { view } = this;
    if (!playback.details.includes(view.detail)) view.detail = playback.details[0];
    const { turns } = playback.payload.runs[0];
    if (view.detail === "queue" && turns) view.meal = Math.min(view.meal, turns.length - 1);
    this.awaitsQueue = !playback.unfold(view);
    const wanted = view.detail === "queue" ? view.meal : -1;
    if (playback.data.queue && playback.data.queue.meal !== wanted) this.send("queue", wanted);
    this.root.dataset.detail = view.detail;
    this.tools.offer();
    this.controls.load(playback.timeline, playback.details, view.detail);
    this.controls.offerDivergences(playback.divergences);
    this.panes[0].panel.setLegend(playback.timeline.legend);
  }

  /** @param {number} wanted */
  seek(wanted) {
    const { playback, resources, view } = this;
    if (!playback) return;
    const index = this.awaitsQueue ? view.meal : Math.min(wanted, playback.timeline.length - 1);
    if (!this.awaitsQueue) view.frame = index;
    const frames = playback.frames(index, view.follow).map((frame) => this.retouched(frame));
    frames.forEach((frame, side) => {
      this.panes[side].draw(frame, playback.payload.figure);
      this.panes[side].board.onPick = (cell) => this.pick(frame, cell);
    });
    const lead = frames[playback.timelines.indexOf(playback.timeline)];
    this.tools.draw(frames);
    const { keptAs, address, view: linked } = playback.data;
    if (keptAs) inTab.keep(`view-${keptAs}`, { address, linked, view });
    this.controls.show(index, plain(resources, lead.position), plain(resources, ...lead.sentence));
  }

  /**
   * @param {Frame} frame
   * @param {number} cell
   */
  pick(frame, cell) {
    this.follow(frame.sharkAt?.(cell) ?? 0);
  }

  /** @param {string} detail */
  setDetail(detail) {
    const { playback, view } = this;
    if (!playback || detail === view.detail) return;
    const turn = view.detail === "queue" ? view.meal : playback.timeline.turnAt(view.frame);
    view.detail = detail;
    view.meal = turn;
    view.frame = 0;
    this.controls.pause();
    this.unfold(playback);
    this.seek(detail === "queue" ? 0 : playback.frameOfTurn(turn));
  }

  /** Opens or closes the Code view, and stays at the same moment, whose frame may be another. */
  toggleCode() {
    const { playback, view } = this;
    if (!playback) return;
    const before = playback.timeline;
    view.code = !view.code;
    this.unfold(playback);
    this.seek(this.awaitsQueue ? view.frame : playback.frameMatching(before, view.frame));
    if (view.code) this.root.scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows that very second, at a finer level of detail if this one has no frame for it.
   * @param {number} second
   */
  goToSecond(second) {
    const { playback, view } = this;
    if (!playback) return;
    this.setDetail(playback.detailShowing(second, view.detail));
    this.seek(playback.frameTowards(second, view.frame));
  }

  /** @param {number} shark the one to follow, or to let go if it is followed already */
  follow(shark) {
    this.view.follow = shark === this.view.follow ? 0 : shark;
    this.seek(this.view.frame);
    // Its moves are explained above the list of sharks, which may have been scrolled.
    for (const { panel } of this.panes) panel.tables.scrollTop = 0;
  }

  destroy() {
    this.controls.pause();
    this.listeners.abort();
    this.tools.share.popup.close();
    for (const pane of this.panes) pane.board.destroy();
  }
}
