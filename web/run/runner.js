// Runs learners' programs, in any language. Go makes a job (internal/learn/runner) and reaches every verdict;
// this only carries orders to a worker and its transcript back. Make several Runners to use several cores.

import { afterPaint, messageOf } from "../dom.js";
import { call } from "../go.js";
import { SEALED } from "./engines.js";
import { PROMPT_REQUESTS } from "./pace.js";
import { EngineWorker, SLICE } from "./worker.js";

/** Fewer messages than this are the first lines of a run, which lead to its first move, so nothing holds them up. */
const FLOOD = PROMPT_REQUESTS + 2;

/** Runs jobs one after another, in a worker for each engine. */
export class Runner {
  /** @type {Map<string, EngineWorker>} */
  #workers = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * Starts an engine ahead of its first job. Resolves once it is ready, or has failed as that job then will.
   * @param {string} engine
   */
  warm(engine) {
    return this.#worker(engine).ready.catch(() => {});
  }

  /**
   * Runs a job to its end, or until Go drops it. If the page cannot run it, Go is told, and this rejects.
   * @param {number} job
   * @param {() => void} [onProgress] Called when Go has heard more, at most about once a frame.
   */
  run(job, onProgress = () => {}) {
    let due = 0;
    const progress = () => {
      if (performance.now() < due) return;
      onProgress();
      due = performance.now() + 16;
    };
    // A browser would rather take a flood of messages than paint.
    let [messages, paintDue] = [0, 0];
    const showTrace = async () => {
      onProgress();
      messages++;
      if (messages < FLOOD || performance.now() < paintDue) return;
      await afterPaint();
      paintDue = performance.now() + SLICE;
    };
    return this.#inTurn(job, async () => {
      const plan = await this.#load(job);
      for (let order = call("job.next", job); order && plan; order = call("job.next", job)) {
        const worker = this.#worker(plan.engine);
        const hear = async (/** @type {string} */ lines) => {
          const alive = call("job.hear", job, lines);
          if (order?.begin.trace) await showTrace();
          return alive;
        };
        const { cut } = await worker.run(plan, order, hear);
        if (cut) call("job.cut", job, cut);
        progress();
      }
    });
  }

  /** Call it when Go has dropped the job that is running. A worker that does not soon finish its case is replaced. */
  stop() {
    for (const worker of this.#workers.values()) worker.hurry();
  }

  /** Leaves nothing of the programs so far for the next to find. Call it between learners. */
  forget() {
    for (const [engine, worker] of this.#workers) {
      if (SEALED.includes(engine)) worker.unload();
      else worker.end();
    }
  }

  /** Ends the workers, and all that programs have left in them. Later jobs get new ones. */
  close() {
    for (const worker of this.#workers.values()) worker.end();
    this.#workers.clear();
  }

  /** @param {string} engine */
  #worker(engine) {
    const kept = this.#workers.get(engine);
    const worker = kept && !kept.ended ? kept : new EngineWorker(engine);
    this.#workers.set(engine, worker);
    return worker;
  }

  /** @param {number} job */
  async #load(job) {
    const plan = call("job.plan", job);
    if (!plan) return undefined;
    const { reply, cut } = await this.#worker(plan.engine).load(plan);
    if (cut) call("job.cut", job, cut);
    else call("job.loaded", job, reply);
    return plan;
  }

  /** @param {number} job @param {() => Promise<unknown>} work */
  #inTurn(job, work) {
    const done = this.#queue.then(work).catch((error) => {
      call("job.fail", job, messageOf(error));
      throw error;
    });
    this.#queue = done.catch(() => {});
    return done;
  }
}
