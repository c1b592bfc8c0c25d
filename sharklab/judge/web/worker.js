/**
 * Runs the project's judge in Pyodide, and the learner's program under it: there, or in an engine.
 * The page hands it every file, as it can reach no server: see `sandbox.js`.
 */

/** @import {Files} from "sharklab/judge/web/runtime-files.js" */

const MOST_MEMORY = 640 * 2 ** 20; // the problems' 512 MB, and room for Python and the judge
const BULKY = 256 * 2 ** 20;
// Python measures a stack that it keeps in its own memory, but it is the browser's that runs out:
// in Chromium, when Python's holds about 160 kB.
const STACK_BYTES = 112 * 2 ** 10;
const MOST_STACKS = 250; // each leaves a few frames on the worker's own stack

/** @type {Record<string, string>} The module of each runtime other than Python. */
const ENGINES = { cpp: "clang.js", js: "quickjs.js" };
const NOWHERE = "https://worker.invalid/";

/** @type {Record<string, unknown>} Those that have started, for `sharklab.judge.in_wasm`. */
const engines = {};
/** @type {Files} */
const allFiles = {};
self.fetch = async (address) => {
  const name = String(address).replace(/.*\//, "");
  const bytes = allFiles[name];
  delete allFiles[name]; // each is fetched once, and the compiler's take 100 MB
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
};

/** @type {any} Emscripten's side of Pyodide */
let core;
/** @type {((request: string, post: (json: string) => void) => string) | undefined} */
let check;
let isOutOfMemory = false;
/** @type {unknown} */
let firstCause;

const grow = WebAssembly.Memory.prototype.grow;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  isOutOfMemory = this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY;
  if (isOutOfMemory) throw new RangeError("out of memory"); // Python makes it a MemoryError
  return grow.call(this, pages);
};

/**
 * Starts Python, from a snapshot of its memory if an earlier worker has left one.
 * @param {Files} files
 * @param {string} module ours that is needed first
 */
async function load(files, module) {
  const { snapshot } = files;
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.mjs", "pyodide.asm.mjs"].map(importLibrary),
  );
  const python = await loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule,
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
  });
  core = python._module;
  python.unpackArchive(files["python.zip"], "zip");
  python.runPython(`import ${module}; from sharklab.judge.in_page import answer`);
  if (!snapshot) postMessage({ snapshot: python.makeMemorySnapshot() });
  // So that `import js` fails as it does at a judge. It is the sandbox that keeps a program in.
  python.unregisterJsModule("js");
  python.runPython("import sys; sys.modules.pop('js', None)");
  python.registerJsModule("sharklab_worker", {
    engines,
    callOnNewStack,
    abandon: () => core.API.fatal_error(new Error("A call did not return")),
    canAddStacks: "promising" in WebAssembly,
  });
  return python.runPython("answer");
}

/** @type {(name: string, code: string) => string} */
function addressOf(name, code) {
  const named = encodeURIComponent(`${code}\n//# sourceURL=${name}`);
  return `data:text/javascript;charset=utf-8,${named}`;
}

const textOf = (/** @type {string} */ name) => new TextDecoder().decode(allFiles[name]);

/** Imports a module of ours. A worker has no import map, so these import nothing by themselves. */
const importOwn = (/** @type {string} */ name) => import(addressOf(name, textOf(name)));

const importLibrary = (/** @type {string} */ name) => import(libraryAddress(name));

/**
 * Gives a library's module an address. That has no folder, so each that it imports gets one too.
 * @param {string} name
 * @returns {string}
 */
function libraryAddress(name) {
  const code = textOf(name)
    .replaceAll("import.meta.url", `"${NOWHERE}"`)
    .replace(/from ?"\.\/([\w-]+\.js)"/g, (_, other) => `from "${libraryAddress(other)}"`);
  return addressOf(name, code);
}

/** Where Python's stack is taken to end, or 0 outside a learner's program. */
let stackEnd = 0;
let stacks = 0;

/** @param {number} end */
function setStackEnd(end) {
  stackEnd = end;
  const thread = core._PyThreadState_Get();
  if (end) core._PyUnstable_ThreadState_SetStackProtection(thread, end, STACK_BYTES);
  else core._PyUnstable_ThreadState_ResetStackProtection(thread);
}

/**
 * Calls a Python function with Python's own check for a stack overflow set to fit the browser.
 * A `promising` call gets a new stack, and runs at once, since nothing in it waits.
 * @param {number} address of a function that raises nothing
 * @returns {boolean} false if there is no room for the call
 */
function callOnNewStack(address) {
  const [start, outer] = [core.stackSave(), stackEnd];
  const isFull = start - 2 * STACK_BYTES < core._emscripten_stack_get_end();
  if (isFull || stacks === MOST_STACKS) return false;
  const { promising } = /** @type {any} */ (WebAssembly);
  setStackEnd(start - STACK_BYTES);
  stacks += 1;
  try {
    if (promising) promising(core._PyObject_CallNoArgs)(address).catch(keepCause);
    else core._PyObject_CallNoArgs(address);
  } catch (error) {
    keepCause(error);
  }
  stacks -= 1;
  setStackEnd(outer);
  return true;
}

/** @param {unknown} error what tore a call down. Python notices that itself, and gives up. */
function keepCause(error) {
  firstCause ??= error;
}

/**
 * Tells the page all that is known of why Python stopped.
 * @param {unknown} error
 */
function die(error) {
  const cause = String(error).trim().split("\n").at(-1);
  const overflowed = /call stack|too much recursion/i.test(cause ?? "");
  const fault = isOutOfMemory ? "memory" : "crash";
  postMessage({ death: { fault, cause, overflowed, line: lastLine() } });
}

/** Reads the learner's line from the traceback that a dying Pyodide adds to the run's output. */
function lastLine() {
  try {
    const output = core.FS.readFile(core.FS.getStream(1).path, { encoding: "utf8" });
    const traceback = output.slice(output.lastIndexOf("Stack (most recent call first)"));
    return Number(/File "solution\.py", line (\d+)/.exec(traceback)?.[1] ?? 0);
  } catch {
    return 0;
  }
}

/** @param {string} json */
function post(json) {
  const message = JSON.parse(json);
  if ("running" in message) isOutOfMemory = false;
  postMessage(message);
}

self.onmessage = async ({ data: { files, runtime, request } }) => {
  Object.assign(allFiles, files);
  try {
    check ??= await load(files, request.module);
    if (runtime in ENGINES)
      engines[runtime] ??= await (await importOwn(ENGINES[runtime])).start(
        allFiles,
        importOwn,
        importLibrary,
      );
  } catch (error) {
    const failure = check ? "no_engine" : "no_runtime";
    return postMessage({ failure, cause: String(error).trim().split("\n").at(-1) });
  }
  try {
    const reply = JSON.parse(check?.(JSON.stringify(request), post) ?? "");
    postMessage({ reply, isBulky: core.HEAP8.length > BULKY });
  } catch (error) {
    setTimeout(() => die(firstCause ?? error)); // a `promising` call tells its error only later
  }
};
