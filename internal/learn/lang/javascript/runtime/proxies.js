// Remembers a program's proxies, so that measuring or showing a value sets off no trap. JavaScript has no way to tell one.

import { mend } from "./mend.js";

const targets = new WeakMap();
const [get, set] = [targets.get.bind(targets), targets.set.bind(targets)];

/** Returns what a proxy stands for, and any other value as it is. @param {any} value @returns {any} */
export const targetOf = (value) => get(value) ?? value;

/** Mends Proxy. */
export function noteProxies() {
  const NativeProxy = Proxy;
  /** @param {unknown} _ @param {any[]} args */
  function construct(_, args) {
    const proxy = new NativeProxy(args[0], args[1]);
    set(proxy, targetOf(args[0]));
    return proxy;
  }
  mend(globalThis, { Proxy: /** @type {Function} */ (new NativeProxy(NativeProxy, { construct })) });
}
