// The object $k, which a prepared program calls to count its own steps, depth and line. instrument.go writes the calls.

import { power } from "./math.js";
import { MOST_ALLOCATED, outgrows } from "./memory.js";

/** @typedef {ReturnType<typeof makeMeter>} Meter */

const { isArray } = Array;

/** Returns an array that starts with the first few items of anything that has some. @param {any} source @param {number} count */
function items(source, count) {
  if (isArray(source)) return source;
  const first = [];
  for (const item of source) {
    first[first.length] = item;
    if (first.length === count) break;
  }
  return first;
}

/**
 * @param {import("./run.js").Limits} limits
 * @param {(kind: string) => never} stop
 * @param {() => void} signOfLife
 */
export function makeMeter(limits, stop, signOfLife) {
  const deepest = limits.depth;
  let steps = 0;
  let nextLook = limits.signOfLife;
  let depth = 0;
  let allocated = 0;
  let closed = false;
  /** The line that each call in progress has reached, but for the innermost. */
  const lines = [0];
  /** By depth: the function, and what all the calls so far count towards the limit. */
  const callees = [-1];
  const weights = [0];
  /** @type {Map<unknown, number>} */
  const rejections = new Map();

  function look() {
    if (closed || steps > limits.steps) stop("steps");
    nextLook += limits.signOfLife;
    signOfLife();
  }

  const meter = {
    line: 0,
    lines,
    /** @type {any} The function that the exercise asks for. In the studio, one that finds any by its name. */
    found: undefined,
    depth: () => depth,
    power,
    items,

    /** Counts a call of a numbered function, and returns its depth. @param {number} line @param {number} callee */
    enter(line, callee) {
      lines[depth] = meter.line;
      // The limit leaves room for a callback between each two calls of a recursion. Without one, the
      // function may be so large that as many calls would overflow Chromium's stack, so they count double.
      const weight = weights[depth] + (callees[depth] === callee ? 2 : 1);
      if (weight > deepest) stop("depth");
      weights[depth + 1] = weight;
      callees[depth + 1] = callee;
      meter.line = line;
      if (++steps > nextLook) look();
      return ++depth;
    },
    /** Ends the call at a depth, and passes on its result. @param {number} at @param {unknown} [result] */
    leave(at, result) {
      depth = at - 1;
      meter.line = lines[depth];
      return result;
    },
    /** Counts a turn of a loop. A call that threw or is waiting never left, so this also sets the depth right.
     * @param {number} at @param {number} line */
    turn(at, line) {
      depth = at;
      meter.line = line;
      if (++steps > nextLook) look();
    },
    /** @param {number} at */
    caught(at) {
      depth = at;
      if (closed) stop("stopped");
    },
    /** Notes the line at which an async function first threw an error. @param {unknown} error */
    rejects(error) {
      if (!rejections.has(error)) rejections.set(error, meter.line);
      return error;
    },
    /** @param {unknown} error */
    lineOf: (error) => rejections.get(error) ?? meter.line,
    /** Looks at a variable that has been added to. @param {unknown} value */
    grown(value) {
      if (outgrows(value)) stop("memory");
    },
    /** @param {number} cells */
    allocate(cells) {
      allocated += cells;
      if (allocated > MOST_ALLOCATED) stop("memory");
    },
    /** Starts on a timer or a call from outside, with no calls in progress. */
    reset() {
      depth = 0;
    },
    /** Starts on an order of the studio, with all counts at zero. */
    renew() {
      steps = depth = allocated = meter.line = 0;
      nextLook = limits.signOfLife;
      closed = false;
    },

    /** Makes every later step throw. */
    close() {
      closed = true;
      nextLook = 0;
    },
  };
  return meter;
}
