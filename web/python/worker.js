// The worker for Python. It passes orders to the engine in internal/learn/lang/python/runtime.
//
// Each program starts from a copy of Python's memory that no program has run in.

import { serve } from "../run/host.js";
import { Interpreter } from "./interpreter.js";

/** So many programs import these that they are fetched at the start. */
const USUAL_MODULES = ["random", "copy", "heapq", "time"];

/** The part of the engine that only the studio needs. */
const STUDIO = "runtime.studio";

serve(async (setup, ask) => {
  const python = await Interpreter.start(setup, ask);
  const fetched = new Set();
  /** @type {object} The program to read again, if it has wrecked Python. */
  let program;

  /** Restores the clean memory, after adding to it any modules that it lacks. @param {string[]} modules */
  function cleanWith(modules) {
    python.restore();
    const missing = modules.filter((name) => !fetched.has(name));
    if (missing.length === 0) return;
    python.order("import", missing);
    python.keep();
    for (const name of missing) fetched.add(name);
  }

  /** @param {any} load */
  function read(load) {
    program = load;
    if (!load.carryOn) cleanWith(load.studio ? [...load.modules, STUDIO] : load.modules);
    try {
      return python.order("load", load);
    } catch (error) {
      return { failure: failureOf(error) };
    }
  }

  /** Describes what ended Python itself. @param {unknown} error */
  function failureOf(error) {
    if (error instanceof Error && /call stack|too much recursion/i.test(error.message)) return { kind: "depth" };
    return python.isLarge() ? { kind: "memory" } : { kind: "crash", message: "Python ended" };
  }

  /** @param {string} order @param {unknown} argument */
  function play(order, argument) {
    try {
      python.order(order, argument);
    } catch (error) {
      ask(`fail ${JSON.stringify([failureOf(error)])}`);
      read({ ...program, carryOn: false });
    }
  }

  cleanWith(USUAL_MODULES);
  return {
    load: read,
    run: (begin) => play("run", begin),
    resume: () => play("resume", null),
  };
});
