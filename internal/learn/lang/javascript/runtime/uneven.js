// Takes away the built-ins that only some engines have, so that no program passes in one and fails in another.

import { mend } from "./mend.js";

/** @type {Record<string, () => [object, string[]][]>} By a name that a program needs to reach them. */
const UNEVEN = {
  Array: () => [[Array, ["fromAsync"]]],
  Error: () => [[Error, ["captureStackTrace"]]], // Without stackTraceLimit, WebKit words its errors otherwise.
  Symbol: () => [[Symbol, ["dispose", "asyncDispose"]]],
  Date: () => [[Date.prototype, ["toTemporalInstant"]]],
  ArrayBuffer: () => [[ArrayBuffer.prototype, ["resize", "resizable", "maxByteLength"]]],
  Iterator: () => [
    [globalThis.Iterator ?? {}, ["concat", "zip", "zipKeyed"]],
    [Object.getPrototypeOf(Object.getPrototypeOf([].keys())), ["includes", "join"]],
  ],
};

/**
 * Takes away the built-ins that only some engines have.
 * @param {(name: string) => boolean} names Whether the program may use a name.
 */
export function removeUneven(names) {
  for (const name of Object.keys(UNEVEN).filter(names)) {
    for (const [owner, keys] of UNEVEN[name]()) for (const key of keys) Reflect.deleteProperty(owner, key);
  }
}

/** Takes away the ways to run text. Such code would count no steps, and no rule about the program could see it. */
export function refuseTextAsCode() {
  function refuse() {
    throw new Error("text cannot be run as code here. Write the code itself, or read data with JSON.parse");
  }
  refuse.prototype = Function.prototype;
  mend(globalThis, { eval: refuse, Function: refuse });
}
