/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import Player from "sharklab/player/web/player.js" */
/** @import {Runs} from "sharklab/workbench/web/types.js" */

import { el, showFailure } from "sharklab/base/web/dom.js";

/**
 * @param {string} module whose default export is a player
 * @param {string} problem
 * @returns {Promise<typeof Player>}
 */
async function loadPlayer(module, problem) {
  const loads = [import(`sharklab/${module}`), import(`sharklab/problems/${problem}/web/index.js`)];
  return (await Promise.all(loads))[0].default;
}

/** The player of the workbench. A verdict is shown even if the player's files never come. */
export class RunsPane {
  /** @type {Player | null} */ player = null;
  /** @type {Runs | undefined} */ runs = undefined;
  root = el("div", { class: "sl-runs" });

  /**
   * @param {Resources} resources
   * @param {string} module of its player
   * @param {string[]} problems
   * @param {RunsPane} [previous] hands on its frame when the language changes
   */
  constructor(resources, module, problems, previous) {
    this.module = module;
    this.resources = resources;
    this.handedOn = { runs: previous?.runs, player: previous?.player ?? undefined };
    // Fetched now, so that they are there even if the server is not.
    for (const problem of problems) loadPlayer(module, problem).catch(console.warn);
  }

  /**
   * @param {string} problem
   * @param {Runs | undefined} runs
   */
  async draw(problem, runs) {
    if (runs === this.runs) return;
    const { resources, handedOn } = this;
    this.destroy();
    this.root.replaceChildren();
    this.runs = runs;
    if (!runs) return;
    const Made = await loadPlayer(this.module, problem).catch(showFailure);
    if (!Made || runs !== this.runs || this.player) return;
    this.player = new Made(
      resources,
      () => {},
      runs === handedOn.runs ? handedOn.player : undefined,
    );
    this.root.append(this.player.root);
    await this.player.update({
      problem,
      show: runs.show,
      titles: runs.titles.map((words) => words[resources.language]),
      layout: runs.titles.length > 1 ? "pair" : "page",
      compact: runs.titles.length > 0,
    });
  }

  destroy() {
    this.player?.destroy();
    this.player = null;
    this.runs = undefined;
  }
}
