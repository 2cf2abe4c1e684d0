// The worker's side of a game in the studio. Go's studio.Stage says what the engine is to do in each turn.

import { loadFont, pixelsOf } from "../../play/painter.js";

/** @import { Args, Name, Reply, studio } from "../calls.js" */

/** @typedef {Awaited<ReturnType<typeof import("./mailbox.js").connect>>} Go */

const { parse, stringify } = JSON;
const fromBase64 = atob.bind(globalThis);

/**
 * Answers a request of the engine. If the answer is the pixels of a picture, Go leaves the painting to the browser.
 * @param {Go} go
 * @param {string} request
 */
export function serveStage(go, request) {
  const reply = go.serveStage(request);
  if (!reply.startsWith("paint ")) return reply;
  const pixels = pixelsOf(Uint8Array.from(fromBase64(reply.slice("paint ".length)), (byte) => byte.charCodeAt(0)));
  const colors = [];
  for (let i = 0; i < pixels.length; i += 4) colors.push(`[${pixels.subarray(i, i + 4)}]`);
  return `ok [${colors}]`;
}

/**
 * Plays one turn, and returns what came of it.
 * @param {Go} go
 * @param {import("./host.js").Engine} engine
 * @param {studio.Turn} turn
 * @param {ArrayBuffer} [font] Comes with the first turn.
 */
export async function playTurn(go, engine, turn, font) {
  /** @type {<N extends Name>(name: N, ...args: Args<N>) => Reply<N>} */
  const call = (name, ...args) => {
    const { reply, error } = parse(go.call(`${name} ${stringify(args)}`));
    if (error) throw new Error(error);
    return reply;
  };

  if (font) await loadFont(font);
  if (turn.run) engine.restore?.();
  const { load, begin, resume } = call("stage.begin", turn);
  if (load && call("stage.loaded", /** @type {any} */ ((await engine.load(load)) ?? {}))) await engine.run(begin);
  if (resume) engine.resume();
  return { report: call("stage.report"), view: go.view() };
}
