// Built-ins that call a program back from deep inside the engine. Recursion through them soon fills
// a browser's stack, so here the engine finishes its part first, and the calls are made from plain code.

import { allocateLike } from "./memory.js";
import { apply, mend } from "./mend.js";

/** @typedef {{args: any[], by: string}} Match What a replacing function is given, and what it returns. */

/** @param {Function} replace @param {string} text @param {unknown} pattern */
function findMatches(replace, text, pattern) {
  /** @type {Match[]} */
  const matches = [];
  const note = (/** @type {any[]} */ ...args) => void (matches[matches.length] = { args, by: "" });
  apply(replace, text, [pattern, note]);
  return matches;
}

/** @param {string} text @param {Match[]} matches */
function replaced(text, matches) {
  let result = "";
  let copied = 0;
  for (const { args, by } of matches) {
    const place = args.find(Number.isInteger);
    result += text.slice(copied, place) + by;
    copied = place + args[0].length;
  }
  return result + text.slice(copied);
}

/** Mends replace and replaceAll. */
export function fixReplace() {
  for (const name of /** @type {const} */ (["replace", "replaceAll"])) {
    const native = String.prototype[name];
    mend(String.prototype, {
      /** @this {string} @param {unknown} pattern @param {unknown} replacement */
      [name](pattern, replacement) {
        if (typeof replacement !== "function") return apply(native, this, [pattern, replacement]);
        const matches = findMatches(native, this, pattern);
        for (let i = 0; i < matches.length; i++) matches[i].by = `${replacement(...matches[i].args)}`;
        return replaced(this, matches);
      },
    });
  }
}

/** Mends flatMap. */
export function fixFlatMap() {
  mend(Array.prototype, {
    /** @this {unknown[]} @param {Function} change @param {unknown} self */
    flatMap(change, self) {
      if (self !== undefined) change = change.bind(self);
      const parts = this.slice();
      for (let i = 0; i < parts.length; i++) if (i in parts) parts[i] = change(parts[i], i, this);
      return parts.flat();
    },
  });
}

/** Mends Array.from, and counts the cells that it makes. */
export function fixFrom() {
  const { from } = Array;
  mend(Array, {
    /** @param {any} source @param {any} change @param {unknown} self */
    from(source, change, self) {
      allocateLike(source);
      const items = apply(from, this, [source]);
      if (change === undefined) return items;
      if (self !== undefined) change = change.bind(self);
      for (let i = 0; i < items.length; i++) items[i] = change(items[i], i);
      return items;
    },
  });
}
