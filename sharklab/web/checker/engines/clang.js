/** The engine for C and C++: LLVM's tools, and a way to run what they make. */

/** @import {Files} from "sharklab/web/checker/runtime-files.js" */

import { compile } from "sharklab/web/checker/engines/compiling.js";
import { Bytes } from "sharklab/web/checker/engines/run.js";
import { runProgram } from "sharklab/web/checker/engines/wasi-program.js";

const PROGRAM = "solution.wasm";
const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/**
 * @param {Files} _
 * @param {(name: string) => Promise<any>} load imports one of the files
 */
export async function start(_, load) {
  const [llvm, shim] = await Promise.all([load("bundle.js"), load("index.js")]);
  await llvm.runLLVM(null, {}, { fetchProgress() {} });
  /** @type {Record<string, any>} The tools' folder, which keeps what each of them writes. */
  let folder = {};
  /** @type {WebAssembly.Module | undefined} */
  let program;

  /** @type {import("sharklab/web/checker/engines/compiling.js").Tool} */
  function tool(command, files) {
    const [output, printed] = [new Bytes(), new Bytes()];
    const into = (/** @type {Bytes} */ all) => (/** @type {Uint8Array | null} */ bytes) =>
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
      return runProgram(shim, /** @type {WebAssembly.Module} */ (program), JSON.parse(json));
    },
  };
}
