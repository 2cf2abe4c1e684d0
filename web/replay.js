// Lets a report, which holds this page in a frame, replay failures on the board.

import { act } from "./loop.js";

/** @import { Args } from "./calls.js" */

/** Defines the global that the report's script in this frame calls. */
export function startReplay() {
  /** @type {any} */ (globalThis).kindlingReplay = {
    open: (/** @type {Args<"replay.open">} */ ...args) => act("replay.open", ...args),
    show: (/** @type {Args<"replay.show">} */ ...args) => act("replay.show", ...args),
  };
}
