/**
 * The parts of Node.js that solutions use. It runs inside QuickJS before each program, as the body
 * of a function, and `host` is its only way out: see `Machine.serve`.
 */

/** @typedef {(...values: any[]) => unknown} Callback */

/** @type {(task: string, text?: string) => string} */
// @ts-expect-error: `host` is that function's parameter
const ask = (task, text = "") => host(task, text);

/** @type {{at: number, call: () => unknown}[]} What waits. Its clock jumps, so none is slept for. */
let waiting = [];
let now = 0;

/**
 * @param {Callback} callback
 * @param {any[]} values
 */
function later(callback, delay = 0, ...values) {
  const turn = { at: now + delay, call: () => callback(...values) };
  waiting.splice(waiting.findLastIndex(({ at }) => at <= turn.at) + 1, 0, turn);
  return turn;
}

/** Calls the next thing that waits, and ends the program if there is none. */
function takeTurn() {
  const turn = waiting.shift();
  if (!turn) return nodeProcess.exit();
  now = turn.at;
  turn.call();
  return true;
}

class Emitter {
  /** @type {Record<string, Callback[]>} */ listeners = {};

  /** @type {(event: string, listener: Callback) => this} */
  on = (event, listener) => {
    this.listeners[event] = [...(this.listeners[event] ?? []), listener];
    this.onListener(event);
    return this;
  };
  addListener = this.on;

  /** @type {(event: string, listener: Callback) => this} */
  off = (event, listener) => {
    this.listeners[event] = (this.listeners[event] ?? []).filter((each) => each !== listener);
    return this;
  };
  removeListener = this.off;

  /** @type {(event: string, listener: Callback) => this} */
  once = (event, listener) => {
    /** @type {Callback} */
    const first = (...values) => {
      this.off(event, first);
      listener.apply(this, values);
    };
    return this.on(event, first);
  };

  /** @type {(event: string, ...values: unknown[]) => void} */
  emit = (event, ...values) => {
    for (const listener of this.listeners[event] ?? []) listener.apply(this, values);
  };

  /** @param {string} _event */
  onListener(_event) {}

  /**
   * Gives the values of one event, for `for await`, up to another event.
   * @param {string} event
   * @param {string} last
   */
  stream(event, last) {
    /** @type {unknown[]} */
    const values = [];
    const ended = new Promise((resolve) => this.on(last, resolve));
    this.on(event, (value) => values.push(value));
    return (async function* () {
      await ended;
      yield* values;
    })();
  }
}

/** Stands in for a Buffer. Input is ASCII, so a byte is a character. */
class Chunk extends Uint8Array {
  /** @param {string} text */
  static holding(text) {
    return new Chunk([...text].map((letter) => letter.charCodeAt(0)));
  }

  /** @type {(encoding?: string, start?: number, end?: number) => string} */
  toString = (_encoding, start, end) =>
    Array.from(this.subarray(start, end), (byte) => String.fromCharCode(byte)).join("");
}

/** @type {(text: string, encoding: any) => string | Chunk} */
const encoded = (text, encoding) =>
  typeof encoding === "string" || encoding?.encoding ? text : Chunk.holding(text);

class Readable extends Emitter {
  fd = 0;
  encoding = "";
  isFlowing = false;

  /** @param {() => string} take */
  constructor(take) {
    super();
    this.take = take;
  }

  /** @param {string} event */
  onListener(event) {
    if (event === "data" || event === "readable") this.resume();
  }

  resume() {
    if (this.isFlowing) return this;
    this.isFlowing = true;
    later(() => {
      this.emit("readable");
      const chunk = this.read();
      if (chunk) this.emit("data", chunk);
      for (const event of ["end", "close"]) later(() => this.emit(event));
    });
    return this;
  }

  read() {
    const text = this.take();
    return text ? encoded(text, this.encoding || null) : null;
  }

  /** @param {string} encoding */
  setEncoding(encoding) {
    this.encoding = encoding;
    return this;
  }

  pause = () => this;
  destroy = () => this;
  [Symbol.asyncIterator] = () => this.stream("data", "end");
}

class Lines extends Emitter {
  /** @type {Callback | undefined} */ asker = undefined;
  isClosed = false;

  /** @param {any} options */
  constructor(options) {
    super();
    this.output = options.output;
    const input = options.input ?? options;
    input.on("end", () => this.close());
    input.on("data", (/** @type {unknown} */ chunk) => {
      for (const line of String(chunk).replace(/\n$/, "").split("\n")) {
        const { asker } = this;
        this.asker = undefined;
        if (asker) asker(line);
        else this.emit("line", line);
      }
    });
  }

  /**
   * @param {string} prompt
   * @param {Callback} [callback]
   */
  question(prompt, callback) {
    this.output?.write(prompt);
    return new Promise((resolve) => {
      this.asker = callback ?? resolve;
    });
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  pause = () => this;
  resume = () => this;
  setPrompt() {}
  prompt() {}
  [Symbol.asyncIterator] = () => this.stream("line", "close");
}

/** @type {string | undefined} */
let unread;

function takeInput(count = Number.POSITIVE_INFINITY) {
  const text = unread ?? ask("read");
  unread = text.slice(count);
  return text.slice(0, count);
}

/** @param {unknown} path */
const isInput = (path) => path === 0 || /^(\.?\/)?dev\/(stdin|fd\/0)$/.test(String(path));

/** @param {unknown} path */
function exists(path) {
  if (isInput(path)) return true;
  ask("open", new Error().stack);
  return ask("has file") === "true";
}

/** @param {unknown} path */
function contentOf(path) {
  if (!exists(path)) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
  return isInput(path) ? takeInput() : ask("read");
}

/** @type {(path: unknown, text: unknown) => void} Any other file is thrown away. */
const writeTo = (path, text) => {
  if (path === 1 || path === "/dev/stdout") ask("print", String(text));
  if (path === 2 || path === "/dev/stderr") ask("complain", String(text));
};

/** @param {number} fd */
const writable = (fd) =>
  Object.assign(new Emitter(), {
    fd,
    /** @type {(text: unknown, ...more: any[]) => boolean} */
    write(text, ...more) {
      const isText = typeof text === "string" || text instanceof Uint8Array;
      if (!isText) throw new TypeError(`The "chunk" argument must be a string, not ${typeof text}`);
      writeTo(fd, text);
      if (typeof more.at(-1) === "function") later(more.at(-1));
      return true;
    },
  });

const nodeProcess = Object.assign(new Emitter(), {
  stdin: new Readable(takeInput),
  stdout: writable(1),
  stderr: writable(2),
  platform: "linux",
  argv: ["node", "solution.js"],
  env: {},
  exitCode: 0,
  cwd: () => "/",
  /** @type {(callback: Callback, ...values: unknown[]) => void} */
  nextTick: (callback, ...values) => void Promise.resolve().then(() => callback(...values)),
  /** @param {number} [status] */
  exit(status) {
    const listeners = nodeProcess.listeners.exit ?? [];
    nodeProcess.listeners = {};
    for (const listener of listeners) listener(status);
    ask("exit", String(status ?? nodeProcess.exitCode));
  },
});

/**
 * Writes a value much as Node's console does.
 * @param {any} value
 * @returns {string}
 */
function shown(value, depth = 0) {
  if (typeof value === "string") return depth ? `'${value}'` : value;
  if (typeof value === "bigint") return `${value}n`;
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || !value || value instanceof Error) return String(value);
  if (depth > 3) return "[…]";
  const inner = (/** @type {unknown} */ each) => shown(each, depth + 1);
  if (Symbol.iterator in value) return `[ ${Array.from(value, inner).join(", ")} ]`;
  const fields = Object.entries(value).map(([key, each]) => `${key}: ${inner(each)}`);
  return `{ ${fields.join(", ")} }`;
}

/** @param {unknown[]} values */
function format(...values) {
  const fill = (/** @type {string} */ mark) => (values.length ? shown(values.shift()) : mark);
  const hasTemplate = typeof values[0] === "string";
  const start = hasTemplate ? [String(values.shift()).replace(/%[sdifoO]/g, fill)] : [];
  return [...start, ...values.map((value) => shown(value))].join(" ");
}

/**
 * @param {any} value
 * @param {Map<unknown, unknown>} copies
 */
function cloned(value, copies) {
  if (typeof value !== "object" || !value) return value;
  if (copies.has(value)) return copies.get(value);
  if (ArrayBuffer.isView(value)) return /** @type {Uint8Array} */ (value).slice();
  /** @type {any} */
  const Kind = [Array, Map, Set].find((kind) => value instanceof kind) ?? Object;
  const copy = new Kind();
  copies.set(value, copy);
  if (value instanceof Set) for (const each of value) copy.add(cloned(each, copies));
  if (value instanceof Map)
    for (const [key, each] of value) copy.set(cloned(key, copies), cloned(each, copies));
  for (const key of Object.keys(value)) copy[key] = cloned(value[key], copies);
  return copy;
}

/** @type {Record<string, Callback>} */
const fsPromises = { readFile: async (path, how) => encoded(contentOf(path), how) };
/** @type {Record<string, Callback>} */
const readline = { createInterface: (options) => new Lines(options) };
/** @type {Callback} */
const joined = (...parts) => (isInput(parts.at(-1)) ? parts.at(-1) : parts.join("/"));

/** @type {Record<string, Record<string, Callback | string | object>>} */
const MODULES = {
  fs: {
    readFileSync: (path, how) => encoded(contentOf(path), how),
    readFile: (path, ...more) => later(more.pop(), 0, null, encoded(contentOf(path), more[0])),
    readSync: (_, buffer, at = 0, length = buffer.length - at) => {
      const chunk = Chunk.holding(takeInput(length));
      buffer.set(chunk, at);
      return chunk.length;
    },
    createReadStream: (path) => {
      const pieces = [contentOf(path)];
      return new Readable(() => pieces.pop() ?? "");
    },
    existsSync: exists,
    writeSync: writeTo,
    writeFileSync: writeTo,
    promises: fsPromises,
  },
  "fs/promises": fsPromises,
  readline,
  "readline/promises": readline,
  events: { once: (from, event) => new Promise((resolve) => from.once(event, resolve)) },
  path: { join: joined, resolve: joined },
  os: { EOL: "\n" },
  util: { format, inspect: (value) => shown(value, 1) },
  process: /** @type {any} */ (nodeProcess),
};

/** @param {string} name */
function requireModule(name) {
  const found = MODULES[name.replace(/^node:/, "")];
  if (!found) throw new Error(`Cannot find module '${name}'`);
  return found;
}

/** @type {(fd: number) => Callback} */
const logger =
  (fd) =>
  (...values) =>
    writeTo(fd, `${format(...values)}\n`);
const [log, complain, nothing] = [logger(1), logger(2), () => {}];
const mainModule = { exports: {} };

Object.assign(globalThis, {
  __takeTurn: takeTurn,
  __dirname: "",
  __filename: "solution.js",
  global: globalThis,
  process: nodeProcess,
  module: mainModule,
  exports: mainModule.exports,
  require: Object.assign(requireModule, { main: mainModule }),
  console: {
    ...{ log, info: log, debug: log, dir: log, table: log, error: complain, warn: complain },
    ...{ time: nothing, timeEnd: log, assert: nothing },
  },
  Buffer: {
    alloc: (/** @type {number} */ size) => new Chunk(size),
    from: (/** @type {unknown} */ text) => Chunk.holding(String(text)),
    concat: (/** @type {Chunk[]} */ chunks) => Chunk.holding(chunks.join("")),
  },
  structuredClone: (/** @type {unknown} */ value) => cloned(value, new Map()),
  setTimeout: later,
  setImmediate: (/** @type {Callback} */ callback) => later(callback),
  clearTimeout: (/** @type {unknown} */ turn) => {
    waiting = waiting.filter((each) => each !== turn);
  },
});
