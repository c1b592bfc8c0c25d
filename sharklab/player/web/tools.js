/** @import {Frame} from "sharklab/player/web/types.js" */
/** @import Player from "sharklab/player/web/player.js" */

import { button, el } from "sharklab/base/web/dom.js";
import { plain } from "sharklab/base/web/words.js";
import { CodeView } from "sharklab/player/web/code/code-view.js";
import { ShareMenu } from "sharklab/player/web/share/menu.js";

/** The buttons beside the scrubber: the Code view, sharing, a table and full screen. */
export class Tools {
  /** @type {CodeView | null} */ codeView = null;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    const make = (/** @type {string} */ name, /** @type {() => void} */ act) =>
      button(name, plain(player.resources, [`player.${name}`]), act);
    this.code = make("code", () => player.toggleCode());
    this.share = new ShareMenu(player);
    this.table = make("table", () => this.toggleTable());
    this.table.setAttribute("aria-pressed", "false");
    const full = make("full_screen", () =>
      document.fullscreenElement ? document.exitFullscreen() : player.root.requestFullscreen(),
    );
    full.hidden = !document.fullscreenEnabled;
    const { tools, more, extras } = player.controls;
    tools.append(this.code, this.share.root, more);
    extras.append(el("div", { class: "sl-group" }, this.table, full));
  }

  /** Shows the tools that fit what the player is doing. */
  offer() {
    const { playback, root, layout, resources, view } = this.player;
    if (!playback) return;
    const { data, payload } = playback;
    this.code.hidden = payload.runs.length > 1 || Boolean(data.quiz);
    this.share.root.hidden = Boolean(data.quiz?.open);
    const open = view.code && !this.code.hidden;
    this.code.setAttribute("aria-pressed", String(open));
    root.toggleAttribute("data-code", open);
    if (open && !this.codeView) {
      this.codeView = new CodeView(resources, data.problem, view.solution, (language) => {
        view.solution = language;
      });
      layout.append(this.codeView.root);
    }
    if (this.codeView) this.codeView.root.hidden = !open;
  }

  /** @param {Frame[]} frames one for each run */
  draw(frames) {
    this.share.draw(frames);
    if (this.codeView && !this.codeView.root.hidden) this.codeView.draw(frames[0].code);
  }

  toggleTable() {
    const { panes, view } = this.player;
    const open = Boolean(panes[0].table.root.hidden);
    for (const pane of panes) pane.table.root.hidden = !open;
    this.table.setAttribute("aria-pressed", String(open));
    this.player.seek(view.frame);
  }
}
