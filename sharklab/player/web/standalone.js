/** Starts the player in an exported page, where there is no server to tell anything. */
import { Player } from "./player.js";

const { kit, data } = JSON.parse(document.getElementById("replay")?.textContent ?? "");
const player = new Player(kit, () => {});
document.getElementById("stage")?.append(player.root);
await player.update(data);
