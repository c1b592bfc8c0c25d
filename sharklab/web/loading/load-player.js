import { loadPlotly } from "sharklab/base/web/files.js";

/**
 * Fetches the player, with plotly.js and the code that shows one problem's runs.
 * @param {string} problem
 */
export async function loadPlayer(problem) {
  const [{ Player }, { addKinds }, { KINDS }] = await Promise.all([
    import("sharklab/web/player/player.js"),
    import("sharklab/web/player/kinds.js"),
    import(`sharklab/problems/${problem}/web/index.js`),
    loadPlotly(),
  ]);
  addKinds(KINDS);
  return Player;
}
