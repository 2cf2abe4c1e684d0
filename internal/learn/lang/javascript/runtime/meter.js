// The object $$k, which a prepared program calls to count its own steps, depth and line. instrument.go writes the calls.

import { power } from "./math.js";
import { MOST_ALLOCATED, weigh } from "./memory.js";

/** @typedef {ReturnType<typeof makeMeter>} Meter */

const { isArray } = Array;
const unstarted = () => 0;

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
 * Makes the meter for one program.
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
  /** @type {() => number} */
  let readLine = unstarted;
  /** @type {(line: number) => void} */
  let writeLine = unstarted;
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
    /** Takes the way to the variable in which the program keeps its line. @param {typeof readLine} read @param {typeof writeLine} write */
    follow(read, write) {
      readLine = read;
      writeLine = write;
    },
    get line() {
      return readLine();
    },
    set line(line) {
      writeLine(line);
    },
    lines,
    /** @type {any} The function that the exercise asks for. In the studio, one that finds any by its name. */
    found: undefined,
    /** @type {import("./backups.js").Variable[]} In the studio, those of the top level. */
    variables: [],
    depth: () => depth,
    power,
    items,
    weigh,

    /** Counts a call of a numbered function from a line, and returns its depth. @param {number} callee @param {number} line */
    enter(callee, line) {
      lines[depth] = line;
      // The limit leaves room for a callback between each two calls of a recursion. Without one, the
      // function may be so large that as many calls would overflow Chromium's stack, so they count double.
      const weight = weights[depth] + (callees[depth] === callee ? 2 : 1);
      if (weight > deepest) stop("depth");
      weights[depth + 1] = weight;
      callees[depth + 1] = callee;
      if (++steps > nextLook) look();
      return ++depth;
    },
    /** Ends the call at a depth, and returns the line that made it. @param {number} at */
    leave(at) {
      depth = at - 1;
      return lines[depth];
    },
    /** Counts a turn of a loop. A call that threw or is waiting never left, so this also sets the depth right.
     * @param {number} at */
    turn(at) {
      depth = at;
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
    /** @param {number} cells */
    allocate(cells) {
      allocated += cells;
      if (allocated > MOST_ALLOCATED) stop("memory");
    },
    /** Starts on a timer or a call from outside, with no calls in progress. */
    reset() {
      depth = 0;
    },
    /** Starts on a run, or on an order of the studio, with all counts at zero. */
    renew() {
      steps = depth = allocated = 0;
      meter.line = 0;
      nextLook = limits.signOfLife;
      closed = false;
      rejections.clear();
    },

    /** Makes every later step throw. */
    close() {
      closed = true;
      nextLook = 0;
    },
  };
  return meter;
}
