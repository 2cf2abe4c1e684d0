// Puts a game back as it was. Each thing that it can reach gets its old parts, and stays the same object.

import { Value } from "./values.js";

/** A larger game would be slowed too much, so it gets no backups. */
const [MOST_THINGS, MOST_PARTS] = [3000, 100_000];
/** About the bytes that a record takes however small it is, and each part in it. */
const [OVERHEAD, PART] = [200, 16];

const { getOwnPropertyDescriptor, hasOwn, is, keys } = Object;

/**
 * @typedef {[read: () => unknown, write: (value: unknown) => void]} Variable
 *
 * @typedef {object} Record What one thing held. Backups share it for as long as that is so.
 * @property {object} thing
 * @property {unknown[]} parts
 * @property {object[]} inner Those parts that may change in their turn.
 * @property {number} bytes
 */

/** The backups of one program, by the numbers of their worlds. */
export class Backups {
  #variables;
  #chance;
  /** @type {Map<number, {world: unknown, records: Record[]}>} */
  #all = new Map();
  /** @type {Record[] | undefined} */
  #first;
  /** @type {Map<object, Record>} */
  #newest = new Map();
  #tooLarge = false;

  /** @param {Variable[]} variables Those of the top level. @param {object} chance The state of Math.random. */
  constructor(variables, chance) {
    this.#variables = variables;
    this.#chance = chance;
  }

  /** Backs up a world and the variables, and estimates the bytes that this takes. @param {number} number @param {unknown} world */
  take(number, world) {
    const records = this.#tooLarge ? [] : this.#record([this.#variables, [world, globalThis, this.#chance]]);
    this.#tooLarge = records.length === 0;
    if (this.#tooLarge) return 0;
    this.#first ??= records;
    this.#all.set(number, { world, records });
    let bytes = 0;
    for (const record of records) bytes += PART + record.bytes;
    return bytes;
  }

  /** Goes back to a world and returns it, if it has a backup. One of an earlier program gets the first variables.
   * @param {number} number */
  restore(number) {
    const backup = this.#all.get(number);
    if (!backup && this.#tooLarge) return undefined;
    for (const { thing, parts } of backup?.records ?? this.#first ?? []) {
      if (thing === this.#variables) this.#assign(parts);
      else if (!same(partsOf(thing), parts)) refill(thing, parts);
    }
    return backup?.world;
  }

  /** Drops all the other backups. @param {number[]} numbers */
  retain(numbers) {
    const wanted = new Set(numbers);
    for (const number of this.#all.keys()) if (!wanted.has(number)) this.#all.delete(number);
  }

  /** A constant has not changed, and so is never written. @param {unknown[]} values */
  #assign(values) {
    for (const [i, [read, write]] of this.#variables.entries()) if (!is(read(), values[i])) write(values[i]);
  }

  /** Records some things and all that they lead to, or nothing if that is too much. @param {object[]} things */
  #record(things) {
    const records = new Map();
    let count = 0;
    for (const thing of things) {
      if (records.has(thing)) continue;
      if (isList(thing) && thing.length > MOST_PARTS) return []; // Even one copy may not fit.
      const parts = thing === this.#variables ? this.#variables.map(([read]) => read()) : partsOf(thing);
      count += parts.length;
      if (count > MOST_PARTS || records.size > MOST_THINGS) return [];
      let record = this.#newest.get(thing);
      if (!record || !same(parts, record.parts)) {
        record = { thing, parts, inner: parts.filter(mayChange), bytes: this.#first ? bytesOf(parts) : 0 };
      }
      records.set(thing, record);
      for (const part of record.inner) things.push(part);
    }
    this.#newest = records;
    return [...records.values()];
  }
}

/** @param {unknown} part @returns {part is object} */
function mayChange(part) {
  if (typeof part === "function") return keys(part).length > 0; // as a class with static fields has
  return typeof part === "object" && part !== null && !(part instanceof Value);
}

/** @param {unknown[]} parts */
function bytesOf(parts) {
  let bytes = OVERHEAD;
  for (const part of parts) bytes += PART + (typeof part === "string" ? part.length : 0);
  return bytes;
}

/** @param {unknown[]} these @param {unknown[]} those */
function same(these, those) {
  for (let i = 0; i < these.length; i++) if (!is(these[i], those[i])) return false;
  return these.length === those.length;
}

/** Is true of typed arrays too. @param {object} thing @returns {thing is unknown[]} */
const isList = (thing) => Array.isArray(thing) || "BYTES_PER_ELEMENT" in thing;

/** Lists an object's own fields, but for getters. @param {object} thing */
const fieldsOf = (thing) => keys(thing).filter((key) => hasOwn(getOwnPropertyDescriptor(thing, key) ?? {}, "value"));

/** Lists what a thing holds. Keys come first, and then their values. @param {any} thing @returns {unknown[]} */
function partsOf(thing) {
  if (thing instanceof Map) return [...thing.keys(), ...thing.values()];
  if (thing instanceof Date) return [thing.getTime()];
  if (isList(thing) || thing instanceof Set) return [...thing];
  const fields = fieldsOf(thing);
  return [...fields, ...fields.map((key) => thing[key])];
}

/** @param {any} thing @param {any[]} parts */
function refill(thing, parts) {
  const half = parts.length / 2;
  if (thing instanceof Map) {
    thing.clear();
    for (let i = 0; i < half; i++) thing.set(parts[i], parts[half + i]);
  } else if (thing instanceof Set) {
    thing.clear();
    for (const part of parts) thing.add(part);
  } else if (thing instanceof Date) {
    thing.setTime(parts[0]);
  } else if (isList(thing)) {
    Reflect.set(thing, "length", parts.length); // Reflect passes over what has been frozen since.
    for (let i = 0; i < parts.length; i++) Reflect.set(thing, i, parts[i]);
  } else {
    for (const key of fieldsOf(thing)) Reflect.deleteProperty(thing, key);
    for (let i = 0; i < half; i++) Reflect.set(thing, parts[i], parts[half + i]);
  }
}
