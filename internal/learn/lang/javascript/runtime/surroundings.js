// What programs expect of a browser or of Node, in a form that makes every run the same.

/** The moment at which each run starts: 1 January 2000. */
const EPOCH = 946_684_800_000;

/** Makes setTimeout and its kin. Timers keep their order but take no time. */
export function makeTimers() {
  /** @type {{id: number, at: number, every?: number, run: () => void}[]} */
  let waiting = [];
  let time = 0;
  let lastID = 0;

  /** @param {boolean} repeats */
  function starter(repeats) {
    return (/** @type {Function} */ run, delay = 0, /** @type {unknown[]} */ ...args) => {
      const wait = Math.max(Number(delay) || 0, 1);
      waiting.push({ id: ++lastID, at: time + wait, every: repeats ? wait : undefined, run: () => run(...args) });
      return lastID;
    };
  }

  /** @param {number} id */
  function clear(id) {
    waiting = waiting.filter((timer) => timer.id !== id);
  }

  return {
    globals: {
      setTimeout: starter(false),
      setInterval: starter(true),
      clearTimeout: clear,
      clearInterval: clear,
      performance: Object.freeze({ now: () => time++ }),
    },
    reset() {
      waiting = [];
      time = lastID = 0;
    },
    /** Each look at the clock takes a millisecond, so that a loop which waits for it ends. */
    now: () => EPOCH + time++,
    /** Runs the earliest timer, and says whether there was one. */
    runNext() {
      if (waiting.length === 0) return false;
      const next = waiting.reduce((a, b) => (b.at < a.at ? b : a));
      time = Math.max(time, next.at);
      waiting = waiting.filter((timer) => timer !== next);
      if (next.every) waiting.push({ ...next, at: time + next.every });
      next.run();
      return true;
    },
  };
}

/** Returns, for Math.random, the generator Mulberry32. @param {{seed: number}} state */
export function randomNumbers(state) {
  return () => {
    const seed = (state.seed + 0x6d2b79f5) | 0;
    state.seed = seed;
    let t = Math.imul(seed ^ (seed >>> 15), seed | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Returns a copy of an object that has none of the objects within it yet. @param {any} value @returns {any} */
function shellOf(value) {
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value);
  if (ArrayBuffer.isView(value)) return /** @type {any} */ (value).slice();
  if (value instanceof Set) return new Set();
  if (value instanceof Map) return new Map();
  return Array.isArray(value) ? Array(value.length) : {};
}

/** @param {any} value @param {Map<unknown, unknown>} copies @returns {any} */
function clone(value, copies) {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const copy = shellOf(value);
  copies.set(value, copy);
  if (value instanceof Set) for (const item of value) copy.add(clone(item, copies));
  else if (value instanceof Map) for (const [key, item] of value) copy.set(clone(key, copies), clone(item, copies));
  else if (!ArrayBuffer.isView(value)) for (const key of Object.keys(value)) copy[key] = clone(value[key], copies);
  return copy;
}

/** The other globals that programs expect. */
export const helpers = {
  window: globalThis,
  self: globalThis,
  global: globalThis,
  structuredClone: (/** @type {unknown} */ value) => clone(value, new Map()),
  queueMicrotask: (/** @type {() => void} */ run) => void Promise.resolve().then(run),
  require() {
    throw new Error("a program is one file, and cannot use require. The commands are there already");
  },
};
