// A learner's worker, less its language: it has the rules and the world, and posts each request that the
// program makes to the page. worker.js is the other end, and internal/learn/lang has the vocabulary.
//
// The program shares this worker, and may redefine any built-in. So all that is needed later is taken first.

import { connect } from "./mailbox.js";
import { BATCH, PROMPT_REQUESTS } from "./pace.js";
import { playTurn, serveStage } from "./stage.js";

/**
 * @typedef {object} Engine
 * @property {(load: any) => unknown} load Takes a lang.Load, and returns or promises a lang.Loaded.
 * @property {(begin: {seed: number, trace: boolean}) => unknown} run Runs the program once, from fresh state.
 * @property {() => void} resume Lets a program of the studio take more orders.
 * @property {() => boolean} [restore] Cleans up after a run, and says whether the worker is fit for another.
 */

const { parse, stringify } = JSON;
const post = globalThis.postMessage.bind(globalThis);

/**
 * Serves the page with an engine.
 * @param {(setup: any, ask: (request: string) => string) => Promise<Engine> | Engine} startEngine
 */
export function serve(startEngine) {
  /** @type {Awaited<ReturnType<typeof connect>>} */
  let go;
  /** @type {Engine} */
  let engine;
  let prompt = 0;
  let requests = 0;
  let inStudio = false;

  /** @param {string} request */
  function ask(request) {
    if (inStudio) return serveStage(go, request);
    const reply = go.serve(request);
    requests++;
    if (requests <= prompt || requests % BATCH === 0 || request === "alive") post({ lines: go.take("") });
    return reply;
  }

  /** @param {any} question */
  async function answer({ start, load, order, turn, font }) {
    if (start) {
      go = await connect(start.runtime, start.program);
      engine = await startEngine(start.setup, ask);
      return post({ done: true });
    }
    inStudio = Boolean(turn);
    if (turn) return post(await playTurn(go, engine, turn, font));
    if (load) return post({ done: true, reply: stringify((await engine.load(parse(load))) ?? {}) });
    const fault = go.begin(order.stage);
    if (fault) return post({ broken: fault });
    prompt = order.begin.trace ? PROMPT_REQUESTS : 0;
    requests = 0;
    await engine.run(order.begin);
    post({ done: true, lines: go.take(""), spoiled: engine.restore?.() === false });
  }

  addEventListener("message", async ({ data }) => {
    try {
      await answer(data);
    } catch (error) {
      post({ broken: `The language could not start (${error}).` });
    }
  });
  addEventListener("messageerror", () => post({ broken: "This browser cannot hand the rules to a worker." }));
}
