// One clock and one time zone: the run's own time, in UTC.

import { mend } from "./mend.js";

const DATE_PARTS = ["FullYear", "Month", "Date", "Hours", "Minutes", "Seconds", "Milliseconds"];

/** Replaces Date. @param {() => number} now */
export function fixDates(now) {
  const Native = Date;
  const prototype = /** @type {any} */ (Native.prototype);

  /** Reads the one form that the standard fixes. Engines guess differently at all others. @param {unknown} text */
  function readDate(text) {
    const parts = /^\d{4}(?:-\d\d){0,2}(?:([T ])\d\d:\d\d(?::\d\d(?:\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/.exec(String(text));
    if (!parts) throw new Error('a date can be read only in the form "2000-12-31" or "2000-12-31T23:59:00"');
    return Native.parse(parts[0].replace(" ", "T") + (parts[1] && !parts[2] ? "Z" : ""));
  }

  /** @param {any[]} args */
  function timeOf(args) {
    if (args.length === 0) return now();
    if (args.length > 1) return Native.UTC(args[0], ...args.slice(1));
    return typeof args[0] === "string" ? readDate(args[0]) : args[0];
  }

  /** @param {any[]} args @returns {unknown} */
  function SteadyDate(...args) {
    return new.target ? Reflect.construct(Native, [timeOf(args)], new.target) : String(new Native(now()));
  }

  /** Makes a method that writes a date from its pieces. @param {(pieces: string[], date: Date) => string} write */
  function writer(write) {
    return /** @this {Date} */ function () {
      return Number.isNaN(this.getTime()) ? "Invalid Date" : write(this.toUTCString().split(/,? /), this);
    };
  }

  const zone = "GMT+0000 (Coordinated Universal Time)";
  const numbers = (/** @type {Date} */ date) =>
    `${date.getUTCMonth() + 1}/${date.getUTCDate()}/${date.getUTCFullYear()}`;
  for (const part of DATE_PARTS) {
    mend(prototype, { [`get${part}`]: prototype[`getUTC${part}`], [`set${part}`]: prototype[`setUTC${part}`] });
  }
  mend(prototype, {
    constructor: SteadyDate,
    getDay: prototype.getUTCDay,
    getTimezoneOffset: () => 0,
    toString: writer(([weekday, day, month, year, time]) => `${weekday} ${month} ${day} ${year} ${time} ${zone}`),
    toDateString: writer(([weekday, day, month, year]) => `${weekday} ${month} ${day} ${year}`),
    toTimeString: writer((pieces) => `${pieces[4]} ${zone}`),
    toLocaleString: writer((pieces, date) => `${numbers(date)}, ${pieces[4]}`),
    toLocaleDateString: writer((_, date) => numbers(date)),
    toLocaleTimeString: writer((pieces) => pieces[4]),
  });
  SteadyDate.prototype = prototype;
  Object.defineProperty(SteadyDate, "name", { value: "Date" });
  mend(SteadyDate, { now, parse: readDate, UTC: Native.UTC });
  mend(globalThis, { Date: SteadyDate });
}
