// Stands between Python and its worker. WebAssembly can reach only the functions that it imports, so with
// those sealed, a program can talk to the rules, read the library and tell the time, and nothing more.

/** Bytes. It holds about as many objects as the command's 256 MiB, where addresses are twice as long. */
const MOST_MEMORY = 150 << 20;

/** The imports that keep no state and give out nothing of the worker's. */
const HARMLESS = `clock_time_get emscripten_date_now emscripten_get_now _tzset_js _localtime_js _gmtime_js _mktime_js
  random_get _PyEM_TrampolineCall_JS _Py_CheckEmscriptenSignals_Helper __syscall_stat64 __syscall_fstat64
  __syscall_fcntl64 _try_fcntl64 fd_seek fd_fdstat_get`.split(/\s+/);

const [STDIN, STDOUT, STDERR] = [0, 1, 2];
/** The flags of open that write, create or empty a file. */
const WRITING = 0o3 | 0o100 | 0o1000;
const NOT_PERMITTED = 63;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Python's way out. Its standard input and output carry orders and requests. */
export class Seal {
  #ask;
  #closed = false;
  #memory = () => new Uint8Array();
  #input = new Uint8Array();
  #answer = "";

  /** @param {(request: string) => string} ask */
  constructor(ask) {
    this.#ask = ask;
  }

  /**
   * Replaces the functions that Python is about to import.
   * @param {Record<string, any>} imports
   * @param {() => Uint8Array<ArrayBuffer>} memory
   */
  wrap(imports, memory) {
    this.#memory = memory;
    const { fd_read, fd_close, __syscall_openat, emscripten_resize_heap } = imports;
    /** @type {Record<string, (...args: number[]) => unknown>} */
    const guarded = {
      fd_read: (fd, ...rest) => (fd === STDIN ? this.#read(rest[0], rest[2]) : fd_read(fd, ...rest)),
      fd_write: (fd, buffers, _, count) => (fd === STDOUT ? this.#write(buffers, count) : NOT_PERMITTED),
      fd_close: (fd) => (fd > STDERR ? fd_close(fd) : NOT_PERMITTED),
      __syscall_openat: (folder, path, flags, rest) =>
        flags & WRITING ? -NOT_PERMITTED : __syscall_openat(folder, path, flags, rest),
      // It grows once, so that each program has the same room. Pages that are never touched cost nothing.
      emscripten_resize_heap: (size) => size >>> 0 <= MOST_MEMORY && emscripten_resize_heap(MOST_MEMORY),
    };
    // Pyodide's loader would supply these two, for the bridge to JavaScript.
    imports.Jsv_GetError_import = imports.JsvError_Check = () => null;
    for (const [name, original] of Object.entries(imports)) {
      if (HARMLESS.includes(name) || !isFunction(original)) continue;
      imports[name] = Object.assign(guarded[name] ?? this.#untilClosed(name, original), { sig: original.sig });
    }
  }

  /** From now on, Python is ended if it calls anything that is not harmless. */
  close() {
    this.#closed = true;
  }

  /** @param {string} order The first line that Python reads. */
  begin(order) {
    [this.#input, this.#answer] = [encoder.encode(`${order}\n`), ""];
  }

  /** Returns the JSON with which Python ended the order. */
  answer() {
    if (!this.#answer) throw new Error("Python left an order unfinished");
    return this.#answer;
  }

  /** @param {string} name @param {Function} original */
  #untilClosed(name, original) {
    return (/** @type {unknown[]} */ ...args) => {
      if (this.#closed) throw new Error(`Python may not call ${name}`);
      return original(...args);
    };
  }

  /** Returns the first of a list of buffers. Python makes do when the others are left. @param {number} buffers */
  #first(buffers) {
    const memory = this.#memory();
    const [start, length] = new Uint32Array(memory.buffer, buffers, 2);
    return memory.subarray(start, start + length);
  }

  /** Ends a read or a write well. @param {number} address @param {number} count */
  #report(address, count) {
    new Uint32Array(this.#memory().buffer, address, 1)[0] = count;
    return 0;
  }

  /** @param {number} buffers @param {number} count */
  #read(buffers, count) {
    const room = this.#first(buffers);
    const taken = this.#input.subarray(0, room.length);
    room.set(taken);
    this.#input = this.#input.subarray(taken.length);
    return this.#report(count, taken.length);
  }

  /** The engine writes a whole line at a time. @param {number} buffers @param {number} count */
  #write(buffers, count) {
    const bytes = this.#first(buffers);
    const line = decoder.decode(bytes).trimEnd();
    if (line.startsWith("done ")) this.#answer = line.slice("done ".length);
    else this.#input = encoder.encode(`${this.#ask(line)}\n`);
    return this.#report(count, bytes.length);
  }
}

/** Where the browser can pause WebAssembly, some imports are wrapped for that. @param {unknown} value */
function isFunction(value) {
  return typeof value === "function" || String(value) === "[object WebAssembly.Suspending]";
}
