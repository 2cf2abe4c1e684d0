// Workers: each runs its own copy of the Go program, so long work never holds up the page.

import { byId } from "./dom.js";
import { refresh } from "./loop.js";
import { showMessage } from "./messages.js";
import { unpackTight } from "./zstd.js";

/** @import { Args, Name, Reply } from "./calls.js" */

/** The compiled Go program. The page and all workers share it. */
export const program = unpackTight("wasm").then((wasm) => WebAssembly.compile(wasm));

/** @type {Map<string, string>} */
const scriptURLs = new Map();

/**
 * Starts web/workers/NAME.js. Its first message should be the program, for startGo.
 * @param {string} name
 */
export function startWorker(name) {
  const url =
    scriptURLs.get(name) ??
    URL.createObjectURL(
      new Blob([byId("go-runtime").textContent, byId(`worker-${name}`).textContent], { type: "text/javascript" }),
    );
  scriptURLs.set(name, url);
  return new Worker(url);
}

/** Busy Go cannot be interrupted. After this many milliseconds, a new worker is quicker than waiting. */
const PATIENCE = 200;

const FORBIDDEN =
  "This site does not let the page work in the background, so nothing can be checked. Open the page in a tab of its own.";

/** @typedef {{name: Name, question: () => unknown, resolve: (reply: any) => void, reject: (error: Error) => void}} Job */

/** Runs Go functions in a worker, one at a time. Only the newest question matters. */
export class Background {
  /** @type {Worker | undefined} */
  #worker;
  #ready = false;
  /** @type {Job | undefined} */
  #running;
  /** @type {Job | undefined} */
  #waiting;
  /** @type {number | undefined} */
  #timer;

  #forbidden = false;
  #onForbidden;

  /** @param {() => void} [onForbidden] Called if the page's host allows no workers. Questions then get no reply. */
  constructor(onForbidden = () => showMessage(FORBIDDEN)) {
    this.#onForbidden = onForbidden;
  }

  /** Starts the worker ahead of the first question. */
  warm() {
    if (this.#worker || this.#forbidden) return;
    try {
      this.#start();
    } catch {
      this.#giveUp();
    }
  }

  #giveUp() {
    this.#forbidden = true;
    this.#onForbidden();
  }

  #start() {
    const worker = startWorker("go");
    this.#worker = worker;
    worker.onerror = () => this.#ready || this.#giveUp();
    program.then((module) => worker.postMessage(module));
    worker.onmessage = ({ data }) => {
      if (data.error) this.#running?.reject(new Error(data.error));
      else this.#running?.resolve(data.reply);
      this.#ready = true;
      this.#next();
    };
  }

  /**
   * Resolves with the reply, or with undefined if a newer question took its place.
   * @template {Name} N
   * @param {N} name
   * @param {() => Args<N>[0] | null} question Called when its turn comes. Null means that it no longer matters.
   * @returns {Promise<Reply<N> | undefined>}
   */
  ask(name, question) {
    this.warm();
    return new Promise((resolve, reject) => {
      this.#waiting?.resolve(undefined);
      this.#waiting = { name, question, resolve, reject };
      if (this.#running) this.#timer ??= setTimeout(() => this.#replace(), PATIENCE);
      else if (this.#ready) this.#next();
    });
  }

  #next() {
    clearTimeout(this.#timer);
    [this.#running, this.#waiting, this.#timer] = [this.#waiting, undefined, undefined];
    if (!this.#running) return;
    const question = this.#running.question();
    if (question !== null) return this.#worker?.postMessage({ name: this.#running.name, args: [question] });
    this.#running.resolve(undefined);
    this.#running = undefined;
  }

  #replace() {
    this.#worker?.terminate();
    this.#running?.resolve(undefined);
    this.#worker = this.#running = this.#timer = undefined;
    this.#ready = false;
    this.warm();
  }
}

/**
 * Returns a function that takes the ID of Go's current question, or 0 for none, and asks whenever it changes.
 * @template {Name} N
 * @param {Background} worker
 * @param {N} name The Go function that answers.
 * @param {() => Args<N>[0] | null} question
 * @param {(answer: Reply<N>) => void} hear
 * @returns {(id: number) => Promise<void>}
 */
export function asker(worker, name, question, hear) {
  let asked = 0;
  return async (id) => {
    if (id === asked) return;
    asked = id;
    if (id === 0) return;
    const answer = await worker.ask(name, question);
    if (id === asked) asked = 0;
    if (answer) hear(answer);
  };
}

/** Milliseconds without a change before long work begins, so that it does not compete with the author. */
const LULL = 400;

/** Holds long work back while the author is busy. It asks for a frame when they pause. */
export class Lull {
  hasCome = true;
  #timer = 0;

  /** Call it at each change. */
  postpone() {
    const end = () => {
      this.hasCome = true;
      refresh();
    };
    clearTimeout(this.#timer);
    this.hasCome = false;
    this.#timer = setTimeout(end, LULL);
  }
}
