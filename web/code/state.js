// The way from the code panel to internal/page/coding, which decides all that it shows.

import { call } from "../go.js";
import { frame, refresh } from "../loop.js";
import { attempt } from "../messages.js";

/**
 * @typedef {{key: string, label: string, group?: string, passed?: boolean}} Choice
 * @typedef {{label: string, do: string, text: string, number: number}} Offer
 * @typedef {{kind: string, title: string, text: string, tip: string, line: number, offer?: Offer}} Result
 *
 * @typedef {object} Task coding.Task in Go.
 * @property {string} key
 * @property {string} title
 * @property {string[]} text
 * @property {{call: string, help: string}[]} functions
 * @property {Choice[]} choices
 * @property {Choice[]} earlier
 * @property {string} cases
 * @property {string} file
 * @property {string} address
 * @property {boolean} canRecord
 * @property {boolean} canWalk
 * @property {boolean} canRemove
 *
 * @typedef {object} View coding.View in Go.
 * @property {Task} [task]
 * @property {string} [code]
 * @property {string} [output]
 * @property {object} [load]
 * @property {object} [job]
 * @property {string} mode
 * @property {{at: number, steps: number, playing: boolean, caption: string} | null} playback
 * @property {Result | null} result
 * @property {number} line
 * @property {string} marks
 * @property {string} summary
 * @property {number} shown
 * @property {boolean} waiting
 */

/** @type {((view: View) => void)[]} */
const listeners = [];
let playing = 0;

/**
 * Calls a function with each new view.
 * @param {(view: View) => void} listener
 */
export function onView(listener) {
  listeners.push(listener);
}

/**
 * Makes a request, and shows what comes of it.
 * @param {string} name
 * @param {{text?: string, number?: number, fields?: Record<string, string>}} [details]
 */
export function request(name, details = {}) {
  attempt(() => {
    /** @type {View} */
    const view = call("code", { do: name, ...details });
    for (const listener of listeners) listener(view);
    if (view.playback?.playing) playing ||= requestAnimationFrame(playOn);
    if (view.mode !== "checking") refresh();
  });
}

function playOn() {
  playing = 0;
  request("frame", { number: performance.now() });
  frame();
}
