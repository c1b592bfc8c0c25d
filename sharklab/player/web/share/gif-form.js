/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Playback} from "sharklab/player/web/playback.js" */
/** @import {Range} from "sharklab/player/web/share/gif.js" */
import { button, el, setText } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";

const SECONDS = [0.25, 0.5, 1, 2, 4]; // for each frame
// A comparison that first differs later than this could be full before it got there.
const LATE_DIFFERENCE = 20;
const LEAD_IN = 5;

/** The part of the Share menu that asks which frames go into a GIF. It counts them from 1. */
export class GifForm {
  /** @type {Playback | null} */ playback = null;
  subject = "";

  /**
   * @param {Resources} resources
   * @param {() => number} frameOnShow
   * @param {() => void} onSave
   */
  constructor(resources, frameOnShow, onSave) {
    const say = (/** @type {string} */ name) => plain(resources, [`share.${name}`]);
    this.resources = resources;
    this.ends = ["from", "to"].map((name) => {
      const field = el("input", { type: "number", min: 1, "data-action": `gif_${name}` });
      const position = el("span");
      const here = button(`${name}_here`, say(`${name}_here`), () => {
        field.valueAsNumber = frameOnShow() + 1;
        this.describe();
      });
      field.oninput = () => this.describe();
      field.onkeydown = ({ key }) => key === "Enter" && onSave();
      const label = el("label", {}, el("span", {}, say(name)), field);
      return { field, position, root: el("div", { class: "sl-end" }, label, position, here) };
    });
    const paces = SECONDS.map((seconds) =>
      el("option", { value: seconds * 1000 }, plain(resources, ["share.pace_of", { seconds }])),
    );
    this.pace = el("select", { "aria-label": say("pace") }, ...paces);
    this.pace.value = "1000";
    const save = button("gif", say("gif"), onSave);
    save.dataset.testid = "gif";
    save.classList.add("sl-primary");
    this.progress = el("progress", { hidden: "", "aria-label": say("making") });
    this.root = el(
      "fieldset",
      {},
      el("legend", {}, say("animation")),
      ...this.ends.map(({ root }) => root),
      el("div", { class: "sl-row" }, save, this.pace, this.progress),
    );
  }

  /**
   * Follows the player. Another run, or another level of detail, starts with a new range.
   * @param {Playback} playback
   * @param {number} meal whose queue is shown
   */
  update(playback, meal) {
    const { length } = playback.timeline;
    const subject = [playback.detail, meal, length, playback.data.show].join();
    this.playback = playback;
    if (subject === this.subject) return;
    this.subject = subject;
    const [difference = 0] = playback.divergences;
    const first = difference > LATE_DIFFERENCE ? difference - LEAD_IN : 0;
    for (const [at, { field }] of this.ends.entries()) {
      field.max = String(length);
      field.valueAsNumber = at ? length : first + 1;
    }
    this.describe();
  }

  /** Names the moment at each end, as the player does beside its scrubber. */
  describe() {
    for (const { field, position } of this.ends) {
      const frame = isFrame(field) && this.playback?.timeline.frame(field.valueAsNumber - 1, 0);
      setText(position, frame ? plain(this.resources, frame.position) : "");
      field.setAttribute("aria-invalid", String(!frame));
    }
  }

  /** @returns {Range | null} null unless both ends are frames, and in order */
  get range() {
    const fields = this.ends.map(({ field }) => field);
    const [from, to] = fields.map((field) => field.valueAsNumber - 1);
    return fields.every(isFrame) && from <= to ? { from, to } : null;
  }
}

/** @param {HTMLInputElement} field */
function isFrame(field) {
  return field.value !== "" && field.validity.valid;
}
