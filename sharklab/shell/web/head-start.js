/** Starts the widgets' loads while Streamlit connects. A widget tries again what fails here. */
import { loadResources, loadStyles } from "sharklab/base/web/files.js";
import { loadPlayer } from "sharklab/player/web/kinds.js";
import "sharklab/shell/web/mount.js";

/**
 * @param {string} language
 * @param {string | null} problem whose player the page will show
 */
export function start(language, problem) {
  return Promise.allSettled([
    loadResources(language),
    loadStyles(),
    problem && loadPlayer(problem),
  ]);
}
