/** The heatmap's shades, for a picture. Asking Plotly for an image of each frame is far slower. */
/** @import {Figure, Scene} from "sharklab/web/common/types.js" */

/** @typedef {{colorscale: [at: number, colour: string][], zmax?: number}} HeatScale */

/**
 * Gives each cell the colour that Plotly gives it, or null if it has no value.
 * @param {Pick<Scene, "heat" | "hottest">} scene
 * @param {Figure} figure
 */
export function shadesOf({ heat, hottest = 1 }, figure) {
  const { colorscale, zmax = hottest } = /** @type {HeatScale} */ (figure.trace);
  return heat.map((value) => {
    if (value === null) return null;
    const at = Math.min(value / zmax, 1);
    const next = colorscale.findIndex(([stop], index) => index > 0 && stop >= at);
    const [[from, low], [to, high]] = colorscale.slice(next - 1);
    const [share, highs] = [(at - from) / (to - from), channelsOf(high)];
    const mixed = channelsOf(low).map((each, index) => each + (highs[index] - each) * share);
    return `rgb(${mixed.map(Math.round).join(" ")})`;
  });
}

/** @param {string} colour as `#rrggbb` */
export function channelsOf(colour) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}
