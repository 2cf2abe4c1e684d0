// The way from the code panel to internal/page/coding, which decides all that it shows.

import { call } from "../go.js";
import { frame, refresh } from "../loop.js";
import { attempt } from "../messages.js";

/** @import { Args, Verb, coding } from "../calls.js" */

/** @type {((view: coding.View) => void)[]} */
const listeners = [];
let playing = 0;

/**
 * Calls a function with each new view.
 * @param {(view: coding.View) => void} listener
 */
export function onView(listener) {
  listeners.push(listener);
}

/**
 * Makes a request, and shows what comes of it.
 * @template {Verb<"code">} V
 * @param {V} verb
 * @param {Args<`code.${V}`>} args
 */
export function request(verb, ...args) {
  attempt(() => call(/** @type {const} */ (`code.${verb}`), ...args));
  attempt(showView); // also after an error, which may come when part of the work is done
}

/** Shows what Go has to show. */
export function showView() {
  const view = call("code.view");
  for (const listener of listeners) listener(view);
  if (view.playback?.playing) playing ||= requestAnimationFrame(playOn);
  if (view.mode !== "checking") refresh();
}

function playOn() {
  playing = 0;
  request("frame", performance.now());
  frame();
}
