// Built-ins that call a program back from deep inside the engine. Recursion through them soon fills
// a browser's stack, so here the engine finishes its part first, and the calls are made from plain code.

import { apply, mend } from "./mend.js";

/** Mends replace and replaceAll. */
export function fixReplace() {
  for (const name of /** @type {const} */ (["replace", "replaceAll"])) {
    const native = String.prototype[name];
    mend(String.prototype, {
      /** @this {string} @param {unknown} pattern @param {unknown} replacement */
      [name](pattern, replacement) {
        if (typeof replacement !== "function") return apply(native, this, [pattern, replacement]);
        /** @type {any[][]} The match, its groups, its place and the rest, for each call. */
        const matches = [];
        apply(native, this, [pattern, (/** @type {unknown[]} */ ...match) => (matches[matches.length] = match)[0]]);
        let result = "";
        let copied = 0;
        for (let i = 0; i < matches.length; i++) {
          const place = matches[i].find(Number.isInteger);
          result += `${this.slice(copied, place)}${apply(replacement, undefined, matches[i])}`;
          copied = place + matches[i][0].length;
        }
        return result + this.slice(copied);
      },
    });
  }
}

/** Mends flatMap. */
export function fixFlatMap() {
  mend(Array.prototype, {
    /** @this {unknown[]} @param {(item: unknown) => unknown} change @param {unknown} self */
    flatMap(change, self) {
      return this.map(change, self).flat();
    },
  });
}

/** Mends Array.from, and counts the cells that it makes. @param {(cells: number) => void} allocate */
export function fixFrom(allocate) {
  const { from } = Array;
  mend(Array, {
    /** @param {any} source @param {Function | undefined} change @param {unknown} self */
    from(source, change, self) {
      allocate(source?.length > 0 ? +source.length : 0);
      const items = apply(from, this, [source]);
      if (change === undefined) return items;
      const call = self === undefined ? change : change.bind(self);
      for (let i = 0; i < items.length; i++) items[i] = call(items[i], i);
      return items;
    },
  });
}
