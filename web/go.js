// The way into Go, for the page and for its workers. internal/page/app has the functions.

/** @type {(name: string, request: string) => string | Uint8Array | Error} */
let enter;

/**
 * Runs the Go program. Its entry is taken off the global object, where other code could find it.
 * @param {WebAssembly.Module} program
 */
export async function startGo(program) {
  const scope = /** @type {any} */ (globalThis);
  const go = new scope.Go();
  go.run(await WebAssembly.instantiate(program, go.importObject));
  enter = scope.kindlingGo;
  delete scope.kindlingGo;
}

/**
 * Calls a Go function, and throws its error. A picture comes back as a frame, good until the next one.
 * @param {string} name
 * @param {unknown} [argument]
 * @returns {any}
 */
export function call(name, argument = null) {
  const reply = enter(name, JSON.stringify(argument));
  if (reply instanceof Error) throw new Error(reply.message);
  return typeof reply === "string" ? JSON.parse(reply) : reply;
}
