// Takes a prepared program through its runs, in any engine. internal/learn/lang has the vocabulary of ask.
// An engine calls prepareRealm once, run = loadProgram(load, ask) for each program, and then for each run:
//
//   run.start(the value of load.code, seed, trace)
//   run.runTimer() until it returns false, letting promises settle before each
//   run.finish()
//
// It passes a promise's rejection that nothing handled to run.fail.

import { fixFlatMap, fixFrom, fixReplace } from "./callbacks.js";
import { fixDates } from "./dates.js";
import { fixLocale } from "./locale.js";
import { fixMath } from "./math.js";
import { limitMemory } from "./memory.js";
import { makeMeter } from "./meter.js";
import { noteProxies } from "./proxies.js";
import { makeConsole, show, showAsJSON } from "./show.js";
import { fixSort } from "./sort.js";
import { helpers, makeTimers, randomNumbers } from "./surroundings.js";
import { makeTracer } from "./tracer.js";
import { refuseTextAsCode, removeUneven } from "./uneven.js";

/**
 * @typedef {{steps: number, depth: number, signOfLife: number, traced: number, frames: number, variables: number, value: number}} Limits
 * @typedef {{code: string, function: string, commands: {name: string, params: string[]}[], limits: Limits}} Load
 * @typedef {(request: string, refuse: (reply: string) => never) => any} Answer Returns the value of a reply, if it is "ok".
 * @typedef {{kind: string, name?: string, message?: string}} Failure
 */

// As they are before a program can redefine them.
const { parse, stringify } = JSON;
const { assign, hasOwn, keys } = Object;
const PlainError = Error;
const world = /** @type {any} */ (globalThis);

/** How engines say that their own stack or memory has run out. */
const NO_STACK = ["call stack", "too much recursion"];
const NO_MEMORY = ["ut of memory", "string length", "size overflow", "llocation failed"];

/** Through these a program can use a global that it does not name. */
const WAYS_TO_GLOBALS = ["global", "window", "self", "this", "eval", "Function"];

/**
 * What the mended built-ins need of the run.
 * @type {{now: () => number, allocate: (cells: number) => void, overflow: () => void}}
 */
export const current = { now: () => 0, allocate() {}, overflow() {} };

/**
 * Gives the built-ins one behaviour where engines differ.
 * @param {(name: string) => boolean} names Whether the code has a name in it. What it never names is left, to save time.
 */
export function prepareRealm(names = () => true) {
  removeUneven(names);
  if (names("Date")) fixDates(() => current.now());
  if (names("ocale")) fixLocale();
  if (names("Math")) fixMath();
  if (names("sort") || names("Sort")) fixSort();
  if (names("replace")) fixReplace();
  if (names("flatMap")) fixFlatMap();
  if (names("from")) fixFrom();
  if (names("Proxy")) noteProxies();
  if (names("eval") || names("Function")) refuseTextAsCode();
  limitMemory(current, names);
}

/** @param {(request: string) => string} ask @returns {Answer} */
const answerBy = (ask) => (request, refuse) => {
  const reply = ask(request);
  if (reply === "ok true") return true;
  if (reply === "ok false") return false;
  return reply[0] === "o" ? parse(reply.slice("ok ".length)) : refuse(reply);
};

/**
 * Returns the steps of a run, which the top of this file lists.
 * @param {Load} load
 * @param {(request: string) => string} ask
 * @param {(name: string) => boolean} names As for prepareRealm.
 * @param {Answer} answer An engine may have a quicker one.
 */
export function loadProgram(load, ask, names = () => true, answer = answerBy(ask)) {
  const timers = makeTimers();
  const output = makeConsole((text) => act(`print [${stringify(text)}]`));
  /** @type {Record<string, unknown>} */
  const globals = { ...helpers, ...timers.globals, console: undefined, module: undefined, exports: undefined };
  for (const { name, params } of load.commands) globals[name] = makeCommand(name, params.length > 0);
  const reachesAll = WAYS_TO_GLOBALS.some(names);
  for (const name of keys(globals)) {
    if (!reachesAll && !names(name)) delete globals[name]; // Each run would spend time on setting it.
  }
  const ownGlobals = () => keys(world).filter((name) => !hasOwn(globals, name));
  assign(current, {
    now: timers.now,
    allocate: (/** @type {number} */ cells) => meter.allocate(cells),
    overflow: () => stop("memory"),
  });

  const newMeter = () => makeMeter(load.limits, stop, () => request("alive"));
  const untracedMeter = newMeter(); // Making one takes goja longer than a short run does.

  // The state of a run.
  let over = true;
  let meter = untracedMeter;
  /** @type {ReturnType<typeof makeTracer> | undefined} */
  let tracer;
  /** @type {{exports: any}} */
  let module;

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

  /** @param {string} reply @returns {never} */
  function refuse(reply) {
    if (reply === "stop") stop("stopped");
    throw new PlainError(reply.slice("error ".length));
  }

  /** @param {string} line */
  function request(line) {
    return over ? refuse("stop") : answer(line, refuse);
  }

  /** @param {string} line A command or a print. */
  function act(line) {
    tracer?.beforeAction();
    return request(line);
  }

  /**
   * Makes a command into a function. Most take no arguments, and on goja each array and each call round them is slow.
   * @param {string} name @param {boolean} takesArguments
   */
  function makeCommand(name, takesArguments) {
    /** @param {unknown[]} args */
    const command = (...args) => act(args.length > 0 ? `${name} ${stringify(args)}` : name);
    /** @param {unknown} first @param {unknown} second */
    const plain = (first, second) => {
      if (first !== undefined) return second === undefined ? command(first) : command(first, second);
      return over || tracer ? act(name) : answer(name, refuse);
    };
    return takesArguments ? command : plain;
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

  /** @param {Function} program @param {number} seed @param {boolean} trace */
  function start(program, seed, trace) {
    over = false;
    meter = trace ? newMeter() : untracedMeter;
    meter.renew();
    meter.found = undefined; // A top level that ends early would leave that of the last run.
    tracer = trace ? makeTracer(meter, load.limits, ownGlobals, (step) => request(`step ${step}`)) : undefined;
    module = { exports: {} };
    timers.reset();
    for (const name of ownGlobals()) delete world[name];
    assign(world, globals);
    if ("console" in globals) world.console = { ...output };
    if ("module" in globals) world.module = module;
    if ("exports" in globals) world.exports = module.exports;
    Math.random = randomNumbers({ seed });
    guarded(() => program.call(world, meter, 0, 0));
  }

  return {
    start,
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
export function describe(error) {
  const { name, message } = error ?? {};
  if (typeof name !== "string" || typeof message !== "string") {
    return { kind: "thrown", name: "a value", message: show(error, 500) };
  }
  const says = (/** @type {string[]} */ signs) => name !== "Error" && signs.some((sign) => message.includes(sign));
  if (says(NO_STACK)) return { kind: "depth" };
  if (says(NO_MEMORY)) return { kind: "memory" };
  return { kind: "thrown", name: name.slice(0, 100), message: message.slice(0, 1000) };
}
