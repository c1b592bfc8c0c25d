/** @import {Resources} from "sharklab/web/common/types.js" */
import { el } from "sharklab/web/common/dom.js";
import { inBrowser } from "sharklab/web/common/storage.js";
import { plain } from "sharklab/web/common/words.js";

/**
 * Makes a notice that shows for as long as the browser refuses to store a learner's work.
 * @param {Resources} resources
 * @param {AbortSignal} signal
 * @param {typeof inBrowser} [store] where that work goes
 * @param {() => boolean} [hasWork]
 */
export function lossNotice(resources, signal, store = inBrowser, hasWork = () => true) {
  const notice = el(
    "p",
    { class: "sl-loss", role: "alert" },
    plain(resources, ["player.not_kept"]),
  );
  const draw = () => {
    notice.hidden = !(store.isLosing && hasWork());
  };
  store.listen(draw, signal);
  draw();
  return notice;
}
