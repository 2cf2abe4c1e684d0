// The page's engine for JavaScript: the browser's own, under the runtime that the command uses too.

import { loadProgram, prepareRealm } from "../../internal/learn/lang/javascript/runtime/run.js";
import { loadStudio } from "../../internal/learn/lang/javascript/runtime/studio.js";
import { serve } from "../run/host.js";
import { keepBuiltIns, removeHostGlobals } from "../run/realm.js";

const { Promise, eval: evaluate } = globalThis;
const later = setTimeout.bind(globalThis);

/** @type {((error: unknown) => void) | undefined} */
let onRejection;
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onRejection?.(event.reason);
});

/** Waits until promises have settled. The browser reports a rejection one task after that. */
const settle = () => new Promise((/** @type {(_?: unknown) => void} */ resolve) => later(resolve));

// A message to ourselves comes after all promises have settled, and sooner than a timer.
const { port1, port2 } = new MessageChannel();
function drain() {
  return new Promise((/** @type {(_?: unknown) => void} */ resolve) => {
    port1.onmessage = () => resolve();
    port2.postMessage(0);
  });
}

serve((_setup, ask) => {
  removeHostGlobals();
  prepareRealm();
  /** @type {ReturnType<typeof loadProgram>} */
  let run;
  /** @type {Function} */
  let program;
  let promises = false;

  return {
    load(load) {
      run = load.studio ? loadStudio(load, ask) : loadProgram(load, ask);
      promises = /async|Promise|queueMicrotask/.test(load.code);
      try {
        program = evaluate(load.code);
        return {};
      } catch {
        return { failure: { kind: "syntax" } };
      }
    },
    async run({ seed, trace }) {
      onRejection = run.fail;
      run.start(program, seed, trace);
      do if (promises) await drain();
      while (run.runTimer());
      if (promises) await settle().then(settle);
      run.finish();
      if (promises) await drain(); // What the last calls have left waiting must not reach the next run.
      onRejection = undefined;
    },
    resume: () => run.finish(),
    restore: keepBuiltIns(),
  };
});
