// Reports the lines, the calls in progress and the variables of a traced run.

import { show } from "./show.js";

/** @typedef {{name: string, read?: () => Record<string, unknown>}} Frame */

/**
 * Gives a meter what only traced code calls.
 * @param {import("./meter.js").Meter} meter
 * @param {import("./run.js").Limits} limits
 * @param {() => string[]} ownGlobals Names the globals that the program has made.
 * @param {(step: string) => void} send Takes a list of one lang.Step, as JSON.
 */
export function makeTracer(meter, limits, ownGlobals, send) {
  const { enter } = meter;
  const { stringify } = JSON;
  const globals = /** @type {Record<string, unknown>} */ (globalThis);
  /** @type {Frame[]} By depth. */
  const frames = [{ name: "" }];
  let left = limits.traced;
  let sent = "";
  let sentLine = 0;

  /** @param {number} depth */
  function variablesAt(depth) {
    const variables = Object.entries(frames[depth].read?.() ?? {});
    if (depth === 0) {
      // A name that is assigned to with no let becomes a global.
      for (const name of ownGlobals()) variables.push([name, globals[name]]);
    }
    return variables
      .filter(([, value]) => typeof value !== "function")
      .slice(-limits.variables)
      .map(([name, value]) => ({ name, value: show(value, limits.value) }));
  }

  function describeStep() {
    const depth = meter.depth();
    const stack = [];
    for (let i = 0; i <= depth; i = Math.max(i + 1, depth - limits.frames + 1)) {
      const line = i === depth ? meter.line : meter.lines[i];
      stack.push({ function: frames[i].name, line, variables: variablesAt(i) });
    }
    return stringify([{ line: meter.line, stack, depth }]);
  }

  function sendStep() {
    let step = `[{"line":${meter.line}}]`;
    try {
      if (left-- > 0) step = describeStep();
    } catch {
      // The program has redefined what describes it, and so goes without its variables.
    }
    if (step !== sent) send(step);
    sent = step;
    sentLine = meter.line;
  }

  /** @param {number} line @param {Frame["read"]} read */
  function at(line, read) {
    meter.line = line;
    if (left < 0) return; // One step with no variables has said that the trace is over.
    frames[meter.depth()].read = read;
    sendStep();
  }

  Object.assign(meter, {
    /** @param {number} callee @param {number} line @param {string} name */
    enter(callee, line, name) {
      const depth = enter(callee, line);
      frames[depth] = { name };
      return depth;
    },
    at,
    /** Shows the variables at the end of the top level, on no line. @param {Frame["read"]} read */
    end(read) {
      const { line } = meter;
      at(0, read);
      meter.line = line;
    },
  });

  return {
    beforeAction() {
      if (meter.line !== sentLine) sendStep();
      if (left > 0) sent = ""; // The same step again is now news.
    },
  };
}
