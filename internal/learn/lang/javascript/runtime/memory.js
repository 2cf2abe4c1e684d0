// Stops what grows for ever, by counting. An engine that really runs out takes its tab or its process with it.

import { apply, mend } from "./mend.js";

/** The most that one array, set or map may weigh. A number weighs 8, and anything larger 32 and its length. */
const HEAVIEST = 2 ** 23;
/** The longest text that may be added to. The command's engine copies it each time. */
const LONGEST_GROWING_TEXT = 2 ** 17;
/** The most cells that a run may make with fill, from and repeat. */
export const MOST_ALLOCATED = 2 ** 23;

/** @param {any} item */
function weight(item) {
  if (typeof item === "string" || Array.isArray(item)) return 32 + item.length;
  return typeof item === "object" ? 32 : 8;
}

/** Says whether a text or an array that has been added to is now too large. @param {unknown} value */
export function outgrows(value) {
  if (typeof value === "string") return value.length > LONGEST_GROWING_TEXT;
  return Array.isArray(value) && value.length * weight(value[value.length - 1]) > HEAVIEST;
}

/**
 * Mends the built-ins that make things grow.
 * @param {{allocate: (cells: number) => void, overflow: () => void}} run
 * @param {(name: string) => boolean} names Whether the program may use a name.
 */
export function limitMemory(run, names) {
  /** @param {any} owner @param {string} name @param {(target: any, first: any, second: any) => unknown} check */
  function guard(owner, name, check) {
    const method = owner[name];
    mend(owner, {
      /** @param {unknown[]} args */
      [name](...args) {
        check(this, args[0], args[1]);
        return apply(method, this, args);
      },
    });
  }
  /** @param {number} size @param {number} each */
  const fits = (size, each) => size * each > HEAVIEST && run.overflow();
  const allocate = (/** @type {number} */ cells) => run.allocate(cells > 0 ? +cells : 0);

  for (const name of ["push", "unshift"].filter(names)) {
    guard(Array.prototype, name, (array, item) => fits(array.length, weight(item)));
  }
  if (names("Set")) guard(Set.prototype, "add", (set, item) => fits(set.size, 24 + weight(item)));
  if (names("Map")) guard(Map.prototype, "set", (map, _key, item) => fits(map.size, 24 + weight(item)));
  if (names("fill")) {
    guard(Array.prototype, "fill", (array) => allocate(array.length));
    guard(Object.getPrototypeOf(Int8Array.prototype), "fill", (array) => allocate(array.byteLength / 16));
  }
  if (names("repeat")) guard(String.prototype, "repeat", (text, count) => allocate((text.length * count) / 8));
}
