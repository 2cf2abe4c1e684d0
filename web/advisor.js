// Carries Go's questions about par, hints and lost positions to workers, and the answers back.

import { Background } from "./background.js";
import { call } from "./go.js";
import { act, onFrame } from "./loop.js";

/** @type {Map<string, {worker: Background, id: number}>} */
const topics = new Map();

/**
 * @param {string} topic
 * @param {number} id
 */
async function ask(topic, id) {
  const asking = topics.get(topic) ?? { worker: new Background(), id: 0 };
  topics.set(topic, asking);
  if (id === asking.id) return;
  asking.id = id;
  if (id === 0) return;
  const answer = await asking.worker.ask("solve", () => call("question", topic));
  if (!answer) return;
  if (id === asking.id) asking.id = 0;
  act("answer", answer);
}

/** Starts to pass on questions. */
export function startAdvisor() {
  onFrame((screen) => Object.entries(screen.questions).forEach(([topic, id]) => ask(topic, id)));
}
