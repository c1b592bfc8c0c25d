/** Runs a compiled C or C++ program, in a new instance each time. */

/** @import {Order} from "sharklab/web/checker/engines/run.js" */

import { Run, textAt } from "sharklab/web/checker/engines/run.js";

const TRACED_CALLS = 60; // the learner's line may lie under many of the library's
const NULL_POINTER = "use of a null pointer";
const STANDARD_INPUT = /^(?:dev\/stdin|dev\/fd\/0|proc\/self\/fd\/0)$/;

/**
 * @param {any} shim the module `@bjorn3/browser_wasi_shim`
 * @param {WebAssembly.Module} program linked with `judge/in_wasm/support.c`
 * @param {Order} order
 */
export function runProgram(shim, program, order) {
  /** @type {any} */ (Error).stackTraceLimit = TRACED_CALLS;
  const run = new Run(order);
  const { variables = [] } = order;
  const wasi = new shim.WASI(["solution"], variables, descriptors(shim, run), { debug: false });
  const trace = () => new Error().stack ?? "";
  /** @type {WebAssembly.Instance} */
  const instance = new WebAssembly.Instance(program, {
    wasi_snapshot_preview1: wasi.wasiImport,
    judge: {
      check_time: () => run.checkTime(),
      null_pointer: () => run.end({ kind: "crash", cause: NULL_POINTER, trace: trace() }),
      out_of_memory: () => run.end({ kind: "memory", trace: trace() }),
      outside: (/** @type {number} */ line) => run.outside.add(line || trace()),
      crash: (/** @type {number} */ address) => {
        const cause = textAt(/** @type {WebAssembly.Memory} */ (instance.exports.memory), address);
        run.end({ kind: "crash", cause, trace: trace() });
      },
    },
  });
  return run.watch(() => run.end({ kind: "exit", status: wasi.start(instance) }));
}

/**
 * Makes the standard streams, and a folder in which every file is the input or is missing.
 * @param {any} shim
 * @param {Run} run
 */
function descriptors(shim, run) {
  const input = new shim.File(new TextEncoder().encode(run.order.text), { readonly: true });
  // Like a terminal, so that each whole line is out before a crash.
  const writer = (/** @type {number} */ descriptor) =>
    new shim.ConsoleStdout((/** @type {Uint8Array} */ bytes) => run.write(descriptor, bytes));

  class Input extends shim.OpenFile {
    /** @param {number} size */
    fd_read(size) {
      run.readInput = true;
      return super.fd_read(size);
    }
  }
  const reader = () => Reflect.construct(Input, [input]);

  const folder = new shim.PreopenDirectory("/", new Map());
  folder.path_open = (
    /** @type {number} */ _,
    /** @type {string} */ path,
    /** @type {number} */ flags,
  ) => {
    if (STANDARD_INPUT.test(path)) return { ret: 0, fd_obj: reader() };
    if (path === "dev/stdout") return { ret: 0, fd_obj: writer(1) };
    const writes = flags & shim.wasi.OFLAGS_CREAT;
    run.fileTrace ??= new Error().stack ?? "";
    if (writes) return { ret: 0, fd_obj: new shim.ConsoleStdout(() => {}) };
    return run.order.hasFile ? { ret: 0, fd_obj: reader() } : { ret: shim.wasi.ERRNO_NOENT };
  };
  return [reader(), writer(1), writer(2), folder];
}
