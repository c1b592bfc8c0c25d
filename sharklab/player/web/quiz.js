/** A run cut off at the turn that a question is about. */
/** @import {Message} from "sharklab/base/web/types.js" */
/** @import {Frame, Quiz, Timeline} from "sharklab/player/web/types.js" */

/**
 * @param {Timeline} timeline at its first level of detail, where a frame is a turn
 * @param {Quiz} quiz
 * @returns {Timeline}
 */
export function upToQuestion(timeline, quiz) {
  const turn = Math.min(quiz.turn, timeline.length - 1);
  const runIsOver = quiz.turn > turn;
  /** @type {(index: number, follow: number) => Frame} */
  const frame = (index, follow) => {
    const asked = index === turn;
    const concealed = asked && quiz.open ? timeline.concealed : undefined;
    const draw = concealed ?? timeline.frame;
    const chosen = asked && quiz.open ? 0 : follow; // following a shark would show its move
    const shown = draw(index, chosen || (asked ? quiz.shark : 0));
    const stats = shown.stats.filter(([name]) => runIsOver || name !== "answer");
    if (quiz.tally) stats.push(["tally", quiz.tally]);
    if (asked) shown.scene.rings = [...(shown.scene.rings ?? []), ...quiz.rings];
    // A question about one shark is answered by the next frame, so this one's sentence is left out.
    const reason = quiz.open || (quiz.shark && !runIsOver) ? [] : shown.sentence;
    /** @type {Message[]} */
    const cue = quiz.open ? [["quiz.go_forward"]] : [];
    /** @type {Message} */
    const when = [asked ? "quiz.now" : "quiz.earlier"];
    return {
      ...shown,
      stats,
      position: runIsOver ? shown.position : when,
      sentence: asked ? [...quiz.say, ...reason] : [...cue, ...shown.sentence],
    };
  };
  const events = timeline.events.filter(({ index }) => index <= turn);
  return { ...timeline, length: turn + 1, frame, events };
}
