// Takes away the built-ins that only some engines have, so that no program passes in one and fails in another.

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

/** @param {(name: string) => boolean} names Whether the program may use a name. */
export function removeUneven(names) {
  for (const name of Object.keys(UNEVEN).filter(names)) {
    for (const [owner, keys] of UNEVEN[name]()) for (const key of keys) Reflect.deleteProperty(owner, key);
  }
}
