// The worker's side of a game in the studio. Go's studio.Stage says what the engine is to do in each turn.

/** @import { Args, Name, Reply, studio } from "../calls.js" */

const { parse, stringify } = JSON;

/**
 * Plays one turn, and returns what came of it.
 * @param {Awaited<ReturnType<typeof import("./mailbox.js").connect>>} go
 * @param {import("./host.js").Engine} engine
 * @param {studio.Turn} turn
 */
export async function playTurn(go, engine, turn) {
  /** @type {<N extends Name>(name: N, ...args: Args<N>) => Reply<N>} */
  const call = (name, ...args) => {
    const { reply, error } = parse(go.call(`${name} ${stringify(args)}`));
    if (error) throw new Error(error);
    return reply;
  };

  if (turn.run) engine.restore?.();
  const { load, begin, resume } = call("stage.begin", turn);
  if (load && call("stage.loaded", /** @type {any} */ ((await engine.load(load)) ?? {}))) await engine.run(begin);
  if (resume) engine.resume();
  return { report: call("stage.report"), view: go.view() };
}
