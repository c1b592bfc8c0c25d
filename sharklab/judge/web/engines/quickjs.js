/**
 * The engine for JavaScript: QuickJS, in a new instance for each run.
 *
 * The worker's own JavaScript could not be stopped in a loop, held to a memory limit, or made to
 * finish a promise while the judge waits. The package's wrapper starts an instance only
 * asynchronously, so this calls its WebAssembly directly.
 */

/** @import {Files} from "sharklab/judge/web/runtime-files.js" */
/** @import * as Running from "sharklab/judge/web/engines/run.js" */

/** @type {typeof Running} */
let running;

const NAME = "solution.js";
const MOST_MEMORY = 512 * 2 ** 20;
const STACK_BYTES = 512 * 2 ** 10; // the most that the package allows
const [SCRIPT, MODULE, COMPILE_ONLY] = [0, 1, 32];
const NOT_SUPPORTED = 52; // WASI's number for it

/**
 * @param {Files} files
 * @param {(name: string) => Promise<any>} importOwn
 */
export async function start(files, importOwn) {
  running = await importOwn("run.js");
  const engine = await WebAssembly.compile(files["quickjs.wasm"]);
  const nodeApi = new TextDecoder().decode(files["node-api.js"]);
  return {
    /** @param {string} json an `Order` with the `source`. With `onlyParses`, nothing of it runs. */
    run(json) {
      const { source, onlyParses, ...order } = JSON.parse(json);
      const machine = new Machine(engine, nodeApi, order);
      return machine.run.watch(() => {
        try {
          machine.execute(source, onlyParses);
        } catch (error) {
          // The browser's stack ends before QuickJS's own, which then still holds the calls.
          if (error instanceof Error) error.stack = machine.calls();
          throw error;
        }
      });
    },
  };
}

/** One instance. A value in it is an address, and none need be freed, as all go with it. */
class Machine {
  /** @type {any} Its exports. */ vm;
  /** @type {Map<number, number>} The reason of each promise whose failure nothing has handled. */
  rejections = new Map();

  /**
   * @param {WebAssembly.Module} engine
   * @param {string} nodeApi
   * @param {Running.Order} order
   */
  constructor(engine, nodeApi, order) {
    this.run = new running.Run(order);
    this.vm = new WebAssembly.Instance(engine, this.imports()).exports;
    const { vm } = this;
    vm._initialize();
    vm.qjs_init();
    vm.qjs_set_memory_limit(MOST_MEMORY);
    vm.qjs_set_max_stack_size(STACK_BYTES);
    vm.qjs_set_promise_rejection_handler(1);
    vm.qjs_set_module_loader(1);
    const [name, length] = this.stored("__host");
    vm.qjs_set_prop_string(vm.qjs_get_global(), name, vm.qjs_new_host_function(name, length, 2));
    this.evaluate(`((host) => {${nodeApi}\n})(__host); delete globalThis.__host`);
    vm.qjs_set_interrupt_handler(1);
  }

  /**
   * Runs the program as Node would: as a module if it imports, and then until nothing waits.
   * @param {string} source
   * @param {boolean} onlyParses
   */
  execute(source, onlyParses) {
    const isModule = /^import\s/m.test(source);
    const code = source.replace(/^#!/, "//");
    const flags = (isModule ? MODULE : SCRIPT) | (onlyParses ? COMPILE_ONLY : 0);
    this.evaluate(isModule ? code : `(function () {${code}\n}).call(module.exports)`, NAME, flags);
    if (onlyParses) return;
    do {
      while (this.vm.qjs_is_job_pending()) {
        if (this.vm.qjs_execute_pending_job() < 0) this.crash(this.vm.qjs_get_exception());
        this.run.checkTime();
      }
      for (const reason of this.rejections.values()) this.crash(reason);
      this.run.checkTime();
    } while (this.textOf(this.evaluate("__takeTurn()")) === "true");
  }

  /** @param {string} code */
  evaluate(code, name = "node", flags = SCRIPT) {
    const value = this.vm.qjs_eval(...this.stored(code), this.stored(name)[0], flags);
    if (this.vm.qjs_is_exception(value)) this.crash(this.vm.qjs_get_exception());
    return value;
  }

  calls() {
    return this.textOf(this.evaluate("new Error().stack"));
  }

  /** @param {number} error */
  crash(error) {
    const { vm } = this;
    const cause = this.textOf(error);
    const stack = vm.qjs_is_error(error) && vm.qjs_get_prop_string(error, this.stored("stack")[0]);
    const trace = stack ? this.textOf(stack) : "";
    // With no room even for the error, QuickJS throws null.
    const isFull = vm.memory.buffer.byteLength > MOST_MEMORY / 2 && /^(null)?$/.test(cause);
    if (isFull || cause.endsWith("out of memory")) this.run.end({ kind: "memory", trace });
    this.run.end({ kind: /call stack size/.test(cause) ? "overflow" : "crash", cause, trace });
  }

  /**
   * Does what `node-api.js` asks of the outside.
   * @param {string} task
   * @param {string} text
   * @returns {string | undefined}
   */
  serve(task, text) {
    const { run } = this;
    if (task === "exit") run.end({ kind: "exit", status: Number(text) });
    if (task === "print" || task === "complain")
      run.write(task === "print" ? 1 : 2, new TextEncoder().encode(text));
    if (task === "open") run.fileTrace ??= text;
    if (task === "has file") return String(run.order.hasFile);
    if (task !== "read") return undefined;
    run.readInput = true;
    return run.order.text;
  }

  /** @returns {WebAssembly.Imports} */
  imports() {
    const view = () => new DataView(this.vm.memory.buffer);
    /** @type {Record<string, (...addresses: number[]) => unknown>} */
    const env = {
      host_call: (_name, _length, _this, _count, list) => {
        const [task, text] = [0, 4].map((at) => this.textOf(view().getUint32(list + at, true)));
        const reply = this.serve(task, text);
        if (reply === undefined) return this.vm.qjs_get_undefined();
        return this.vm.qjs_new_string(...this.stored(reply));
      },
      host_interrupt: () => this.run.checkTime(),
      host_promise_rejection: (promise, reason, isHandled) => {
        if (isHandled) this.rejections.delete(this.vm.qjs_get_value_ptr(promise));
        else this.rejections.set(this.vm.qjs_get_value_ptr(promise), reason);
      },
      host_module_normalize: (_, name) => this.stored(running.textAt(this.vm.memory, name))[0],
      host_module_load: (name, lengthAt) => {
        const quoted = JSON.stringify(running.textAt(this.vm.memory, name));
        const names = this.textOf(this.evaluate(`Object.keys(require(${quoted})).join()`));
        const code = `export default require(${quoted}); export const {${names}} = require(${quoted})`;
        const [address, length] = this.stored(code);
        view().setUint32(lengthAt, length, true);
        return address;
      },
      host_get_timezone_offset: () => 0,
    };
    const unused = ["fd_close", "fd_fdstat_get", "fd_seek", "fd_write"];
    /** @type {typeof env} */
    const wasi = {
      ...Object.fromEntries(unused.map((name) => [name, () => NOT_SUPPORTED])),
      clock_time_get: (_clock, _precision, at) => {
        const micros = Math.round((performance.timeOrigin + performance.now()) * 1000);
        view().setBigUint64(at, BigInt(micros) * 1000n, true);
      },
      random_get: (at, length) => {
        crypto.getRandomValues(new Uint8Array(this.vm.memory.buffer, at, length));
      },
    };
    return { env, wasi_snapshot_preview1: wasi };
  }

  /**
   * Copies a text in, and gives its address and its length in bytes.
   * @param {string} text
   */
  stored(text) {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.vm.wasm_malloc(bytes.length);
    new Uint8Array(this.vm.memory.buffer).set(bytes, address);
    return [address, bytes.length - 1];
  }

  /** @param {number} value */
  textOf(value) {
    const address = this.vm.qjs_get_string(value);
    if (!address) return "";
    const text = running.textAt(this.vm.memory, address);
    this.vm.qjs_free_cstring(address); // or a flood of prints would fill the memory
    return text;
  }
}
