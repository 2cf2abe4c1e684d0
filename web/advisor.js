// Carries Go's questions about par, hints and lost positions to workers, and the answers back.

import { asker, Background } from "./background.js";
import { call } from "./go.js";
import { act, onFrame } from "./loop.js";

/** @type {Record<string, (id: number) => unknown>} Each topic has its own worker. */
const askers = {};

/**
 * @param {string} topic
 * @param {number} id
 */
function ask(topic, id) {
  askers[topic] ??= asker(
    new Background(() => act("noWorkers")),
    "solve",
    () => call("question", topic),
    (answer) => act("answer", answer),
  );
  askers[topic](id);
}

/** Starts to pass on questions. */
export function startAdvisor() {
  onFrame((screen) => Object.entries(screen.questions).forEach(([topic, id]) => ask(topic, id)));
}
