/** Fetches all that a worker needs, once, so that a dead one can be replaced with no server. */

/**
 * @typedef {object} Runtime What runs one language. `sharklab/base/packages.py` lists them.
 * @property {string[]} files their addresses. No two end in the same name.
 * @property {number} bytes of all the files
 * @property {number} megabytes to download, as they come compressed
 *
 * @typedef {Record<string, Blob>} Blobs by name, as the page keeps them
 * @typedef {Record<string, ArrayBuffer>} Files by name. Safari lets the worker read no blob.
 * @typedef {(share: number, megabytes: number) => void} Listener hears how much of the download
 *   has come, from 0 to 1, and its size
 */

/** @type {Record<string, string[]>} The project's own files that go with each runtime. */
const OWN_FILES = {
  python: ["judge/web/worker.js", "python.zip"],
  cpp: ["clang", "compiling", "run"].map((name) => `judge/web/engines/${name}.js`),
  js: ["quickjs", "node-api", "run"].map((name) => `judge/web/engines/${name}.js`),
};

/** @type {Map<string, {files: Promise<Blobs>, listener: Listener}>} */
const downloads = new Map();

/**
 * Gives a runtime's files. After a failure, the next call tries again.
 * @param {string} name
 * @param {Runtime} runtime
 * @param {Listener} listener takes the place of an earlier call's
 */
export function runtimeFiles(name, runtime, listener) {
  const files = downloads.get(name)?.files ?? download(name, runtime);
  downloads.set(name, { files, listener });
  return files;
}

/**
 * @param {[name: string, blob: Blob][]} blobs
 * @returns {Promise<Files>}
 */
export async function readFiles(blobs) {
  const read = blobs.map(async ([name, blob]) => [name, await blob.arrayBuffer()]);
  return Object.fromEntries(await Promise.all(read));
}

/** @param {string} name of a runtime */
export function forgetFiles(name) {
  downloads.delete(name);
}

/**
 * @param {string} name
 * @param {Runtime} runtime
 * @returns {Promise<Blobs>}
 */
async function download(name, runtime) {
  let bytes = 0;
  let { megabytes } = runtime;
  const count = (/** @type {number} */ more, /** @type {Response} */ response) => {
    bytes += more;
    if (isPlainWasm(response)) megabytes = Math.ceil(runtime.bytes / 1e6);
    downloads.get(name)?.listener(Math.min(1, bytes / runtime.bytes), megabytes);
  };
  const addresses = [
    ...runtime.files.map((address) => new URL(address, document.baseURI)),
    ...OWN_FILES[name].map((path) => new URL(import.meta.resolve(`sharklab/${path}`))),
  ];
  const abandon = new AbortController();
  try {
    const files = addresses.map((address) => named(address, count, abandon.signal));
    return Object.fromEntries(await Promise.all(files));
  } catch (error) {
    abandon.abort();
    forgetFiles(name);
    throw error;
  }
}

/**
 * Tells whether the host sent WebAssembly, the bulk of any runtime, without compressing it.
 * Another origin may hide the header that says so, and is taken to compress, as the CDN does.
 * @param {Response} response
 */
function isPlainWasm({ url, type, headers }) {
  return url.endsWith(".wasm") && type === "basic" && !headers.has("Content-Encoding");
}

/**
 * @param {URL} address
 * @param {(bytes: number, response: Response) => void} count
 * @param {AbortSignal} signal
 * @returns {Promise<[string, Blob]>}
 */
async function named(address, count, signal) {
  const name = address.pathname.replace(/.*\//, "");
  const response = await fetch(address, { signal });
  if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  const pieces = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    pieces.push(read.value);
    count(read.value.length, response);
  }
  return [name, new Blob(pieces)];
}
