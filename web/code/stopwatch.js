// Times a trial from inside the worker. A browser takes seconds to end a busy
// worker from outside, and cannot say which line it was on.

/** Milliseconds for one trial. Much longer, and a program that takes all the memory would crash the tab. */
const PATIENCE = 1000;
/** Commands are limited by their number, so this much of their time is not held against the program. */
const MOST_EXCUSED = 10_000;
/** A longer gap between two looks at the clock is more likely the machine's doing than the program's. */
const LONGEST_GAP = 200;

const now = performance.now.bind(performance);

/** Counts the time that a program spends on one trial. */
export class Stopwatch {
  #last = now();
  #lastSign = this.#last;
  #turns = 0;
  #spent = 0;
  #excused = 0;
  #signOfLife;

  /** @param {() => void} signOfLife Called now and then, for as long as there is time. */
  constructor(signOfLife) {
    this.#signOfLife = signOfLife;
  }

  /** Notes a turn of a loop, and says whether there is time for it. */
  turn() {
    if (++this.#turns % 8 === 0) this.look(false);
    return this.#spent < PATIENCE;
  }

  /** @param {boolean} inCommand Whether the time since the last look went on a command. */
  look(inCommand) {
    const gap = now() - this.#last;
    this.#last += gap;
    if (inCommand && this.#excused < MOST_EXCUSED) this.#excused += gap;
    else this.#spent += gap < LONGEST_GAP ? gap : LONGEST_GAP;
    if (this.#last - this.#lastSign < LONGEST_GAP || this.#spent >= PATIENCE) return;
    this.#lastSign = this.#last;
    this.#signOfLife();
  }
}
