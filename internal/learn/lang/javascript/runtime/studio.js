// A program in the studio. It stays, and takes the orders that package studio describes.
// An engine uses loadStudio as it does loadProgram of run.js, and may call finish again for more orders.

import { makeMeter } from "./meter.js";
import { current, describe } from "./run.js";
import { makeConsole, outline } from "./show.js";
import { copyOf, Snapshots } from "./snapshots.js";
import { helpers, randomNumbers } from "./surroundings.js";
import { Outbox, Written } from "./values.js";

/**
 * @typedef {import("./run.js").Load & {commands: {name: string, sensor: boolean}[], carryOn?: boolean}} Load
 * @typedef {{call?: {number: number, name: string}, args: unknown[], want: string, text?: number, items?: number, visit?: number, retain?: number[]}} Order
 */

const { parse, stringify } = JSON;
const { now } = Date;
const world = /** @type {any} */ (globalThis);

let outbox = new Outbox();
let snapshots = new Snapshots();

function refuseTimer() {
  throw new Error("a game has no timers. Count ticks in its world, with onTick");
}

/**
 * Returns the steps of a run, as loadProgram does.
 * @param {Load} load
 * @param {(request: string) => string} ask
 */
export function loadStudio(load, ask) {
  const meter = makeMeter(load.limits, stop, () => request("alive"));
  /** @type {{kind: string, line: number} | undefined} Of the order in hand. */
  let failure;
  /** @type {Function} */
  let topLevel;
  const chance = { seed: 0 };

  /** The program may catch this, but each catch, loop and call throws again. @param {string} kind @returns {never} */
  function stop(kind) {
    failure ??= { kind, line: meter.line };
    meter.close();
    throw new Error("the program was stopped");
  }

  /** @param {string} line */
  function request(line) {
    const reply = ask(line);
    return reply === "stop" ? stop("stopped") : parse(reply.slice("ok ".length));
  }

  function globals() {
    /** @type {Record<string, Function>} */
    const library = {};
    for (const { name, sensor } of load.commands) library[name] = sensor ? outbox.user(name) : outbox.maker(name);
    return {
      ...helpers,
      ...library,
      /** @param {unknown} start @param {unknown[]} rest */
      bigBang(start, ...rest) {
        const named = rest.map((arg) => (arg?.constructor === Object ? { $named: arg } : arg));
        library.bigBang(start === undefined ? start : new Written(snapshots.keep(start)), ...named);
      },
      console: makeConsole((text) => request(`print [${stringify(text)}]`)),
      structuredClone: (/** @type {unknown} */ value) => copyOf(value).copy,
      setTimeout: refuseTimer,
      setInterval: refuseTimer,
      requestAnimationFrame: refuseTimer,
    };
  }

  /** Returns the program's top-level function or class of a name, if it has one. @param {string} name */
  function find(name) {
    try {
      const found = meter.found(name);
      return typeof found === "function" ? found : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {any} arg @returns {unknown} */
  function thaw(arg) {
    if (Array.isArray(arg)) return arg.map(thaw);
    return arg?.$kept ? snapshots.get(arg.$kept) : arg;
  }

  /** @param {Order} order */
  function obey({ call, args, want, text, items, visit, retain }) {
    if (call) return callFunction(outbox.functions[call.number - 1] ?? find(call.name), args, want);
    if (text) return stringify(outline(snapshots.get(text)));
    if (items) return keepEach(snapshots.get(items));
    if (retain) snapshots.retain(retain);
    else if (visit) snapshots.visit(visit, meter.variables, chance);
    else topLevel.call(world, meter, 0, 0);
    return "null";
  }

  /** @param {Function | undefined} called @param {unknown[]} args @param {string} want */
  function callFunction(called, args, want) {
    const made = outbox.made;
    const result = called ? called(...args.map(thaw)) : stop("no-function");
    if (want === "truth") return String(Boolean(result));
    if (result === undefined) return "null";
    if (want === "kept") return snapshots.keep(result, outbox.made - made);
    return want === "each" ? keepEach(result) : outbox.write(result, []);
  }

  /** @param {unknown} list */
  const keepEach = (list) =>
    Array.isArray(list) ? `[${list.map((item) => snapshots.keep(item))}]` : outbox.write(list, []);

  /** @template T @param {() => T} work */
  function guarded(work) {
    try {
      return work();
    } catch (error) {
      failure ??= { ...describe(error), line: meter.line };
      return undefined;
    }
  }

  /** @param {Order} order */
  function serve(order) {
    failure = undefined;
    meter.renew();
    const answer = guarded(() => obey(order));
    guarded(() => outbox.send()); // A fault in one of these calls came first, so it counts.
    ask(failure ? `fail [${stringify(failure)}]` : `return [${answer}]`);
    if (failure) snapshots.distrust();
    if (failure || outbox.isFull()) {
      outbox.forget();
      ask("forget");
    }
  }

  return {
    /** @param {Function} program @param {number} seed */
    start(program, seed) {
      topLevel = program;
      if (!load.carryOn) [outbox, snapshots] = [new Outbox(), new Snapshots()];
      outbox.forget(); // Go starts afresh for each program.
      Object.assign(outbox, { request, line: () => meter.line });
      snapshots.serve(find);
      Object.assign(current, { now, allocate: meter.allocate, overflow: () => stop("memory") });
      for (const name of Object.keys(world)) delete world[name];
      Object.assign(world, globals());
      chance.seed = seed;
      Math.random = randomNumbers(chance);
    },
    runTimer: () => false,
    finish() {
      for (let order = request("next"); order; order = request("next")) serve(order);
    },
    fail() {},
  };
}
