// Gives jobs to the worker that runs the learner's program, and replaces a worker that takes too long.

import { program, startWorker } from "../background.js";
import { byId } from "../dom.js";
import { onView, request } from "./state.js";

/** Milliseconds without a sign of life. The worker stops most endless programs by itself. */
const PATIENCE = 1400;
/** Time is counted in ticks of this many milliseconds, so a pause of the whole page costs the program one at most. */
const TICK = 50;

/** @type {Worker | undefined} */
let worker;
let ready = false;
let busy = false;
let watchdog = 0;
let load = "";
let loaded = "";
let waiting = "";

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
      request("news", { text: data.verdict });
    } else request("news", { text: data });
  };
}

function watch() {
  let left = PATIENCE;
  clearInterval(watchdog);
  watchdog = setInterval(() => (left -= TICK) <= 0 && giveUp("late"), TICK);
}

/** @param {string} why */
function giveUp(why) {
  // A worker that could not even start would only fail again.
  if (ready) replace();
  else dismiss();
  request(why);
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
      if (busy) replace();
      if (waiting) warm();
      send();
    }
  });
}
