// The library's functions for a program in the studio. Package studio describes the requests.

import { show } from "./show.js";

/** The most calls that wait to be sent. */
const BATCH = 2000;
/** How much Go is sent, beyond what is still in use, before it is told to forget: in characters, as one call may be long. */
const ROOM = 800_000;
/** What a batch counts as at least, since a short call may have a large result. */
const LEAST_BATCH = 4000;
const DEEPEST = 4;

const { stringify } = JSON;

/** A picture, a color or a sound, as the call that makes it. It never changes. */
export class Value {
  static name = "Value"; // which the bundler would shorten
  #record;

  /** @param {string} made The name of its function. @param {Record} record */
  constructor(made, record) {
    this.made = made;
    this.#record = record;
  }

  /** @param {object} value */
  static recordOf = (value) => (#record in value ? value.#record : undefined);
}

/**
 * @typedef {object} Record
 * @property {string} call
 * @property {string} mark Stands for it in other calls.
 * @property {Record[]} parts
 * @property {number} age That of the Outbox when it was last sent.
 */

/** Text that is already in the form that Go reads. */
export class Written {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/** Collects calls for Go, and knows which results Go holds. */
export class Outbox {
  /** @type {(line: string) => any} */
  request = () => {};
  line = () => 0;
  /** @type {Function[]} Those that were handed over. They are numbered from 1. */
  functions = [];
  made = 0;
  age = 0;
  /** @type {string[]} */
  #waiting = [];
  /** @type {Map<string, Value>} Those with no parts, which a loop often makes again, by their call. */
  #known = new Map();
  #sent = 0;
  #resent = 0;

  /** Returns a function whose call can wait for the next batch. @param {string} name */
  maker(name) {
    return (/** @type {unknown[]} */ ...args) => {
      /** @type {Record[]} */
      const parts = [];
      const written = this.#call(name, args, parts);
      const known = parts.length === 0 && this.#known.get(written);
      if (known) return known;
      const number = ++this.made;
      const call = `[${number},${written}]`;
      this.#waiting.push(call);
      if (this.#waiting.length > BATCH) this.send();
      const value = new Value(name, { call, mark: `{"$":${number}}`, parts, age: this.age });
      if (parts.length === 0) this.#known.set(written, value);
      return value;
    };
  }

  /** Returns a function that is called at once. @param {string} name */
  user(name) {
    return (/** @type {unknown[]} */ ...args) => {
      const written = this.#call(name, args, []);
      this.send();
      return this.request(`use [${written}]`) ?? undefined;
    };
  }

  /** @param {string} name @param {unknown[]} args @param {Record[]} parts */
  #call(name, args, parts) {
    let text = `${this.line()},"${name}"`;
    for (const arg of args) text += `,${this.write(arg, parts)}`;
    return text;
  }

  /**
   * Writes a value for Go, and adds the Values in it to parts.
   * @param {any} value
   * @param {Record[]} parts
   * @returns {string}
   */
  write(value, parts, depth = 0) {
    if (Number.isFinite(value)) return String(value);
    if (typeof value === "string" || typeof value === "boolean") return stringify(value);
    if (typeof value === "function") return this.#writeFunction(value);
    if (typeof value !== "object" || !value || depth >= DEEPEST) return stringify({ $other: show(value, 80) });
    const record = Value.recordOf(value);
    if (record) {
      if (record.age !== this.age) this.#resend(record);
      parts.push(record);
      return record.mark;
    }
    if (value instanceof Written) return value.text;
    const inner = (/** @type {unknown} */ item) => this.write(item, parts, depth + 1);
    if (Symbol.iterator in value) return `[${[...value].map(inner)}]`;
    return `{${Object.keys(value).map((key) => `${stringify(key)}:${inner(value[key])}`)}}`;
  }

  /** A prepared function begins by noting its line. @param {Function} handed */
  #writeFunction(handed) {
    const line = Number(/\$\$l=(\d+)/.exec(String(handed))?.[1] ?? 0);
    return stringify({ $function: [this.functions.push(handed), line, handed.name] });
  }

  /** Sends a value that Go has forgotten, after its parts. A picture may be too deep for recursion. @param {Record} root */
  #resend(root) {
    for (const stack = [root]; stack.length > 0;) {
      const record = stack[stack.length - 1];
      const forgotten = record.parts.filter((part) => part.age !== this.age);
      for (const part of forgotten) stack.push(part);
      if (forgotten.length > 0) continue;
      stack.pop();
      if (record.age === this.age) continue;
      record.age = this.age;
      this.#waiting.push(record.call);
      this.#resent += record.call.length;
    }
  }

  /** Has Go carry out the calls that wait. */
  send() {
    if (this.#waiting.length === 0) return;
    const batch = this.#waiting.join();
    this.#waiting = [];
    this.#sent += Math.max(batch.length, LEAST_BATCH);
    this.request(`make [${batch}]`);
  }

  /** Says whether Go holds many more results than are in use. */
  isFull() {
    return this.#sent > ROOM + 2 * this.#resent;
  }

  /** Notes that Go holds no results any more. */
  forget() {
    this.#waiting = [];
    this.#known.clear();
    this.#sent = this.#resent = 0;
    this.age++;
  }
}
