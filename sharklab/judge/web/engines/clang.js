/** The engine for C and C++: LLVM's tools, and a way to run what they make. */
/** @import * as Compiling from "sharklab/judge/web/engines/compiling.js" */
/** @import * as Running from "sharklab/judge/web/engines/run.js" */
/** @import {Files} from "sharklab/judge/web/runtime-files.js" */

const PROGRAM = "solution.wasm";
const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/**
 * @param {Files} _
 * @param {(name: string) => Promise<any>} importOwn
 * @param {(name: string) => Promise<any>} importLibrary
 */
export async function start(_, importOwn, importLibrary) {
  const [llvm, shim] = await Promise.all(["bundle.js", "index.js"].map(importLibrary));
  /** @type {[typeof Compiling, typeof Running]} */
  const [{ compile }, running] = [await importOwn("compiling.js"), await importOwn("run.js")];
  await llvm.runLLVM(null, {}, { fetchProgress() {} });
  /** @type {Record<string, any>} The tools' folder, which keeps what each of them writes. */
  let folder = {};
  /** @type {WebAssembly.Module | undefined} */
  let program;

  /** @type {Compiling.Tool} */
  function tool(command, files) {
    const [output, printed] = [new running.Bytes(), new running.Bytes()];
    const into = (/** @type {Running.Bytes} */ all) => (/** @type {Uint8Array | null} */ bytes) =>
      bytes && all.add(bytes);
    const stdout = into(command.includes("-") ? output : printed);
    const options = { stdout, stderr: into(printed), synchronously: true, decodeASCII: false };
    const call = command[0].startsWith("clang") ? llvm.runClang : llvm.runLLVM;
    // The tools would leave an old file in place of their new one.
    if (command.includes("-o")) delete folder[command[command.indexOf("-o") + 1]];
    Object.assign(folder, files);
    let failed = false;
    try {
      folder = call(command, folder, options);
    } catch (error) {
      if (!(error instanceof llvm.Exit)) throw error;
      failed = true;
    }
    return { failed, printed: new TextDecoder().decode(printed.all), output: output.all.slice() };
  }

  return {
    /**
     * Runs a tool, and tells whether it failed, and all that it printed.
     * @param {string} json its command, and a tree of text files to add to the folder
     */
    tool(json) {
      const { command, files } = JSON.parse(json);
      const done = tool(command, files);
      if (command[0] === "wasm-ld" && !done.failed)
        program = new WebAssembly.Module(folder[PROGRAM]);
      return done;
    },

    /**
     * Makes `solution.o`, and tells the same.
     * @param {string} json an order for `compile`, with the tree of headers to `include`
     */
    compile(json) {
      const { include, ...order } = JSON.parse(json);
      folder.include = include;
      const done = compile(tool, order);
      folder["solution.o"] = done.output;
      return done;
    },

    /** Gives the place of the program's code in its file. A trace counts from the file's start. */
    codeStart() {
      /** @type {Uint8Array} */
      const bytes = folder[PROGRAM];
      let at = HEADER_BYTES;
      for (;;) {
        const section = bytes[at++];
        let size = 0;
        for (let shift = 0, more = true; more; shift += 7) {
          size += (bytes[at] & 0x7f) << shift;
          more = bytes[at++] >= 0x80;
        }
        if (section === CODE_SECTION) return at;
        at += size;
      }
    },

    /** @param {string} json an `Order` for the program that was linked last */
    run(json) {
      return runProgram(
        running,
        shim,
        /** @type {WebAssembly.Module} */ (program),
        JSON.parse(json),
      );
    },
  };
}

const TRACED_CALLS = 60; // the learner's line may lie under many of the library's
const NULL_POINTER = "use of a null pointer";
const STANDARD_INPUT = /^(?:dev\/stdin|dev\/fd\/0|proc\/self\/fd\/0)$/;

/**
 * Runs a compiled program, in a new instance.
 * @param {typeof Running} running
 * @param {any} shim the module `@bjorn3/browser_wasi_shim`
 * @param {WebAssembly.Module} program linked with `judge/in_wasm/support.c`
 * @param {Running.Order} order
 */
function runProgram({ Run, textAt }, shim, program, order) {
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
 * @param {Running.Run} run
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
