/** A run cut off at the turn that a question is about. */
/** @import {Frame, Quiz, Timeline} from "./types.js" */

/**
 * @param {Timeline} timeline at its first level of detail, where a frame is a turn
 * @param {Quiz} quiz
 * @returns {Timeline}
 */
export function upToQuestion(timeline, quiz) {
  /** @type {(index: number, follow: number) => Frame} */
  const frame = (index, follow) => {
    const asked = index === quiz.turn;
    const draw = (asked && quiz.open && timeline.concealed) || timeline.frame;
    const shown = draw(index, asked ? quiz.shark : follow);
    const over = quiz.turn === timeline.length - 1 && !quiz.open;
    const stats = shown.stats.filter(([name]) => over || name !== "answer");
    if (quiz.tally) stats.push(["tally", quiz.tally]);
    if (asked) shown.scene.rings = [...(shown.scene.rings ?? []), ...quiz.rings];
    // Only a Baby Shark frame's own sentence is about what comes next.
    const reason = quiz.open || (quiz.shark && !over) ? [] : shown.sentence;
    return {
      ...shown,
      stats,
      position: [asked ? "quiz.now" : "quiz.earlier"],
      sentence: asked ? [...quiz.say, ...reason] : shown.sentence,
    };
  };
  const events = timeline.events.filter(({ index }) => index <= quiz.turn);
  return { ...timeline, length: quiz.turn + 1, frame, events };
}
