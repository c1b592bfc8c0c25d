/** Starts the player in an exported page, where there is no server to tell anything. */
import { addKinds } from "sharklab/player/web/kinds.js";
import { Player } from "sharklab/player/web/player.js";

const { resources, data } = JSON.parse(document.getElementById("replay")?.textContent ?? "");
addKinds((await import(`problems/${data.problem}/web/index.js`)).KINDS);
const player = new Player(resources, () => {});
document.getElementById("stage")?.append(player.root);
await player.update(data);
