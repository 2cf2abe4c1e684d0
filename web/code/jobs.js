// Gives jobs to the worker that runs the learner's program, and replaces a worker that takes too long.

import { program, startWorker } from "../background.js";
import { byId } from "../dom.js";
import { onView, request } from "./state.js";

/** Milliseconds without a sign of life. The worker stops most endless programs by itself. */
const PATIENCE = 1400;
/** Time is counted in ticks of this many milliseconds, so a pause of the whole page costs the program one at most. */
const TICK = 50;
/** After this many milliseconds of work on long messages, the page rests for as long. */
const SLICE = 4;
const LONG_MESSAGE = 1000;

/** @type {Worker | undefined} */
let worker;
let ready = false;
let busy = false;
let watchdog = 0;
let load = "";
let loaded = "";
let waiting = "";
/** @type {{name: "news" | "late" | "broken", text: string}[]} */
const inbox = [];
let worked = 0;
let resting = false;

/** Starts a worker ahead of the next job. */
export function warm() {
  if (worker) return;
  const mine = (worker = startWorker("learner"));
  program.then((module) => mine.postMessage({ runtime: byId("go-runtime").textContent, program: module }));
  mine.onmessage = ({ data }) => {
    if (mine !== worker) return;
    if (data === "ready") {
      ready = true;
      send();
    } else if (data === "alive") watch();
    else if (data === "broken") giveUp("broken");
    else if (data.verdict) {
      busy = false;
      clearInterval(watchdog);
      if (data.spoiled) replace();
      tell("news", data.verdict);
    } else tell("news", data);
  };
}

function watch() {
  let left = PATIENCE;
  clearInterval(watchdog);
  watchdog = setInterval(() => (left -= TICK) <= 0 && giveUp("late"), TICK);
}

/** @param {"late" | "broken"} why */
function giveUp(why) {
  // A worker that could not even start would only fail again.
  if (ready) replace();
  else dismiss();
  tell(why, "");
}

/**
 * Passes on a message in its turn.
 * @param {"news" | "late" | "broken"} name
 * @param {string} text
 */
function tell(name, text) {
  if (inbox.push({ name, text }) === 1 && !resting) readInbox();
}

/** An endless program sends steps faster than the page can take them and still draw. */
function readInbox() {
  resting = false;
  for (let message; (message = inbox.shift());) {
    const began = performance.now();
    if (message.name === "news") request("news", message.text);
    else request(message.name);
    if (message.text.length > LONG_MESSAGE) worked += performance.now() - began;
    if (worked < SLICE) continue;
    [worked, resting] = [0, true];
    setTimeout(readInbox, SLICE);
    return;
  }
}

/** Ends the worker, and frees what it holds. */
export function dismiss() {
  worker?.terminate();
  clearInterval(watchdog);
  [worker, ready, busy, loaded] = [undefined, false, false, ""];
}

function replace() {
  dismiss();
  warm();
}

function send() {
  if (!ready || !waiting) return;
  worker?.postMessage({ load: load === loaded ? "" : load, job: waiting });
  [busy, loaded, waiting] = [true, load, ""];
}

/** Follows what Go wants run. */
export function startJobs() {
  onView((view) => {
    if (view.load) load = JSON.stringify(view.load);
    if (view.job || !view.waiting) {
      waiting = view.job ? JSON.stringify(view.job) : "";
      inbox.length = 0;
      if (busy) replace();
      if (waiting) warm();
      send();
    }
  });
}
