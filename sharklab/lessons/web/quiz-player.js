/** @import {Frame, PlayerData} from "sharklab/player/web/types.js" */
import { button } from "sharklab/base/web/dom.js";
import { lossNotice } from "sharklab/base/web/storage.js";
import { plain } from "sharklab/base/web/words.js";
import { Answers } from "sharklab/lessons/web/answers.js";
import Player from "sharklab/player/web/player.js";
import { isConnected } from "sharklab/shell/internals/web/connection.js";

/** A player that stops at a question, and takes a click or a button for the answer. */
export default class QuizPlayer extends Player {
  answers = new Answers(this.send, () => this.showOverdue(), this.listeners.signal);
  loss = lossNotice(this.resources, this.listeners.signal);

  /** @param {PlayerData} data */
  async update(data) {
    // After a reload the server has heard no answer, and would show the first question.
    if (this.answers.hear(data.quiz?.progress ?? null)) await super.update(data);
  }

  showOverdue() {
    this.root.toggleAttribute("data-stale", true);
    this.stale.replaceChildren(plain(this.resources, ["player.unanswered"]));
  }

  /** @param {PlayerData} data */
  applyData(data) {
    super.applyData(data);
    const { actions } = this.panes[0].panel;
    const { open = false, progress, actions: names = [], disabled = [] } = data.quiz ?? {};
    this.root.toggleAttribute("data-asking", open);
    if (progress) actions.after(this.loss);
    if (actions.dataset.names !== names.join()) {
      const hadFocus = actions.contains(document.activeElement);
      actions.dataset.names = names.join();
      const label = (/** @type {string} */ name) => this.resources.words[`quiz.${name}`] ?? name;
      actions.replaceChildren(
        ...names.map((name) => button(name, label(name), () => this.answer({ action: name }))),
      );
      if (hadFocus) actions.querySelector("button")?.focus();
    }
    // Not `disabled`, which would drop the focus of a button that has just been pressed.
    for (const [at, name] of names.entries())
      actions.children[at].ariaDisabled = String(disabled.includes(name));
  }

  /**
   * @param {Frame} frame
   * @param {number} cell
   */
  pick(frame, cell) {
    const quiz = this.playback?.data.quiz;
    if (!quiz?.open || quiz.turn !== this.view.frame) return super.pick(frame, cell);
    const [{ board, panel }] = this.panes;
    this.answer({ cell });
    // On a phone the reply may be out of sight, and the cell's tip would be taken for it.
    board.hover(-1);
    panel.sentence.scrollIntoView({ block: "nearest" });
  }

  /** @param {{cell?: number, action?: string}} given a clicked cell, or a button's name */
  answer(given) {
    const { progress, disabled, leadsOn } = this.playback?.data.quiz ?? {};
    const { cell, action = "" } = given;
    if (disabled?.includes(action)) return;
    if (progress && !leadsOn) this.answers.add(cell ?? action);
    else if (leadsOn && !isConnected()) this.answers.giveNotice();
    else this.send("answer", { ...given, at: Date.now() });
  }
}
