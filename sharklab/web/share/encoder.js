/** Fetches the GIF encoder, gifenc, which `sharklab/base/packages.py` pins. */

/**
 * @typedef {number[][]} Palette
 * @typedef {object} FrameOptions
 * @property {Palette} [palette] the first frame's serves for all
 * @property {number} delay in milliseconds
 * @property {number} dispose
 * @property {boolean} transparent
 * @property {number} transparentIndex
 *
 * @typedef {object} GifWriter
 * @property {(indexes: Uint8Array, width: number, height: number, options: FrameOptions) => void} writeFrame
 * @property {() => void} finish
 * @property {() => Uint8Array<ArrayBuffer>} bytesView
 *
 * @typedef {object} Encoder The part of the library that is used here.
 * @property {() => GifWriter} GIFEncoder
 * @property {(pixels: Uint8ClampedArray, most: number) => Palette} quantize
 * @property {(palette: Palette, colour: Uint8ClampedArray) => number} nearestColorIndex
 */

const PATIENCE_MS = 20_000;

/** @type {Encoder | null} */
let encoder = null;

/**
 * @param {[own: string, cdn: string]} addresses
 * @returns {Promise<Encoder>} It rejects if the file does not come, and may be asked again.
 */
export async function loadEncoder([own, cdn]) {
  if (encoder) return encoder;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  let response = await fetch(new URL(own, document.baseURI), { signal });
  // A host without the file may answer 404, 403, or with its first page.
  if (response.status < 500 && !isScript(response)) response = await fetch(cdn, { signal });
  if (!isScript(response)) throw new Error(`${response.url}: ${response.status}`);
  // Not by its own address, since a browser remembers a failed import for good.
  const address = URL.createObjectURL(await response.blob());
  encoder = await import(address).finally(() => URL.revokeObjectURL(address));
  return /** @type {Encoder} */ (encoder);
}

/** @param {Response} response */
function isScript({ ok, headers }) {
  return ok && Boolean(headers.get("Content-Type")?.includes("javascript"));
}
