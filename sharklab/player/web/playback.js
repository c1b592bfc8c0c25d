/** @import {Frame, PlayerData, Payload, Timeline, View} from "sharklab/player/web/types.js" */
import { lastAtMost } from "sharklab/player/web/cells.js";
import { kindOf } from "sharklab/player/web/kinds.js";
import { upToQuestion } from "sharklab/player/web/quiz.js";
import { unpack } from "sharklab/player/web/unpack.js";

/** What the server sent, as frames at the chosen level of detail. It touches no page. */
export class Playback {
  /** @type {Timeline[]} */ timelines = [];
  /** @type {{meal: number, payload: Payload} | null} */ queue = null;
  detail = "";

  /**
   * @param {PlayerData} data
   * @param {Playback | null} previous spares unpacking the same payload twice
   */
  static async of(data, previous) {
    const same = previous?.data.show === data.show;
    const playback = new Playback(data, same ? previous.payload : await unpack(data.show));
    if (data.queue?.show)
      playback.queue = { meal: data.queue.meal, payload: await unpack(data.queue.show) };
    return playback;
  }

  /**
   * @param {PlayerData} data
   * @param {Payload} payload
   */
  constructor(data, payload) {
    this.data = data;
    this.payload = payload;
    this.kind = kindOf(payload.runs[0]);
    const offered = payload.runs.length > 1 ? this.kind.pairedDetails : this.kind.details;
    const details = offered.filter((name) => name !== "queue" || data.queue);
    this.details = data.quiz ? details.slice(0, 1) : details;
  }

  /**
   * Makes the timelines for a view. Returns false while the queue that it wants has not come; the
   * meals then stand in for it.
   * @param {View} view
   */
  unfold({ detail, meal, code }) {
    const { data, payload, queue } = this;
    this.detail = detail;
    const ready = detail !== "queue" || queue?.meal === meal;
    const runs = detail === "queue" && ready && queue ? queue.payload.runs : payload.runs;
    const level = ready ? detail : this.details[0];
    this.timelines = runs.map((run) => kindOf(run).timeline(run, level, code));
    if (data.quiz) this.timelines = [upToQuestion(this.timelines[0], data.quiz)];
    return ready;
  }

  /** Gives one that stays at this level of detail, whatever this one unfolds next. */
  copy() {
    return Object.assign(new Playback(this.data, this.payload), this);
  }

  get timeline() {
    return longest(this.timelines);
  }

  /**
   * Names a level of detail that has a frame for this second: the current one, if it will do.
   * @param {number} second
   * @param {string} current
   */
  detailShowing(second, current) {
    const hasFrame = (/** @type {string} */ detail) => {
      const timelines = this.payload.runs.map((run) => kindOf(run).timeline(run, detail));
      const { length, secondAt } = longest(timelines);
      return secondAt(lastAtMost(length, secondAt, second)) === second;
    };
    // A queue lies within one second, and only the server can make it.
    const candidates = [current, ...this.details].filter((detail) => detail !== "queue");
    return candidates.find(hasFrame) ?? current;
  }

  /**
   * Finds the frame of a second. Where there is none, as between the meals of two runs, it takes
   * the next one in the direction of travel, so that a step of one second always moves.
   * @param {number} second
   * @param {number} from the current frame
   */
  frameTowards(second, from) {
    const { length, secondAt } = this.timeline;
    const index = lastAtMost(length, secondAt, second);
    const fallsShort = secondAt(index) < second && second > secondAt(from);
    return fallsShort ? Math.min(index + 1, length - 1) : index;
  }

  /**
   * Finds the frame for one of another timeline of the same level, which may have more seconds or
   * fewer. A second that is left out here gives the next one.
   * @param {Timeline} other
   * @param {number} index in `other`
   */
  frameMatching(other, index) {
    const second = other.secondAt(index);
    return firstFrameFrom(this.timeline, second) + index - firstFrameFrom(other, second);
  }

  /** The frames at which the runs diverge. */
  get divergences() {
    return (this.payload.divergences ?? []).map((turn) => this.frameOfTurn(turn));
  }

  /**
   * Finds the frame that stands for a turn. If the runs diverge in it, that is where they do.
   * @param {number} turn
   */
  frameOfTurn(turn) {
    const { runs, divergences } = this.payload;
    const parting = divergences?.includes(turn) ? this.kind.partingFrame : undefined;
    return parting?.(runs, turn, this.detail) ?? this.timeline.indexOf(turn);
  }

  /**
   * @param {number} index
   * @param {number} follow
   * @returns {Frame[]} one for each run
   */
  frames(index, follow) {
    const frames = this.timelines.map((timeline) =>
      timeline.frame(Math.min(index, timeline.length - 1), follow),
    );
    const bothRun = this.timelines.every(({ length }) => index < length);
    if (frames.length > 1 && bothRun) this.kind.markDifferences?.(frames[0], frames[1]);
    return frames;
  }
}

/** @type {(timeline: Timeline, second: number) => number} */
function firstFrameFrom({ length, secondAt }, second) {
  return secondAt(0) >= second ? 0 : lastAtMost(length, secondAt, second - 1) + 1;
}

/**
 * Picks the timeline that sets the scrubber's length. The other waits on its last frame.
 * @param {Timeline[]} timelines
 */
function longest(timelines) {
  return timelines.reduce((best, other) => (other.length >= best.length ? other : best));
}
