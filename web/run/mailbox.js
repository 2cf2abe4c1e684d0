// The way from a learner's worker into Go. It passes only text, with tools that the program cannot reach.

/** What Go's runtime looks up while it runs. It gets its own names for them, because the globals will be gone. */
const RUNTIME_NEEDS = ["performance", "crypto", "console", "Date", "DataView", "Uint8Array"];

/** Go cannot survive a stack overflow. Passing this many arguments makes one happen before Go is entered. */
const STACK_ROOM = new Array(6000).fill(0);
/** In characters. More than any exercise, and a bound on what a program can make Go take in. */
const LONGEST_TEXT = 1 << 24;

/**
 * Starts a copy of the Go program, and returns the functions of internal/page/app/wasm/learner.go.
 * @param {string} runtime The script that defines the class Go.
 * @param {WebAssembly.Module} program
 */
export async function connect(runtime, program) {
  const scope = /** @type {any} */ (globalThis);
  const timers = [setTimeout.bind(scope), clearTimeout.bind(scope)];
  new Function(...RUNTIME_NEEDS, "setTimeout", "clearTimeout", runtime)(
    ...RUNTIME_NEEDS.map((name) => scope[name]),
    ...timers,
  );
  const go = new scope.Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);
  go.run(instance);
  delete scope.kindlingGo;
  // The runtime reads its memory through these methods.
  Object.freeze(DataView.prototype);

  const exports = /** @type {any} */ (instance.exports);
  const { mem, hostMailbox } = exports;
  const [encoder, decoder, Bytes, { apply }] = [new TextEncoder(), new TextDecoder(), Uint8Array, Reflect];
  const nothing = () => {};

  /** @param {(length: number) => number} exported @param {string} text @returns {number} The length of the reply. */
  function enter(exported, text) {
    apply(nothing, undefined, STACK_ROOM);
    if (typeof text !== "string" || !text) return exported(0);
    const room = text.length < LONGEST_TEXT ? 3 * text.length : 3 * LONGEST_TEXT;
    const address = hostMailbox(room);
    return exported(encoder.encodeInto(text, new Bytes(mem.buffer, address, room)).written);
  }

  /** @param {number} length */
  function reply(length) {
    const address = hostMailbox(0);
    return new Bytes(mem.buffer, address, length);
  }

  const method = (/** @type {(length: number) => number} */ exported) => (/** @type {string} */ text) => {
    const length = enter(exported, text);
    return length === 0 ? "" : decoder.decode(reply(length));
  };
  return {
    begin: method(exports.hostBegin),
    serve: method(exports.hostServe),
    take: method(exports.hostTake),
    call: method(exports.hostCall),
    serveStage: method(exports.stageServe),
    view: () => new Bytes(reply(enter(exports.stageView, ""))),
  };
}
