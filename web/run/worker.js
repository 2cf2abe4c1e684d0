// The page's end of a worker that runs learners' programs; host.js is the other.
// Once a program has run there, nothing that the worker says is trusted.

import { program } from "../background.js";
import { byId } from "../dom.js";
import { engines } from "./engines.js";

/** @import { runner } from "../calls.js" */
/** @typedef {{reply: string, cut?: "clock" | "memory"}} Ending Cut is why the worker had to be ended, as a lang.Kind. */

/** Time is counted in ticks of this many milliseconds, so a pause of the whole page costs a program one at most. */
const TICK = 100;
/** Milliseconds for an engine to start on a slow, busy machine. */
const LONGEST_START = 120_000;
/** In characters. No run within the limits writes so much. */
const LONGEST_TRANSCRIPT = 1 << 26;
/** After this many milliseconds of replaying, the page gets a turn to draw and to hear keys. */
export const SLICE = 8;

const FORBIDDEN =
  "This page is not allowed to run programs where it is shown. Open it in a tab of its own, or download it and open the file.";

/**
 * Starts an engine, in a worker that has no origin, and so no storage. Its first message says that it is done, or broken.
 * @param {string} engine
 * @param {(message: any) => void} receive
 */
export async function startEngineWorker(engine, receive) {
  const { script, setup } = await engines[engine]();
  const start = { runtime: byId("go-runtime").textContent, program: await program, setup };
  let worker;
  try {
    worker = new Worker(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`, { type: "module" });
  } catch {
    throw new Error(FORBIDDEN);
  }
  worker.onmessage = ({ data }) => receive(data);
  worker.onerror = (event) => {
    event.preventDefault();
    receive({ broken: event.message || FORBIDDEN });
  };
  worker.postMessage({ start });
  return worker;
}

/** One engine, at work on the jobs of a Runner. */
export class EngineWorker {
  ended = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {any[]} */
  #inbox = [];
  #wake = () => {};
  /** Milliseconds left before the worker is given up on. */
  #left = 0;
  #hurried = false;
  #startTime = 0;
  #sliceEnd = 0;
  /** @type {{load: string, reply: string} | undefined} */
  #loaded;

  /** @param {string} engine */
  constructor(engine) {
    this.ready = this.#start(engine);
    this.ready.catch(() => this.end());
  }

  /** @param {string} engine */
  async #start(engine) {
    const began = performance.now();
    this.#worker = await startEngineWorker(engine, (message) => this.#receive(message));
    if (this.ended) return this.#worker.terminate();
    this.#left = LONGEST_START;
    const answer = await this.#next();
    if (!this.ended && !answer?.done) throw new Error(answer?.broken ?? FORBIDDEN);
    this.#startTime = performance.now() - began;
  }

  /**
   * Gives the engine a program, unless it has that one.
   * @param {runner.Plan} plan
   * @returns {Promise<Ending>}
   */
  async load({ load, patience }) {
    await this.ready;
    if (this.#loaded?.load === load) return this.#loaded;
    const ending = await this.#ask({ load }, patience, () => false);
    this.#loaded = { load, ...ending };
    return ending;
  }

  /**
   * Runs a program once.
   * @param {runner.Plan} plan
   * @param {runner.Order} order
   * @param {(lines: string) => boolean | Promise<boolean>} hear Takes the transcript, and says whether that shows a sign of life.
   */
  async run(plan, order, hear) {
    const loaded = await this.load(plan);
    return loaded.cut ? loaded : this.#ask({ order }, plan.patience, hear);
  }

  /** Has the next program read afresh, even if it is the same text. */
  unload() {
    this.#loaded = undefined;
  }

  /** Waits for what is running no longer than it would take to start afresh. */
  hurry() {
    if (!this.#startTime) return;
    this.#hurried = true;
    this.#left = Math.min(this.#left, this.#startTime);
  }

  end() {
    this.ended = true;
    this.#worker?.terminate();
    this.#inbox = [];
    this.#wake();
  }

  /**
   * @param {object} question
   * @param {number} patience
   * @param {(lines: string) => boolean | Promise<boolean>} hear
   * @returns {Promise<Ending>}
   */
  async #ask(question, patience, hear) {
    [this.#inbox, this.#left, this.#hurried] = [[], patience, false];
    this.#worker?.postMessage(question);
    for (let heard = 0; ;) {
      const message = await this.#next();
      if (this.ended) throw new Error("The program was stopped.");
      const lines = typeof message?.lines === "string" ? message.lines : "";
      heard += lines.length + 100; // so that a flood of empty messages ends too
      if (!message || message.broken || heard > LONGEST_TRANSCRIPT) {
        this.end();
        return { reply: "", cut: message ? "memory" : "clock" };
      }
      const alive = lines !== "" && (await hear(lines));
      if (alive && !this.#hurried) this.#left = patience;
      if (message.spoiled) this.end();
      if (message.done || message.spoiled) return { reply: String(message.reply ?? "") };
    }
  }

  /** @param {unknown} message */
  #receive(message) {
    if (this.ended) return;
    this.#inbox.push(message ?? {});
    this.#wake();
  }

  /** Waits for a message. Returns nothing if the time runs out, or the worker is ended. */
  async #next() {
    if (this.#inbox.length > 0 && performance.now() > this.#sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      this.#sliceEnd = performance.now() + SLICE;
    }
    if (this.#inbox.length === 0 && !this.ended) {
      let ticker = 0;
      await new Promise((/** @type {(_?: unknown) => void} */ resolve) => {
        this.#wake = resolve;
        ticker = setInterval(() => {
          this.#left -= TICK;
          if (this.#left <= 0) resolve();
        }, TICK);
      });
      clearInterval(ticker);
      this.#sliceEnd = performance.now() + SLICE;
    }
    return this.#inbox.shift();
  }
}
