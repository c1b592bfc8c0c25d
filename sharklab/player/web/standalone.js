/** Starts the player on an embed's page, which has no session, or on an offline one. */
/** @import {PlayerData} from "sharklab/player/web/types.js" */
import { pageAddress } from "sharklab/base/web/addresses.js";
import { showFailure } from "sharklab/base/web/dom.js";
import { loadResources } from "sharklab/base/web/words.js";
import Player from "sharklab/player/web/player.js";

/** @type {(page: Document) => PlayerData} */
const dataOf = (page) => JSON.parse(page.getElementById("replay")?.textContent ?? "");

for (const link of document.querySelectorAll("a[target=_blank]"))
  link.setAttribute("href", pageAddress(link.getAttribute("href") ?? "").href);
const data = dataOf(document);
const [resources] = await Promise.all([
  loadResources(document.documentElement.lang),
  import(`sharklab/problems/${data.problem}/web/index.js`),
]).catch((error) => Promise.reject(showFailure(error)));
const player = new Player(resources, (_, meal) => fetchQueue(Number(meal)).catch(console.warn));
document.getElementById("player")?.replaceChildren(player.root);
await player.update(data);

/**
 * Takes a meal's queue from the page that would open on it.
 * @param {number} meal or -1 once no queue is on show
 */
async function fetchQueue(meal) {
  if (meal < 0) return;
  const address = new URL(location.href);
  address.searchParams.set("detail", "queue");
  address.searchParams.set("meal", String(meal));
  const page = await (await fetch(address)).text();
  const next = dataOf(new DOMParser().parseFromString(page, "text/html"));
  if (next.queue?.meal === meal && meal === player.view.meal) await player.update(next);
}
