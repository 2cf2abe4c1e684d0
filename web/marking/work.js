// Carries Go's orders to the workers: first to read the class, then to run its programs.

import { program, startWorker } from "../background.js";
import { breathe, messageOf } from "../dom.js";
import { call } from "../go.js";
import { pageLanguages } from "../parts.js";
import { Runner } from "../run/runner.js";
import { files } from "./files.js";
import { recallOrRun } from "./keep.js";

/** @import { Args, Reply } from "../calls.js" */

/** In GB. Only Chromium tells, as on a Chromebook. */
const { deviceMemory = 8 } = /** @type {{deviceMemory?: number}} */ (navigator);

/** Learners at once. Each waits while the page judges, so one more than the cores keeps them all busy. Each may hold a Python. */
const LANES = Math.min((navigator.hardwareConcurrency || 2) + 1, deviceMemory <= 4 ? 2 : 4);

/**
 * Calls a Go function in a worker that has the files.
 * @template {"marking.guess" | "marking.read"} N
 * @param {N} name
 * @param {Args<N>[0]} question
 * @param {AbortSignal} stop
 * @returns {Promise<Reply<N>>}
 */
async function askReader(name, question, stop) {
  const message = { program: await program, files, name, question };
  stop.throwIfAborted();
  const worker = startWorker("class");
  return new Promise((resolve, reject) => {
    const fail = (/** @type {string} */ why) => reject(new Error(`The files could not be read: ${why}.`));
    worker.onmessage = ({ data }) => (data.error ? fail(data.error) : resolve(data.reply));
    worker.onerror = () => fail("this site does not let the page work in the background. Open it in a tab of its own");
    stop.addEventListener("abort", () => reject(stop.reason));
    worker.postMessage(message);
  }).finally(() => worker.terminate());
}

/**
 * Finds the learners and their programs, unless that has been done.
 * @param {AbortSignal} stop
 */
export async function readClass(stop) {
  const survey = call("marking.survey");
  if (survey) call("marking.suggest", await askReader("marking.guess", survey, stop));
  const request = call("marking.request");
  if (!request) return;
  const { findings, works = [] } = await askReader("marking.read", request, stop);
  call("marking.begin", findings);
  for (const work of works) {
    call("marking.enrol", work);
    await breathe();
  }
}

/**
 * Lends a Runner, which is closed when the work is done or stopped.
 * @param {AbortSignal} stop
 * @param {(runner: Runner) => Promise<void>} work
 */
async function withRunner(stop, work) {
  const runner = new Runner();
  const close = () => runner.close();
  stop.addEventListener("abort", close);
  await work(runner).finally(close);
}

/**
 * Runs each job that Go has, until it has none.
 * @param {Runner} runner
 * @param {() => number} next
 * @param {AbortSignal} stop
 */
async function runAll(runner, next, stop) {
  for (;;) {
    await breathe();
    stop.throwIfAborted();
    const job = next();
    if (!job) return;
    await runner.run(job);
  }
}

/**
 * Marks each learner who has no marks yet. If some cannot be run here, it throws when the rest are done.
 * @param {AbortSignal} stop
 * @param {(line: number) => void} onMarked
 */
export async function markClass(stop, onMarked) {
  const { learners, done } = call("marking.progress");
  if (done) return;
  // No learner's program ever shares a worker with the teacher's answers.
  await withRunner(stop, (runner) => runAll(runner, () => call("marking.settle"), stop));

  let taken = 0;
  let fault = "";
  /** @param {Runner} runner */
  async function lane(runner) {
    while (taken < learners && !stop.aborted) {
      const line = taken++;
      try {
        await recallOrRun(line, () => runAll(runner, () => call("marking.next", line), stop));
        onMarked(line);
      } catch (error) {
        fault ||= messageOf(error);
      }
      runner.forget();
    }
  }
  await Promise.all(Array.from({ length: LANES }, () => withRunner(stop, lane)));
  const advice = pageLanguages.length > 0 ? " This page lacks some languages, so mark in the whole Kindling page." : "";
  if (fault) throw new Error(`Some programs could not be run, and their pupils have no marks yet. ${fault}${advice}`);
}
