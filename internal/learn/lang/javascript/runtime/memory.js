// Stops what grows for ever, by counting. An engine that really runs out takes its tab or its process with it.
// A program must not notice the measuring, so nothing here reads what a getter or a proxy of its own could answer.

import { apply, mend } from "./mend.js";
import { targetOf } from "./proxies.js";

/** The most that one array, set or map may weigh. A number weighs 8, and anything larger 32 and its length. */
const HEAVIEST = 2 ** 23;
/** A shorter array is not worth weighing. */
const SHORTEST_WEIGHED = 1000;
/** The longest text that may be added to. The command's engine copies it each time. */
const LONGEST_GROWING_TEXT = 2 ** 17;
/** The most cells that a run may make with fill, from and repeat. */
export const MOST_ALLOCATED = 2 ** 23;

const { isArray } = Array;
const { getOwnPropertyDescriptor } = Object;

/** @type {{allocate: (cells: number) => void, overflow: () => void}} */
let run;
/** Says no to a proxy too, if the program can make one. @type {(value: unknown) => value is any[]} */
let isPlainArray = isArray;

/** @param {any} item */
function weight(item) {
  if (typeof item === "string" || isPlainArray(item)) return 32 + item.length;
  return typeof item === "object" ? 32 : 8;
}

/** Stops the run if a text or an array that is being added to is too large. @template T @param {T} value */
export function weigh(value) {
  if (typeof value === "string") {
    if (value.length > LONGEST_GROWING_TEXT) run.overflow();
  } else if (isPlainArray(value) && value.length >= SHORTEST_WEIGHED) {
    if (value.length * weight(value[value.length - 1]) > HEAVIEST) run.overflow();
  }
  return value;
}

/** Has a method call check first. @param {any} owner @param {string} name @param {(target: any, args: any[]) => void} check */
function guard(owner, name, check) {
  const method = owner[name];
  mend(owner, {
    /** @param {unknown[]} args */
    [name](...args) {
      check(this, args);
      return apply(method, this, args);
    },
  });
}

/** Guards the method that adds to a set or a map. @param {object} owner @param {string} name @param {number} itemAt */
function guardCollection(owner, name, itemAt) {
  const size = /** @type {() => number} */ (getOwnPropertyDescriptor(owner, "size")?.get);
  guard(owner, name, (collection, args) => {
    if (size.call(collection) * (24 + weight(args[itemAt])) > HEAVIEST) run.overflow();
  });
}

/** @param {number} cells */
const allocate = (cells) => run.allocate(cells > 0 ? cells : 0);

/** Counts a cell for each item of an array, or of anything that has a length. @param {unknown} source */
export function allocateLike(source) {
  if (source) allocate(Number(getOwnPropertyDescriptor(targetOf(source), "length")?.value));
}

/**
 * Mends the built-ins that make things grow.
 * @param {typeof run} current
 * @param {(name: string) => boolean} names Whether the program may use a name.
 */
export function limitMemory(current, names) {
  run = current;
  if (names("Proxy")) {
    isPlainArray = /** @type {typeof isArray} */ ((value) => isArray(value) && targetOf(value) === value);
  }
  for (const name of ["push", "unshift"].filter(names)) {
    guard(Array.prototype, name, (array, args) => {
      if (isPlainArray(array) && array.length * weight(args[0]) > HEAVIEST) run.overflow();
    });
  }
  if (names("Set")) guardCollection(Set.prototype, "add", 0);
  if (names("Map")) guardCollection(Map.prototype, "set", 1);
  if (names("fill")) {
    guard(Array.prototype, "fill", allocateLike);
    guard(Object.getPrototypeOf(Int8Array.prototype), "fill", (array) => allocate(array.byteLength / 16));
  }
  if (names("repeat")) guard(String.prototype, "repeat", (text, args) => allocate((text.length * args[0]) / 8));
}
