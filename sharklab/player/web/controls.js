/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Timeline} from "sharklab/player/web/types.js" */

import { button, el, setText, svg } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";

const SPEEDS = [0.5, 1, 2, 4, 16];
const FRAME_MS = 700; // at 1×

/** The scrubber, its buttons and its keys. It moves through a timeline and draws no board. */
export class Controls {
  /** @type {Pick<Timeline, "length" | "events" | "secondAt">} */
  timeline = { length: 1, events: [], secondAt: () => 0 };
  index = 0;
  timer = 0;
  shownSecond = -1;
  /** @type {Record<string, string>} */
  keys = {
    ArrowLeft: "back",
    ArrowRight: "forward",
    "Shift+ArrowLeft": "previous_event",
    "Shift+ArrowRight": "next_event",
    Home: "first",
    End: "last",
    " ": "play",
  };

  /**
   * @param {Resources} resources
   * @param {(index: number) => void} onSeek
   * @param {(detail: string) => void} onDetail
   * @param {(second: number) => void} onSecond
   */
  constructor(resources, onSeek, onDetail, onSecond) {
    this.resources = resources;
    this.onSeek = onSeek;
    this.onDetail = onDetail;
    this.onSecond = onSecond;
    const label = (/** @type {string} */ name) => plain(resources, [`player.${name}`]);
    /** @type {Record<string, () => void>} */
    this.actions = {
      first: () => this.jump(0),
      back: () => this.jump(this.index - 1),
      play: () => (this.timer ? this.pause() : this.play()),
      forward: () => this.jump(this.index + 1),
      last: () => this.jump(Infinity),
      previous_event: () =>
        this.jump(this.timeline.events.findLast(({ index }) => index < this.index)?.index ?? 0),
      next_event: () =>
        this.jump(this.timeline.events.find(({ index }) => index > this.index)?.index ?? Infinity),
    };
    const [first, back, play, forward, last, ...events] = Object.entries(this.actions).map(
      ([name, act]) => button(name, label(name), act),
    );
    this.playButton = play;
    this.range = el("input", { type: "range", min: 0, value: 0, "aria-label": label("scrubber") });
    this.range.oninput = () => this.jump(this.range.valueAsNumber);
    this.minorMarks = svg("path", { class: "sl-minor" });
    this.majorMarks = svg("path", { class: "sl-major" });
    const box = { viewBox: "0 0 1000 10", preserveAspectRatio: "none", "aria-hidden": "true" };
    this.position = el("span", { class: "sl-position" });
    const speeds = SPEEDS.map((speed) => el("option", { value: speed }, `${speed}×`));
    this.speed = el("select", { "aria-label": label("speed"), title: label("speed") }, ...speeds);
    this.speed.value = "1";
    this.second = el("input", { type: "number", min: 0, "data-action": "second" });
    this.second.onfocus = () => {
      this.pause(); // or the next frame would overwrite what is typed
      this.second.select();
    };
    // The next number takes the place of this one, although the field still has the focus.
    this.second.onclick = () => this.second.select();
    this.second.onkeyup = ({ key }) => key === "Enter" && this.second.select();
    this.second.onchange = () => this.goToSecond(this.second.valueAsNumber);
    this.details = el("div", { class: "sl-details", role: "group", "aria-label": label("detail") });
    this.tools = el("div", { class: "sl-group sl-tools" });
    this.jumps = el("div", { class: "sl-group sl-jumps" });
    this.extras = el(
      "div",
      { class: "sl-extras" },
      this.speed,
      el("div", { class: "sl-group sl-events" }, ...events),
      el("label", { class: "sl-goto" }, label("go_to"), this.second),
    );
    this.more = button("more", label("more_controls"), () =>
      this.showExtras(Boolean(this.extras.hidden)),
    );
    this.showExtras(false);
    const marks = svg("svg", box, this.minorMarks, this.majorMarks);
    const track = el("div", { class: "sl-track" }, marks, this.range);
    this.root = el(
      "div",
      { class: "sl-controls" },
      el("div", { class: "sl-timeline" }, track, this.position, this.tools),
      el("div", { class: "sl-group" }, first, back, play, forward, last),
      this.details,
      this.jumps,
      this.extras,
    );
  }

  /** @param {boolean} shown whether the controls that are seldom needed are in view */
  showExtras(shown) {
    this.extras.hidden = !shown;
    this.more.setAttribute("aria-expanded", String(shown));
  }

  /**
   * @param {Controls["timeline"]} timeline
   * @param {string[]} details
   * @param {string} current
   */
  load(timeline, details, current) {
    this.timeline = timeline;
    const last = timeline.length - 1;
    this.range.max = String(last);
    this.second.max = String(timeline.secondAt(last));
    this.minorMarks.setAttribute("d", ticksOf(timeline, false));
    this.majorMarks.setAttribute("d", ticksOf(timeline, true));
    this.details.hidden = details.length < 2;
    if (this.details.hidden) return;
    if (this.details.dataset.names !== details.join()) {
      this.details.dataset.names = details.join();
      const labelOf = (/** @type {string} */ name) =>
        plain(this.resources, [`player.detail_${name}`]);
      this.details.replaceChildren(
        ...details.map((name) => button(name, labelOf(name), () => this.onDetail(name))),
      );
    }
    details.forEach((name, at) => {
      this.details.children[at].setAttribute("aria-pressed", String(name === current));
    });
  }

  /** @param {number[]} frames where two runs diverge */
  offerDivergences(frames) {
    const names = frames.length > 1 ? ["parting", "paths_part"] : ["parting"];
    this.jumps.replaceChildren(
      ...frames.map((frame, at) =>
        button(names[at], plain(this.resources, [`player.${names[at]}`]), () => this.jump(frame)),
      ),
    );
  }

  /**
   * Moves the scrubber to a frame. Call it once that is drawn, so it never describes another.
   * @param {number} index
   * @param {string} position
   * @param {string} sentence
   */
  show(index, position, sentence) {
    this.index = index;
    this.range.value = String(index);
    this.range.setAttribute("aria-valuetext", `${position}. ${sentence}`);
    setText(this.position, position);
    // A redraw of the same second must leave a half-typed number alone.
    const second = this.timeline.secondAt(index);
    if (second !== this.shownSecond) this.second.value = String(second);
    this.shownSecond = second;
  }

  /** @param {number} index */
  jump(index) {
    this.pause();
    this.onSeek(Math.max(0, Math.min(index, this.timeline.length - 1)));
  }

  /** @param {number} wanted */
  goToSecond(wanted) {
    const last = this.timeline.secondAt(this.timeline.length - 1);
    this.pause();
    if (!Number.isNaN(wanted)) this.onSecond(Math.max(0, Math.min(Math.floor(wanted), last)));
    this.second.value = String(this.shownSecond);
    if (this.second.matches(":focus")) this.second.select();
  }

  play() {
    if (this.index === this.timeline.length - 1) this.onSeek(0);
    const scheduleStep = () => {
      this.timer = setTimeout(step, FRAME_MS / Number(this.speed.value));
    };
    const step = () => {
      const last = this.timeline.length - 1;
      if (this.index + 1 < last) scheduleStep();
      else this.pause();
      this.onSeek(Math.min(this.index + 1, last));
    };
    scheduleStep();
    this.setPlaying(true);
  }

  pause() {
    if (!this.timer) return;
    clearTimeout(this.timer);
    this.timer = 0;
    this.setPlaying(false);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    setText(this.playButton, plain(this.resources, [playing ? "player.pause" : "player.play"]));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const focused = document.activeElement ?? document.body;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (focused.matches("select, textarea, input:not([type=range])")) return;
    if (event.key === " " && focused.matches("button, summary")) return;
    const action = this.keys[event.shiftKey ? `Shift+${event.key}` : event.key];
    if (!action) return;
    event.preventDefault();
    this.actions[action]();
  }
}

/**
 * Makes the SVG path of the major or the minor events' ticks, in a box of 1000 by 10.
 * @param {Controls["timeline"]} timeline
 * @param {boolean} major
 */
function ticksOf({ events, length }, major) {
  const last = length - 1 || 1;
  const chosen = events.filter((event) => event.major === major);
  return chosen.map(({ index }) => `M${(index * 1000) / last} 10V${major ? 0 : 5}`).join("");
}

/**
 * Gives the focus to the player itself in place of what is clicked. A control that was reached
 * with Tab keeps it, and with it Space and Enter.
 * @param {HTMLElement} player
 */
export function keepKeysAfterClicks(player) {
  const takeFocus = () => player.focus({ preventScroll: true });
  /** @type {Element | null} A menu needs the focus to open, so it gives it back later. */
  let clickedMenu = null;

  player.addEventListener("mousedown", (event) => {
    const target = /** @type {Element} */ (event.target);
    clickedMenu = target.closest("select");
    if (!target.closest("button, .sl-board")) return;
    event.preventDefault();
    // Within a popup, so that Tab goes on there.
    /** @type {HTMLElement} */ (target.closest(".sl-popup") ?? player).focus({
      preventScroll: true,
    });
  });
  player.addEventListener("change", ({ target }) => {
    if (target === clickedMenu) takeFocus();
  });
  player.addEventListener("focusout", ({ target }) => {
    if (target === clickedMenu) clickedMenu = null;
  });
  // Before the player reads the key. No field of the player has a use for a space.
  player.addEventListener(
    "keydown",
    (event) => {
      const target = /** @type {Element} */ (event.target);
      const isField = target.matches("input:not([type=range])");
      if (event.key === " " && (isField || target === clickedMenu)) takeFocus();
    },
    { capture: true },
  );
}
