// Runs a learner's program, one trial for each message. internal/learn/runner is the other side.
//
// The program shares this worker, and may redefine any built-in. So all that is
// needed later is taken first, and this file hands no object to a method that it looks up afterwards.

import { connect } from "../code/mailbox.js";
import { keepBuiltIns, removeHostGlobals } from "../code/realm.js";
import { Stopwatch } from "../code/stopwatch.js";

const [BEGIN, PRELUDE, PRINT, NEXT_CALL, RETURNED, THROWN] = [-1, -2, -3, -4, -5, -6];
const [SYNTAX_ERROR, TAKE_STEPS, FINISH, LOAD, EXPIRE] = [-7, -8, -9, -10, -11];

const scope = /** @type {any} */ (globalThis);
const { Error, Promise, eval: evaluate } = scope;
const { parse, stringify } = JSON;
const post = scope.postMessage.bind(scope);
const report = scope.reportError.bind(scope);
const later = scope.setTimeout.bind(scope);

/** @type {import("../code/mailbox.js").Exchange} */
let exchange;
/** @type {Function} */
let prelude;
/** @type {() => boolean} */
let restoreBuiltIns;
/** @type {{code: string, guarded: string, async: boolean, commands: string[]}} */
let plan;
/** @type {Function | undefined} */
let compiled;
/** @type {((error: unknown) => void) | undefined} */
let onRejection;

scope.addEventListener("unhandledrejection", (/** @type {PromiseRejectionEvent} */ event) => {
  event.preventDefault();
  onRejection?.(event.reason);
});

// Only this event gives the place of a syntax error in every browser.
let syntaxError = { line: 0, column: 0, message: "" };
scope.addEventListener("error", (/** @type {ErrorEvent} */ event) => {
  event.preventDefault();
  syntaxError = { line: event.lineno, column: event.colno, message: event.message };
});

function compile() {
  try {
    const plain = evaluate(plan.code);
    try {
      return evaluate(plan.guarded);
    } catch {
      return plain; // Something that looked like a loop was not one.
    }
  } catch (error) {
    report(error);
    exchange(SYNTAX_ERROR, syntaxError.line, stringify(syntaxError));
    return undefined;
  }
}

/** Waits until promises have settled. The browser reports a rejection one task after that. */
const settle = () => new Promise((/** @type {() => void} */ resolve) => later(resolve));

/** @param {{case: number, trace: boolean}} job */
async function play({ case: seed, trace }) {
  const { async, commands } = plan;
  const stopwatch = new Stopwatch(() => post("alive"));
  let over = false;

  /** The program may catch this, but then its next loop or command throws again. @returns {never} */
  function stop() {
    const error = new Error("the program was stopped");
    if (!over) fail(error);
    over = true;
    throw error;
  }

  function loop() {
    if (!over && stopwatch.turn()) return true;
    if (!over) exchange(EXPIRE, 0, "");
    return stop();
  }

  /** @param {number} request @param {string} text */
  function ask(request, text) {
    stopwatch.look(false);
    const reply = over ? "?" : exchange(request, trace ? lineOf(new Error()) : 0, text);
    const steps = trace && !over && exchange(TAKE_STEPS, 0, "");
    if (steps) post(steps);
    stopwatch.look(true);
    if (reply === "?") stop();
    if (reply[0] === "!") throw new Error(reply.slice(1));
    return parse(reply);
  }

  for (let i = 0; i < commands.length; i++) {
    scope[commands[i]] = (/** @type {unknown[]} */ ...args) => ask(i, args.length ? stringify(args) : "");
  }
  const { start, runTimer, call, lineOf, describe } = prelude((/** @type {string} */ line) => ask(PRINT, line), seed);
  const fail = (/** @type {unknown} */ error) => {
    let description = "";
    try {
      description = describe(error);
    } catch {
      // The program has broken what describes it. Go has words for that too.
    }
    exchange(THROWN, 0, description);
  };

  onRejection = fail;
  try {
    compiled ??= compile();
    if (!compiled) return;
    scope.$loop = loop;
    start(compiled);
    do if (async) await drain();
    while (loop() && runTimer());
    if (async) await settle().then(settle);
    for (let args; (args = exchange(NEXT_CALL, 0, "")); stopwatch.look(false)) {
      stopwatch.look(true);
      exchange(RETURNED, 0, call(args));
    }
  } catch (error) {
    fail(error);
  } finally {
    over = true;
    onRejection = undefined;
  }
}

// A message to ourselves comes after all promises have settled, and sooner than a timer.
const { port1, port2 } = new MessageChannel();
/** @returns {Promise<void>} */
function drain() {
  return new Promise((/** @type {() => void} */ resolve) => {
    port1.onmessage = () => resolve();
    port2.postMessage(0);
  });
}

scope.addEventListener("message", async (/** @type {MessageEvent} */ { data }) => {
  try {
    if (!exchange) {
      exchange = await connect(data.runtime, data.program);
      prelude = evaluate(exchange(PRELUDE, 0, ""));
      removeHostGlobals();
      restoreBuiltIns = keepBuiltIns();
      return post("ready");
    }
    if (data.load) {
      plan = parse(exchange(LOAD, 0, data.load));
      compiled = undefined;
    }
    exchange(BEGIN, 0, data.job);
    post("alive");
    if (plan.code) await play(parse(data.job));
    post({ verdict: exchange(FINISH, 0, ""), spoiled: !restoreBuiltIns() });
  } catch {
    post("broken");
  }
});
