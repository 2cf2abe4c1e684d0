// Gives a learner's program the same surroundings in every engine. For each
// trial an engine binds the commands as globals, calls this function, and then:
//
//   start(the value of Script.Code)
//   runTimer() until it returns false, letting promises settle after each
//   call(arguments) for each Trial.NextCall, giving the result to Trial.Return
//
// It passes what is thrown, or rejected and not handled, to describe.
(function (/** @type {(line: string) => void} */ print, /** @type {number} */ seed) {
  "use strict";
  const scope = /** @type {any} */ (globalThis);
  const module = { exports: /** @type {any} */ ({}) };
  /** @type {{id: number, at: number, every?: number, run: () => void}[]} */
  let timers = [];
  let now = 0;
  let lastTimer = 0;
  /** @type {((...args: unknown[]) => unknown) | undefined} */
  let wanted;

  /**
   * Writes a value as JSON where it has that form, and otherwise as JavaScript shows it.
   * @param {any} value
   * @param {unknown[]} parents
   * @returns {string}
   */
  function show(value, parents) {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value === "function") return `[function ${value.name}]`;
    if (typeof value !== "object" || value === null) return String(value);
    if (parents.length > 20 || parents.includes(value)) return "…";
    const inside = [...parents, value];
    if (Array.isArray(value)) return `[${Array.from(value, (item) => show(item, inside)).join(",")}]`;
    if (value instanceof Error) return String(value);
    if (value instanceof Promise) return "a Promise";
    if (value instanceof Set) return `Set ${show([...value], inside)}`;
    if (value instanceof Map) return `Map ${show([...value], inside)}`;
    return `{${Object.keys(value)
      .map((key) => `${JSON.stringify(key)}:${show(value[key], inside)}`)
      .join(",")}}`;
  }

  /** @param {unknown[]} values */
  function log(...values) {
    print(values.map((value) => (typeof value === "string" ? value : show(value, []))).join(" "));
  }

  /** Timers keep their order but take no time. @param {boolean} repeats */
  function timer(repeats) {
    return (/** @type {Function} */ run, delay = 0, /** @type {unknown[]} */ ...args) => {
      const wait = Math.max(Number(delay) || 0, 1);
      timers.push({ id: ++lastTimer, at: now + wait, every: repeats ? wait : undefined, run: () => run(...args) });
      return lastTimer;
    };
  }

  /** @param {any} value @param {Map<unknown, unknown>} copies @returns {any} */
  function clone(value, copies) {
    if (typeof value !== "object" || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    if (value instanceof Set) return new Set(clone([...value], copies));
    if (value instanceof Map) return new Map(clone([...value], copies));
    const copy = /** @type {any} */ (Array.isArray(value) ? [] : {});
    copies.set(value, copy);
    for (const key of Object.keys(value)) copy[key] = clone(value[key], copies);
    return copy;
  }

  /** The line of the program at which an error was made, or 0. @param {any} error */
  function lineOf(error) {
    return Number(/learner-program\.js:(\d+)/.exec(String(error?.stack))?.[1] ?? 0);
  }

  scope.console = {
    log,
    info: log,
    warn: log,
    error: log,
    debug: log,
    table: log,
    dir: log,
    assert: (/** @type {unknown} */ holds, /** @type {unknown[]} */ ...values) =>
      void (holds || log("Assertion failed", ...values)),
  };
  for (const name of ["clear", "count", "trace", "group", "groupEnd", "time", "timeEnd"]) scope.console[name] = Object;
  scope.window = scope.self = scope.global = scope;
  scope.module = module;
  scope.exports = module.exports;
  scope.require = () => {
    throw new Error("a program is one file, and cannot use require. The commands are there already");
  };
  scope.structuredClone = (/** @type {unknown} */ value) => clone(value, new Map());
  scope.queueMicrotask = (/** @type {() => void} */ run) => void Promise.resolve().then(run);
  scope.setTimeout = timer(false);
  scope.setInterval = timer(true);
  scope.clearTimeout = scope.clearInterval = (/** @type {number} */ id) => {
    timers = timers.filter((t) => t.id !== id);
  };
  // Mulberry32, so that a run can be repeated and the page and the grader agree.
  Math.random = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let t = Math.imul(seed ^ (seed >>> 15), seed | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };

  return {
    /** @param {Function} program */
    start(program) {
      program.call(scope, (/** @type {any} */ found, /** @type {string} */ name) => {
        wanted = found?.[name] ?? found ?? module.exports?.[name] ?? module.exports;
      });
    },
    runTimer() {
      if (timers.length === 0) return false;
      const next = timers.reduce((a, b) => (b.at < a.at ? b : a));
      now = next.at;
      timers = timers.filter((t) => t !== next);
      if (next.every) timers.push({ ...next, at: now + next.every });
      next.run();
      return true;
    },
    /** @param {string} args a JSON array */
    call(args) {
      if (typeof wanted !== "function") throw { name: "MissingFunction", message: "" };
      return show(wanted(...JSON.parse(args)), []);
    },
    lineOf,
    // As they were before the program ran, for the engine's commands.
    parse: JSON.parse,
    Error,
    /** Returns script.Thrown as JSON. @param {any} error */
    describe(error) {
      const named = typeof error?.name === "string" && typeof error.message === "string";
      return JSON.stringify({
        name: named ? error.name : "a value",
        message: named ? error.message : show(error, []),
        line: lineOf(error),
      });
    },
  };
});
