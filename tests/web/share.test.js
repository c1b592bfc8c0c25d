import assert from "node:assert/strict";
import { test } from "node:test";
import { snippetOf } from "sharklab/player/web/share/links.js";

globalThis.Path2D = class {};
const { shadesOf } = await import("sharklab/player/web/share/picture.js");

test("a snippet's attributes stay text", () => {
  const snippet = snippetOf(new URL("https://example.org/embed?a=1&copy=2"), '"><b>', false);
  assert.match(snippet, /^<iframe src="[^"]+\?a=1&amp;copy=2" title="&quot;&gt;&lt;b&gt;" /);
});

test("a cell is shaded within its band of the scale, up to the figure's top or the scene's", () => {
  const colorscale = [
    [0, "#000000"],
    [0.5, "#c80000"],
    [0.75, "#0000ff"],
    [1, "#00ff00"],
  ];
  const scene = { heat: [null, 0, 1, 3, 4], hottest: 4 };
  const shades = [null, "rgb(0 0 0)", "rgb(100 0 0)", "rgb(0 0 255)", "rgb(0 255 0)"];
  assert.deepEqual(shadesOf(scene, { trace: { colorscale } }), shades);
  assert.equal(shadesOf(scene, { trace: { colorscale, zmax: 8 } })[4], "rgb(200 0 0)");
});
