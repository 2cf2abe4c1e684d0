// The worker of each lang.Language's Engine.

import { byId } from "../dom.js";

/**
 * Each returns the text of a module that calls serve from host.js, and what to hand its starter.
 * @type {Record<string, () => Promise<{script: string, setup?: unknown}>>}
 */
export const engines = {
  javascript: async () => ({ script: byId("worker-javascript").textContent }),
};
