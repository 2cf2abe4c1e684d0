// The worker of each lang.Language's Engine.

import { byId } from "../dom.js";
import { unpackPart } from "../parts.js";

/** @type {Promise<{script: string, setup: unknown}> | undefined} Unpacked and compiled once, for all of Python's workers. */
let python;

async function unpackPython() {
  const [script, library, wasm] = await Promise.all([
    unpackPart("python-worker").then((part) => part.text()),
    unpackPart("python-library").then((part) => part.arrayBuffer()),
    WebAssembly.compileStreaming(unpackPart("python-wasm", "application/wasm")),
  ]);
  return { script, setup: { library, wasm } };
}

/**
 * Each returns the text of a module that calls serve from host.js, and what to hand its starter.
 * @type {Record<string, () => Promise<{script: string, setup?: unknown}>>}
 */
export const engines = {
  javascript: async () => ({ script: byId("worker-javascript").textContent }),
  python: () => (python ??= unpackPython()),
};

/** These engines give a program no way into their worker, and start each from clean memory. */
export const SEALED = ["python"];
