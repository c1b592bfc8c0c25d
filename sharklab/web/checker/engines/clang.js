/** The engine for C and C++: LLVM's tools, and a way to run what they make. */

/** @import {Files} from "../runtime-files.js" */

import { guarded } from "./guards.js";
import { Bytes } from "./run.js";
import { runProgram } from "./wasi-program.js";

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

  return {
    /**
     * Runs a tool, and tells whether it failed, and all that it printed.
     * @param {string} json its command, a tree of text files to add to the folder, and perhaps a
     *   name to save its output as. The tools copy a whole file for each 4 kB that they add to it,
     *   so a large one is far quicker to take from standard output.
     */
    tool(json) {
      const { command, files, saveAs } = JSON.parse(json);
      const decoder = new TextDecoder();
      let printed = "";
      const print = (/** @type {Uint8Array | null} */ bytes) => {
        if (bytes) printed += decoder.decode(bytes, { stream: true });
      };
      const output = new Bytes();
      const save = (/** @type {Uint8Array | null} */ bytes) => bytes && output.add(bytes);
      const stdout = saveAs ? save : print;
      const options = { stdout, stderr: print, synchronously: true, decodeASCII: false };
      const call = command[0].startsWith("clang") ? llvm.runClang : llvm.runLLVM;
      // The tools would leave an old file in place of their new one.
      if (command.includes("-o")) delete folder[command[command.indexOf("-o") + 1]];
      try {
        folder = call(command, { ...folder, ...files }, options);
      } catch (error) {
        if (!(error instanceof llvm.Exit)) throw error;
        return { failed: true, printed };
      }
      if (saveAs) folder[saveAs] = output.all.slice();
      if (command[0] === "wasm-ld") program = new WebAssembly.Module(folder[PROGRAM]);
      return { failed: false, printed };
    },

    /** @param {string} name of a file of assembly in the folder */
    addGuards(name) {
      folder[name] = guarded(new TextDecoder().decode(folder[name]));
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
