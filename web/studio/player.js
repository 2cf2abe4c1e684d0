// The page's end of the worker that plays a game; web/run/stage.js is the other. It takes one turn at a time.

import { messageOf } from "../dom.js";
import { startEngineWorker } from "../run/worker.js";

/** @import { studio } from "../calls.js" */

/**
 * @typedef {object} News
 * @property {Pick<studio.Report, "problem" | "output">} report
 * @property {Uint8Array} [view]
 * @property {studio.Run} [run] What this turn started.
 */

/** In milliseconds. Go stops a loop sooner than this, but not a built-in that works and works. */
const [PATIENCE, LAST_CHANCE] = [1900, 15_000];

const BUSY = "The program has been busy for two seconds. If it cannot end, change it and press Run.";
const ENDED = "The program never finished, or ran out of memory. Change it and press Run.";

/** Runs programs, in a worker for the language of the last. */
export class Player {
  /** @type {ArrayBuffer | undefined} The file that each worker is given with its first program. */
  font;
  /** @type {Promise<Worker> | undefined} */
  #worker;
  #language = "";
  /** Whether the worker waits for a turn. */
  #idle = false;
  #overdue = false;
  /** @type {studio.File[] | undefined} Those that the worker has. */
  #files;
  /** @type {studio.Turn} */
  #coming = { lines: [] };
  /** @type {studio.Turn | undefined} */
  #current;
  /** @type {number[]} */
  #timers = [];
  #hear;

  /** @param {(news: News) => void} hear */
  constructor(hear) {
    this.#hear = hear;
  }

  /**
   * @param {studio.Run} run
   * @param {string[]} lines The first that the program is sent.
   */
  run(run, lines) {
    if (run.language !== this.#language || this.#overdue) this.#start(run.language);
    this.#coming = { run, lines: run.carryOn ? [...this.#coming.lines, ...lines] : lines };
    this.#takeTurn();
  }

  /** Sends the running program a line of internal/driver. @param {string} line */
  send(line) {
    if (!this.#worker) return;
    this.#coming.lines.push(line);
    this.#takeTurn();
  }

  /** Ends the worker. */
  stop() {
    this.#worker?.then((worker) => worker.terminate()).catch(() => {});
    this.#timers.forEach(clearTimeout);
    this.#worker = this.#files = this.#current = undefined;
    this.#idle = this.#overdue = false;
    this.#language = "";
  }

  /** @param {string} language */
  #start(language) {
    this.stop();
    this.#language = language;
    const receive = (/** @type {any} */ message) => this.#worker === worker && this.#receive(message);
    const worker = startEngineWorker(language, receive);
    this.#worker = worker;
    worker.catch((error) => receive({ broken: messageOf(error) }));
  }

  #takeTurn() {
    if (!this.#idle) return;
    const { run, lines } = this.#coming;
    const turn = { run: run && { ...run, files: run.files === this.#files ? undefined : run.files }, lines };
    const font = run && !this.#files ? this.font : undefined;
    this.#files = run?.files ?? this.#files;
    [this.#idle, this.#current, this.#coming] = [false, turn, { lines: [] }];
    this.#worker?.then((worker) => worker.postMessage({ turn, font }));
    this.#setTimers(
      setTimeout(() => this.#warn(), PATIENCE),
      setTimeout(() => this.#giveUp(ENDED), LAST_CHANCE),
    );
  }

  /** @param {{broken?: string, report?: studio.Report, view?: Uint8Array}} message */
  #receive({ broken, report, view }) {
    if (broken) return this.#giveUp(broken);
    const run = this.#current?.run;
    const wait = report?.wait ?? null;
    [this.#idle, this.#overdue] = [true, false];
    this.#setTimers(wait === null ? 0 : setTimeout(() => this.#takeTurn(), wait));
    if (this.#coming.run || this.#coming.lines.length > 0) this.#takeTurn();
    if (report) this.#hear({ report, view: view?.length ? view : undefined, run });
  }

  /** @param {number[]} timers */
  #setTimers(...timers) {
    this.#timers.forEach(clearTimeout);
    this.#timers = timers;
  }

  #warn() {
    const { run, lines } = this.#coming;
    this.#overdue = true;
    if (run) this.run(run, lines);
    else this.#complain(BUSY);
  }

  /** @param {string} reason */
  #giveUp(reason) {
    this.stop();
    this.#complain(reason);
  }

  /** @param {string} text */
  #complain(text) {
    this.#hear({ report: { problem: { line: 0, column: 0, text, message: text } } });
  }
}
