// The way into Go, for the page and for its workers. internal/page/app has the functions.

/** @import { Args, Name, Reply } from "./calls.js" */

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
 * @template {Name} N
 * @param {N} name
 * @param {Args<N>} args
 * @returns {Reply<N>}
 */
export function call(name, ...args) {
  const reply = enter(name, JSON.stringify(args));
  if (reply instanceof Error) throw new Error(reply.message);
  return typeof reply === "string" ? JSON.parse(reply) : /** @type {Reply<N>} */ (reply);
}
