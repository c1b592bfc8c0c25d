/** Makes a GIF of a run, with the encoder gifenc. */
/** @import {Playback} from "sharklab/player/web/playback.js" */
/** @import {Resources} from "sharklab/base/web/types.js" */
/** @import {Frame} from "sharklab/player/web/types.js" */

import { plain } from "sharklab/base/web/words.js";
import { channelsOf, Picture } from "sharklab/player/web/share/picture.js";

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

/**
 * @typedef {{from: number, to: number}} Range Frames, from 0, with both ends.
 * @typedef {Range & {follow: number, delay: number}} Order The delay is in milliseconds.
 * @typedef {{file: Blob, frames: number, leftOut: Range | null}} Gif
 */

const MOST_BOARDS = 100; // drawn in one GIF, which sets how long it takes
const MOST_BYTES = { small: 1_000_000, big: 5_000_000 };
const BIG_SIDE = 10;
const LAST_FRAME_MS = 3000;
const SAMPLES = 6; // frames that the colours are chosen from
const STRIDE = 11; // between their pixels that count; choosing from all would stall the page
const UNCHANGED = 127; // the last of the palette: it lets the frame before show through
const KEEP_FRAME = 1; // the format's "do not dispose"

/**
 * Encodes a range. One that is too long or too heavy skips from where it is full to its last frame.
 * @param {Encoder} encoder
 * @param {Resources} resources
 * @param {Playback} playback must not change meanwhile
 * @param {Order} order
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Gif>}
 */
export async function makeGif(encoder, resources, playback, order, onProgress) {
  const { from, to, follow, delay } = order;
  const { runs, figure } = playback.payload;
  const count = Math.min(to - from + 1, Math.floor(MOST_BOARDS / runs.length));
  const moments = [];
  for (let at = 0; at < count; at++) {
    moments.push(playback.frames(at < count - 1 ? from + at : to, follow));
    await letPageRespond();
  }
  const titles = playback.data.titles ?? [];
  const picture = new Picture(resources, { figure, titles, moments }, { footLines: 1 });
  const reel = new Reel(encoder, picture, await paletteOf(encoder, picture, moments));
  const mostBytes = runs[0].n < BIG_SIDE ? MOST_BYTES.small : MOST_BYTES.big;
  // With room for this frame and the last one, even if both are heavier than any so far.
  while (reel.frames < count - 1 && reel.bytes + 4 * reel.heaviest < mostBytes) {
    picture.draw(moments[reel.frames]);
    reel.add(delay);
    onProgress(Math.max(reel.frames / count, reel.bytes / mostBytes));
    await letPageRespond();
  }
  const skipped = to - from - reel.frames;
  const leftOut = skipped ? { from: from + reel.frames, to: to - 1 } : null;
  picture.draw(moments[count - 1], leftOut ? plain(resources, ["share.skipped", { skipped }]) : "");
  reel.add(Math.max(delay, LAST_FRAME_MS));
  return { file: reel.finish(), frames: reel.frames, leftOut };
}

/** A GIF being written. Each frame holds only the pixels that differ from the one before. */
class Reel {
  frames = 0;
  bytes = 0;
  heaviest = 0;
  /** @type {Map<number, number>} a pixel's place in the palette */ nearest = new Map();

  /**
   * @param {Encoder} encoder
   * @param {Picture} picture
   * @param {number[][]} palette
   */
  constructor(encoder, picture, palette) {
    this.encoder = encoder;
    this.picture = picture;
    this.palette = palette;
    this.writer = encoder.GIFEncoder();
    const size = picture.canvas.width * picture.canvas.height;
    this.drawn = new Int32Array(size); // the last frame's pixels
    this.shown = new Uint8Array(size).fill(UNCHANGED); // and their places in the palette
  }

  /**
   * Adds what the picture shows now.
   * @param {number} delay
   */
  add(delay) {
    const { palette, picture, writer } = this;
    const isFirst = !this.frames;
    const whole = Array.from({ length: UNCHANGED + 1 }, (_, at) => palette[at] ?? palette[0]);
    writer.writeFrame(this.changes(), picture.canvas.width, picture.canvas.height, {
      palette: isFirst ? whole : undefined,
      delay,
      dispose: KEEP_FRAME,
      transparent: !isFirst,
      transparentIndex: UNCHANGED,
    });
    this.heaviest = Math.max(this.heaviest, writer.bytesView().length - this.bytes);
    this.bytes = writer.bytesView().length;
    this.frames++;
  }

  /** Looks up only the pixels that changed. The library's `applyPalette` takes all, and rounds. */
  changes() {
    const { drawn, shown, nearest, encoder, palette } = this;
    const bytes = this.picture.pixels();
    const pixels = new Int32Array(bytes.buffer);
    const changes = new Uint8Array(pixels.length).fill(UNCHANGED);
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] === drawn[at]) continue;
      let index = nearest.get(pixels[at]);
      if (index === undefined) {
        index = encoder.nearestColorIndex(palette, bytes.subarray(4 * at, 4 * at + 3));
        nearest.set(pixels[at], index);
      }
      if (index !== shown[at]) changes[at] = index;
      shown[at] = index;
    }
    this.drawn = pixels;
    return changes;
  }

  finish() {
    this.writer.finish();
    return new Blob([this.writer.bytesView()], { type: "image/gif" });
  }
}

/**
 * Chooses one palette for all frames, so that nothing flickers: the pieces' own colours, which a
 * sample may lack, and the best for the rest.
 * @param {Encoder} encoder
 * @param {Picture} picture
 * @param {Frame[][]} moments
 */
async function paletteOf(encoder, picture, moments) {
  const count = Math.min(SAMPLES, moments.length);
  /** @type {number[]} */
  const sample = [];
  for (let at = 0; at < count; at++) {
    picture.draw(moments[Math.round((at * (moments.length - 1)) / (count - 1 || 1))]);
    const pixels = new Int32Array(picture.pixels().buffer);
    for (let pixel = at; pixel < pixels.length; pixel += STRIDE) sample.push(pixels[pixel]);
    await letPageRespond();
  }
  const own = Object.values(picture.resources.colours).map(channelsOf);
  const bytes = new Uint8ClampedArray(Int32Array.from(sample).buffer);
  return [...own, ...encoder.quantize(bytes, UNCHANGED - own.length)];
}

/** Lets the browser paint and take keys. A timer would crawl once the tab is in the background. */
function letPageRespond() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  });
}
