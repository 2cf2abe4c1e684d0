// Takes a prepared program through one run, in any engine. internal/learn/lang has the vocabulary of ask.
// An engine calls prepareRealm once, and then for each run:
//
//   const run = begin(load, begin, ask)
//   run.start(the value of load.code)
//   run.runTimer() until it returns false, letting promises settle before each
//   run.finish()
//
// It passes a promise's rejection that nothing handled to run.fail.

import { fixDates } from "./dates.js";
import { fixLocale } from "./locale.js";
import { fixMath } from "./math.js";
import { limitMemory } from "./memory.js";
import { makeMeter } from "./meter.js";
import { makeConsole, show, showAsJSON } from "./show.js";
import { fixSort } from "./sort.js";
import { addHelpers, makeTimers, seedRandom } from "./surroundings.js";
import { makeTracer } from "./tracer.js";
import { removeUneven } from "./uneven.js";

/**
 * @typedef {{steps: number, depth: number, signOfLife: number, traced: number, frames: number, variables: number, value: number}} Limits
 * @typedef {{code: string, function: string, commands: {name: string}[], limits: Limits}} Load
 * @typedef {{kind: string, name?: string, message?: string}} Failure
 */

// As they are before a program can redefine them.
const { parse, stringify } = JSON;
const PlainError = Error;
const world = /** @type {any} */ (globalThis);

/** How engines say that their own stack or memory has run out. */
const NO_STACK = ["call stack", "too much recursion"];
const NO_MEMORY = ["ut of memory", "nvalid string length", "size overflow", "llocation failed"];

/** What the mended built-ins need of the run in progress. */
const current = { now: () => 0, allocate: (/** @type {number} */ _cells) => {}, overflow: () => {} };

/** Gives the built-ins one behaviour where engines differ. Those that the code never names may be left, to save time. */
export function prepareRealm(names = (/** @type {string} */ _name) => true) {
  removeUneven(names);
  if (names("Date")) fixDates(() => current.now());
  if (names("ocale")) fixLocale();
  if (names("Math")) fixMath();
  if (names("sort") || names("Sort")) fixSort();
  limitMemory(current, names);
}

/**
 * @param {Load} load
 * @param {{seed: number, trace: boolean}} options
 * @param {(request: string) => string} ask
 */
export function begin(load, { seed, trace }, ask) {
  let over = false;
  const meter = makeMeter(load.limits, stop, () => request("alive"));
  const tracer = trace ? makeTracer(meter, load.limits, (step) => request(`step ${step}`)) : undefined;
  const timers = makeTimers();
  const module = addHelpers();

  /** @param {Failure} failure @param {number} line */
  function report({ kind, name, message }, line = meter.line) {
    if (over) return;
    over = true;
    meter.close();
    ask(
      `fail [{"kind":"${kind}","name":${stringify(name ?? "")},"message":${stringify(message ?? "")},"line":${line}}]`,
    );
  }

  /** The program may catch this, but each catch, loop, call and command throws again. @param {string} kind @returns {never} */
  function stop(kind) {
    report({ kind });
    throw new PlainError("the program was stopped");
  }

  /** @param {string} line */
  function request(line) {
    const reply = over ? "stop" : ask(line);
    if (reply === "ok true") return true;
    if (reply === "ok false") return false;
    if (reply === "stop") stop("stopped");
    if (reply[0] === "e") throw new PlainError(reply.slice("error ".length));
    return parse(reply.slice("ok ".length));
  }

  /** @param {string} line A command or a print. */
  function act(line) {
    tracer?.beforeAction();
    return request(line);
  }

  /** @param {any} error */
  function fail(error) {
    let line = meter.line;
    try {
      line = meter.lineOf(error);
      const failure = describe(error);
      report(failure, failure.kind === "memory" ? 0 : line); // When the command's engine runs out, it knows no line.
    } catch {
      report({ kind: "thrown", name: "a value" }, line); // The program has broken what describes it.
    }
  }

  /** @param {() => void} work */
  function guarded(work) {
    try {
      if (over) return;
      meter.reset();
      work();
    } catch (error) {
      fail(error);
    }
  }

  function serveCalls() {
    const { exports } = module;
    const wanted = meter.found?.[load.function] ?? meter.found ?? exports?.[load.function] ?? exports;
    if (typeof wanted !== "function") stop("no-function");
    for (let args = request("next"); args; args = request("next")) {
      meter.reset();
      request(`return [null,${stringify(showAsJSON(wanted(...args)))}]`);
    }
  }

  for (const { name } of load.commands) {
    world[name] = (/** @type {unknown[]} */ ...args) => act(args.length > 0 ? `${name} ${stringify(args)}` : name);
  }
  world.console = makeConsole((text) => act(`print [${stringify(text)}]`));
  seedRandom(seed);
  Object.assign(current, { now: timers.now, allocate: meter.allocate, overflow: () => stop("memory") });
  tracer?.noteGlobals();

  return {
    /** @param {Function} program */
    start: (program) => guarded(() => program.call(world, meter, 0)),
    runTimer() {
      let ran = false;
      guarded(() => (ran = timers.runNext()));
      return ran;
    },
    finish() {
      if (load.function) guarded(serveCalls);
      over = true;
      meter.close();
    },
    fail,
  };
}

/** @param {any} error @returns {Failure} */
function describe(error) {
  const { name, message } = error ?? {};
  if (typeof name !== "string" || typeof message !== "string") {
    return { kind: "thrown", name: "a value", message: show(error, 500) };
  }
  const says = (/** @type {string[]} */ signs) => name !== "Error" && signs.some((sign) => message.includes(sign));
  if (says(NO_STACK)) return { kind: "depth" };
  if (says(NO_MEMORY)) return { kind: "memory" };
  return { kind: "thrown", name: name.slice(0, 100), message: message.slice(0, 1000) };
}
