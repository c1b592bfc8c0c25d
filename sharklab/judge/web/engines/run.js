/** One run of a program in WebAssembly: what it prints, and the limits on its time and output. */

/**
 * @typedef {object} Order What `sharklab.judge.in_wasm` asks for.
 * @property {string} text the input
 * @property {number} seconds
 * @property {number} mostOutput in bytes
 * @property {boolean} hasFile whether any file that it opens holds the input, or none exists
 * @property {string[]} [variables] its environment, each as NAME=value
 *
 * @typedef {object} Ending
 * @property {"exit" | "crash" | "overflow" | "timeout" | "flood" | "memory"} kind
 * @property {string} [cause]
 * @property {number} [status] of an exit
 * @property {string} [trace] where it ended, in a form that its engine's Python can read
 */

/** Thrown through the program from the host's side, where nothing in it can catch it. */
class End {
  /** @param {Ending} ending */
  constructor(ending) {
    this.ending = ending;
  }
}

export class Bytes {
  room = new Uint8Array(1024);
  length = 0;

  /** @param {Uint8Array} more */
  add(more) {
    if (this.length + more.length > this.room.length) {
      const old = this.room;
      this.room = new Uint8Array(2 * (this.length + more.length));
      this.room.set(old);
    }
    this.room.set(more, this.length);
    this.length += more.length;
  }

  get all() {
    return this.room.subarray(0, this.length);
  }
}

export class Run {
  output = new Bytes();
  errors = new Bytes();
  printed = new Bytes(); // both, in the order of their writing
  readInput = false;
  /** @type {string | undefined} Where it first opened a file that a judge would not have. */
  fileTrace = undefined;
  /** @type {Set<number | string>} Each line, or else trace, with an index outside an array. */
  outside = new Set();
  /** @type {Ending} */ ending = { kind: "exit", status: 0 };
  started = performance.now();
  seconds = 0;

  /** @param {Order} order */
  constructor(order) {
    this.order = order;
  }

  /**
   * Calls the program, and notes how it ends.
   * @param {() => void} program
   */
  watch(program) {
    this.started = performance.now();
    try {
      program();
    } catch (error) {
      this.ending = error instanceof End ? error.ending : trap(/** @type {Error} */ (error));
    }
    this.seconds = (performance.now() - this.started) / 1000;
    return this;
  }

  /**
   * @param {Ending} ending
   * @returns {never}
   */
  end(ending) {
    throw new End(ending);
  }

  checkTime() {
    if (performance.now() - this.started > this.order.seconds * 1000) this.end({ kind: "timeout" });
  }

  /**
   * @param {number} descriptor 1 or 2
   * @param {Uint8Array} bytes
   */
  write(descriptor, bytes) {
    if (this.printed.length + bytes.length > this.order.mostOutput) this.end({ kind: "flood" });
    (descriptor === 1 ? this.output : this.errors).add(bytes);
    this.printed.add(bytes);
    this.checkTime();
  }
}

/**
 * @param {Error} error
 * @returns {Ending}
 */
function trap({ message, stack }) {
  const kind = /call stack|too much recursion/i.test(message) ? "overflow" : "crash";
  return { kind, cause: message, trace: stack };
}

/**
 * Reads the text that starts at an address and ends with a zero byte.
 * @param {WebAssembly.Memory} memory
 * @param {number} address
 */
export function textAt(memory, address) {
  const bytes = new Uint8Array(memory.buffer, address);
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}
