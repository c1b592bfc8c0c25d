/** The Code view for a learner's own program: its lines and variables, beside the right run. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Frame, PlayerData, Timeline, Variable} from "sharklab/player/web/types.js" */
/** @import {Change, Trace} from "sharklab/workbench/web/trace.js" */
import { button, el, setText } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";
import { drawVariables } from "sharklab/player/web/code/code-view.js";
import { Listing } from "sharklab/player/web/code/listing.js";
import { Board } from "sharklab/player/web/draw/board.js";
import { addKinds, kindOf } from "sharklab/player/web/kinds.js";
import Player from "sharklab/player/web/player.js";
import * as traces from "sharklab/workbench/web/trace.js";

const SHADES = [
  [0, "#e3f6f9"],
  [1, "#56a8e0"],
];
const MOST_CALLS = 6; // that are named

/** @type {(trace: Trace) => Timeline} */
function timeline({ right, lines, moments }) {
  const rights = kindOf(right).timeline(right, kindOf(right).details[0]);
  const starts = [...lines.keys()].filter((at) => at > 0 && lines[at][2] !== lines[at - 1][2]);
  const events = [...starts, ...Object.values(moments)].sort((one, other) => one - other);
  /** @type {(index: number) => Frame} */
  const frame = (index) => {
    const [line, , stepsDone] = lines[index];
    /** @type {Message} */
    const position = [line ? "stepper.position" : "stepper.ended", { line }];
    return { ...rights.frame(Math.min(stepsDone, rights.length - 1), 0), position, tables: [] };
  };
  const same = (/** @type {number} */ index) => index;
  const marks = events.map((index) => ({ index, major: Object.values(moments).includes(index) }));
  const timing = { secondAt: same, turnAt: same, indexOf: same };
  return { ...timing, length: lines.length, frame, events: marks, legend: rights.legend };
}
addKinds({ trace: { details: ["lines"], pairedDetails: [], timeline } });

export default class Stepper extends Player {
  listing = new Listing(this.resources);
  stack = el("p", { class: "sl-stack" });
  rows = el("div", { tabindex: 0 });
  grids = el("div", { class: "sl-grids", tabindex: 0 });
  output = el("pre", { "data-empty": plain(this.resources, ["stepper.no_output"]) });
  /** @type {Map<string, Picture>} by variable */ pictures = new Map();
  /** @type {Map<number, Trace["variables"]>} */ byCall = new Map();

  get trace() {
    return /** @type {Trace} */ (this.playback?.payload.runs[0]);
  }

  /** @param {PlayerData} data */
  applyData(data) {
    const { trace, controls, resources } = this;
    const say = (/** @type {string} */ key) => plain(resources, [`stepper.${key}`]);
    super.applyData({
      ...data,
      titles: [plain(resources, [trace.countsFrom === null ? "stage.right" : "stepper.right"])],
    });
    for (const each of trace.variables)
      this.byCall.set(each[0], [...(this.byCall.get(each[0]) ?? []), each]);
    controls.actions.over = () => controls.jump(traces.momentOver(trace, this.view.frame));
    controls.keys.ArrowDown = "over";
    const jumps = Object.entries(trace.moments).map(([name, moment]) =>
      button(`to_${name}`, say(`to_${name}`), () => controls.jump(moment)),
    );
    const over = button("over", say("over"), controls.actions.over);
    const help = el("span", { class: "sl-position" }, say("help"));
    controls.details.after(el("div", { class: "sl-group" }, over, ...jumps, help));
    this.listing.onPick = (at) => {
      const moment = traces.nextRunOf(trace, this.view.frame, at + 1);
      if (moment >= 0) controls.jump(moment);
    };
    const region = {
      class: "sl-variables",
      role: "group",
      "aria-label": say("state"),
    };
    const state = el("div", region, this.stack, this.grids, this.rows);
    this.root.classList.add("sl-stepper");
    this.layout.append(el("div", { class: "sl-code" }, this.listing.root), state, this.output);
  }

  /** @param {number} wanted */
  seek(wanted) {
    super.seek(wanted);
    const { trace, resources } = this;
    const moment = this.view.frame;
    const [line, call, , indexes] = trace.lines[moment];
    this.listing.draw(trace.source, line ? [line - 1] : []);
    const stack = traces.stackAt(trace, moment).map((each) => `${each.name}:${each.line}`);
    if (stack.length > MOST_CALLS) stack.splice(1, stack.length - MOST_CALLS, `… ×${stack.length}`);
    setText(this.stack, line ? stack.join(" › ") : plain(resources, ["stepper.ended"]));
    const printed = traces.entryAt(trace.output, moment)?.[1] ?? "";
    setText(this.output, printed + (line ? "" : trace.error));
    this.output.scrollTop = this.output.scrollHeight;
    /** @type {Picture[]} */
    const shown = [];
    const rows = [...new Set([call, 0])].map((owner) =>
      (this.byCall.get(owner) ?? []).flatMap(([, name, changes]) => {
        const change = traces.entryAt(changes, moment);
        if (!change) return [];
        const { text, grid, items } = trace.values[change[1]];
        const facts = { name, line: change[2] };
        const title = change[2] ? plain(resources, ["stepper.stored", facts]) : "";
        const isChanged = change[0] === moment && change[2] > 0;
        /** @type {Variable} */
        const variable = [name, text, { isMarked: isChanged, title }];
        const key = `${trace.calls[owner][0]} ${name}`;
        // A global that is set just once, such as the four directions, is no set of cells.
        const holdsCells = this.pictures.has(key) || (items && (owner || changes.length > 1));
        if (!grid && !holdsCells) return [variable];
        const picture = this.pictures.get(key) ?? new Picture(this, changes);
        const named = indexes.filter(([of]) => grid && of === name).map(([, ...cell]) => cell);
        this.pictures.set(key, picture);
        picture.wanted = { variable, value: change[1], named };
        shown.push(picture);
        return grid ? [] : [variable];
      }),
    );
    drawVariables(this.rows, rows);
    const roots = shown.map(({ root }) => root);
    const isSame =
      roots.length === this.grids.children.length &&
      roots.every((each, at) => each === this.grids.children[at]);
    if (!isSame) this.grids.replaceChildren(...roots);
    for (const picture of shown) picture.draw();
  }

  destroy() {
    super.destroy();
    for (const { board } of this.pictures.values()) board.destroy();
  }
}

/** One variable on a heatmap. */
class Picture {
  /** @type {{variable: Variable, value: number, named: number[][]} | null} */ wanted = null;
  drawn = "";
  name = el("b");
  outside = el("strong");

  /**
   * @param {Stepper} stepper
   * @param {Change[]} changes
   */
  constructor(stepper, changes) {
    this.stepper = stepper;
    this.board = new Board(stepper.resources);
    this.place = traces.likelyPlace(stepper.trace, changes);
    // Which two of an item's numbers are its cell is the learner's to say.
    this.shift = button("shift", "", () => {
      this.place++;
      this.draw();
    });
    this.shift.title = plain(stepper.resources, ["stepper.shift"]);
    const caption = el("figcaption", {}, this.name, this.shift, this.outside);
    this.root = el("figure", {}, caption, this.board.root);
  }

  draw() {
    const { trace, playback, resources } = this.stepper;
    const wanted = JSON.stringify([this.wanted, this.place]);
    if (!this.wanted || !playback || wanted === this.drawn) return;
    this.drawn = wanted;
    const [name, text, { isMarked = false, title = "" } = {}] = this.wanted.variable;
    const value = trace.values[this.wanted.value];
    const places = (value.items?.[0][1].length ?? 2) - 1;
    const place = this.place % places;
    const scene = traces.sceneOf(trace, value, place, this.wanted.named);
    const { figure } = playback.payload;
    const shades = { ...figure.trace, colorscale: SHADES, zmax: scene.hottest };
    this.board.draw(scene, { ...figure, trace: shades });
    this.root.dataset.variable = name;
    this.root.title = `${title}\n${text}`.trim();
    this.root.classList.toggle("sl-touched", isMarked);
    this.shift.hidden = places < 2;
    setText(this.name, name);
    setText(this.shift, `[${place}], [${place + 1}]`);
    const [cell] = scene.outside;
    setText(this.outside, cell ? plain(resources, ["stepper.outside", { cell }]) : "");
  }
}
