// Keeps worlds as they were, whatever a program does to them in place afterwards.

import { Backups } from "./backups.js";
import { Value } from "./values.js";

/** About the bytes that an object takes, and each thing in it. */
const [OBJECT, FIELD] = [64, 16];
/** The same for a snapshot, or a Value, however small it is. */
const OVERHEAD = 200;

const { create, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;

/**
 * Copies a value with all its parts, and estimates the size of the copy.
 * @param {unknown} whole
 * @param {(named: Function) => Function} [newest] Gives what takes the place of a class or a function.
 */
export function copyOf(whole, newest = (named) => named) {
  const copies = new Map();
  let bytes = 0;

  /** @param {any} value */
  function start(value) {
    bytes += FIELD;
    if (typeof value === "string") bytes += value.length;
    if (typeof value === "function") return newest(value);
    if (typeof value !== "object" || !value || value instanceof Value || value instanceof RegExp) return value;
    if (!copies.has(value)) copies.set(value, shell(value));
    return copies.get(value);
  }

  /** @param {any} value */
  function shell(value) {
    bytes += OBJECT;
    if (Array.isArray(value)) return [];
    if (value instanceof Map) return new Map();
    if (value instanceof Set) return new Set();
    if (value instanceof Date) return new Date(value.getTime());
    if (ArrayBuffer.isView(value)) {
      bytes += value.byteLength;
      return /** @type {any} */ (value).slice();
    }
    const parent = getPrototypeOf(value);
    const isInstance = parent && parent !== Object.prototype && parent.constructor?.prototype === parent;
    return create(isInstance ? newest(parent.constructor).prototype : parent);
  }

  /** @param {any} value @param {any} copy */
  function fill(value, copy) {
    if (Array.isArray(value)) for (let i = 0; i < value.length; i++) copy[i] = start(value[i]);
    else if (value instanceof Map) for (const [key, item] of value) copy.set(start(key), start(item));
    else if (value instanceof Set) for (const item of value) copy.add(start(item));
    else if (!ArrayBuffer.isView(value)) for (const key of keys(value)) fillField(value, copy, key);
  }

  /** @param {any} value @param {any} copy @param {string} key */
  function fillField(value, copy, key) {
    const field = /** @type {PropertyDescriptor} */ (getOwnPropertyDescriptor(value, key));
    if (field.get) defineProperty(copy, key, field);
    else copy[key] = start(field.value);
  }

  const copy = start(whole);
  for (const [value, unfilled] of copies) fill(value, unfilled); // It also meets those that fill adds.
  return { copy, bytes };
}

/** Numbered snapshots. They outlive a program, so that changed code can carry on from one. */
export class Snapshots {
  /** @type {((name: string) => Function | undefined)[]} For each program, the newest first, what finds its top-level functions. */
  #finders = [];
  /** @type {WeakMap<Function, Function>} */
  #successors = new WeakMap();
  /** @type {Map<number, unknown>} */
  #all = new Map();
  #last = 0;
  #current = 0;
  /** @type {unknown} The original of the current one, while it can be trusted. */
  #live;
  /** @type {Backups | undefined} Once the program is being played. */
  #backups;

  /** Starts on another program. @param {(name: string) => Function | undefined} find */
  serve(find) {
    this.#finders.unshift(find);
    this.#successors = new WeakMap();
    this.#backups = undefined;
  }

  /** Finds a class or a function of an earlier program in this one. @param {Function} named */
  #newest(named) {
    if (!this.#successors.has(named)) {
      const [find, ...earlier] = this.#finders;
      const wasTopLevel = earlier.some((findThere) => findThere(named.name) === named);
      this.#successors.set(named, (wasTopLevel && find(named.name)) || named);
    }
    return /** @type {Function} */ (this.#successors.get(named));
  }

  /** Takes a snapshot, and returns what stands for it in Go. @param {unknown} value */
  keep(value, valuesMade = 0) {
    const { copy, bytes } = copyOf(value);
    this.#current = ++this.#last;
    this.#all.set(this.#last, copy);
    this.#live = value;
    const backedUp = this.#backups?.take(this.#last, value) ?? 0;
    return `{"$kept":[${this.#last},${bytes + backedUp + OVERHEAD * (1 + valuesMade)}]}`;
  }

  /** Returns a kept value. The last to be kept or visited is the original, and any other is a copy. @param {number} number */
  get(number) {
    if (number === this.#current && this.#live !== undefined) return this.#live;
    return copyOf(this.#all.get(number), (named) => this.#newest(named)).copy;
  }

  /**
   * Puts the program's variables back as they were when a value was kept. The first visit starts the backups.
   * @param {number} number
   * @param {import("./backups.js").Variable[]} variables
   * @param {object} chance
   */
  visit(number, variables, chance) {
    if (!this.#backups) {
      this.#backups = new Backups(variables, chance);
      this.#backups.take(this.#last, this.#live);
    }
    this.#current = number;
    this.#live = this.#backups.restore(number);
  }

  /** Makes get return only copies, as the original may have been changed. */
  distrust() {
    this.#live = undefined;
  }

  /** Drops all the other snapshots. @param {number[]} numbers */
  retain(numbers) {
    this.#all = new Map(numbers.map((number) => [number, this.#all.get(number)]));
    this.#backups?.retain(numbers);
  }
}
