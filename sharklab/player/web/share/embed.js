/** Starts the player on the page of an embed snippet, which has a server but no session. */
/** @import {PlayerData} from "sharklab/player/web/types.js" */
import { pageAddress } from "sharklab/base/web/addresses.js";
import { loadResources, loadStyles } from "sharklab/base/web/files.js";
import { loadPlayer } from "sharklab/player/web/kinds.js";

/** @type {(page: Document) => PlayerData} */
const dataOf = (page) => JSON.parse(page.getElementById("replay")?.textContent ?? "");

for (const link of document.querySelectorAll("a[target=_blank]"))
  link.setAttribute("href", pageAddress(link.getAttribute("href") ?? "").href);
const data = dataOf(document);
const [Player, resources] = await Promise.all([
  loadPlayer(data.problem),
  loadResources(document.documentElement.lang),
  loadStyles(),
]);
const player = new Player(resources, (_, meal) => fetchQueue(Number(meal)).catch(console.warn));
document.getElementById("stage")?.replaceChildren(player.root);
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
