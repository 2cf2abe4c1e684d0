// The frame loop. It runs only while Go asks for frames, so an idle game uses no time.

import { afterPaint } from "./dom.js";
import { call } from "./go.js";

/** @import { Args, Name, session } from "./calls.js" */

/** @type {((screen: session.Screen, asked: boolean) => void)[]} */
const listeners = [];
/** @type {(() => void)[]} */
const eager = [];
let request = 0;
let timer = 0;
let asked = false;
let changing = false;
let held = false;

/**
 * Calls a function at each frame. Asked is false when only the passing of time caused the frame.
 * @param {(screen: session.Screen, asked: boolean) => void} listener
 */
export function onFrame(listener) {
  listeners.push(listener);
}

/**
 * Calls a function as soon as a change is complete. The frame comes later, and to a hidden tab not at all.
 * @param {() => void} listener
 */
export function onChange(listener) {
  eager.push(listener);
}

/** Asks for a frame, after anything that may have changed the screen. */
export function refresh() {
  if (!changing) queueMicrotask(changed);
  asked = changing = true;
  schedule();
}

function changed() {
  changing = false;
  for (const listener of eager) listener();
}

/**
 * Calls a Go function that may change the screen.
 * @template {Name} N
 * @param {N} name
 * @param {Args<N>} args
 */
export function act(name, ...args) {
  refresh();
  return call(name, ...args);
}

function schedule() {
  if (!held) request ||= requestAnimationFrame(() => frame());
}

/** Lets the browser show a press before the next frame, when that frame has a whole new screen to draw. */
export async function holdFrame() {
  cancelAnimationFrame(request);
  [request, held] = [0, true];
  await afterPaint();
  held = false;
  schedule();
}

/** Shows a frame now. */
export function frame() {
  cancelAnimationFrame(request);
  clearTimeout(timer);
  const wasAsked = asked;
  [request, asked] = [0, false];
  const screen = call("frame", performance.now());
  if (screen.wake === 0) schedule();
  else if (screen.wake !== null) timer = setTimeout(schedule, screen.wake);
  for (const listener of listeners) listener(screen, wasAsked);
}
