// Makes a worker's globals those of plain JavaScript, and keeps them so from one run to the next.

const LANGUAGE = `globalThis undefined NaN Infinity eval isFinite isNaN parseFloat parseInt
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape
  Object Function Array Number Boolean String Symbol BigInt Date RegExp Promise Proxy Reflect JSON Math
  Map Set WeakMap WeakSet Iterator ArrayBuffer DataView
  Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
  Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  Float32Array Float64Array BigInt64Array BigUint64Array`.split(/\s+/);

const { ownKeys, deleteProperty, defineProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible } = Reflect;
const { is } = Object;

/** Takes away all that the browser and Go have added: messages, storage, the network, timers. */
export function removeHostGlobals() {
  for (let /** @type {any} */ holder = globalThis; holder !== Object.prototype; holder = getPrototypeOf(holder)) {
    for (const name of ownKeys(holder)) {
      if (typeof name === "string" && !LANGUAGE.includes(name)) deleteProperty(holder, name);
    }
  }
}

/** @returns {any[]} The global object, the built-ins and their prototypes. */
function builtIns() {
  const values = LANGUAGE.map((name) => /** @type {any} */ (globalThis)[name]);
  const iterators = [[], "", new Map(), new Set()].map((sample) => getPrototypeOf(sample[Symbol.iterator]()));
  const all = [...values, ...values.map((value) => value?.prototype), ...iterators];
  return all.filter((value) => value === Object(value));
}

/**
 * Notes the built-ins as they are. Returns a function that puts them back, and says whether it could.
 * That function runs among whatever a program has redefined, so it uses plain loops.
 */
export function keepBuiltIns() {
  const kept = builtIns().map((object) => {
    const names = ownKeys(object);
    const properties = Object.create(null);
    for (const name of names) properties[name] = { __proto__: null, ...getOwnPropertyDescriptor(object, name) };
    return { object, names, properties, parent: getPrototypeOf(object), open: isExtensible(object) };
  });
  return () => {
    let whole = true;
    for (let i = 0; i < kept.length; i++) {
      const { object, names, properties, parent, open } = kept[i];
      const present = ownKeys(object);
      for (let k = 0; k < present.length; k++) {
        if (!(present[k] in properties) && !deleteProperty(object, present[k])) whole = false;
      }
      for (let k = 0; k < names.length; k++) {
        const was = properties[names[k]];
        const now = getOwnPropertyDescriptor(object, names[k]);
        const same = now && is(now.value, was.value) && now.get === was.get && now.configurable === was.configurable;
        if (!same && !defineProperty(object, names[k], was)) whole = false;
      }
      if (getPrototypeOf(object) !== parent || isExtensible(object) !== open) whole = false;
    }
    return whole;
  };
}
