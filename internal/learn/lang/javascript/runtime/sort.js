// One way of sorting. Engines ask a comparison different questions, which shows in the count
// of steps, and in the result if its answers are not consistent, as in a shuffle.

import { apply, mend } from "./mend.js";

/** How many sorts may be in progress. Many more do not fit on Chromium's stack. */
const MOST_NESTED = 400;
let nested = 0;

/**
 * A stable merge sort. It does not call itself, so it takes the same room on the stack for any length.
 * @param {any[]} items They are sorted in place.
 * @param {(a: any, b: any) => number} compare
 */
function mergeSort(items, compare) {
  for (let width = 1; width < items.length; width *= 2) {
    for (let middle = width; middle < items.length; middle += 2 * width) {
      // A queue that is sorted again after each addition is nearly in order.
      if (!(compare(items[middle - 1], items[middle]) > 0)) continue;
      const left = items.slice(middle - width, middle);
      const end = middle + width < items.length ? middle + width : items.length;
      for (let l = 0, r = middle, to = middle - width; l < width; to++) {
        items[to] = r < end && (width === 1 || compare(left[l], items[r]) > 0) ? items[r++] : left[l++];
      }
    }
  }
}

/** Mends sort and toSorted, for arrays and typed arrays. */
export function fixSort() {
  for (const owner of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) {
    const { sort } = owner;
    mend(owner, {
      /** @this {any} @param {any} compare */
      sort(compare) {
        if (compare === undefined) return apply(sort, this, []);
        if (typeof compare !== "function") throw new Error("sort takes a function that compares two items");
        const items = Array.prototype.filter.call(this, (item) => item !== undefined);
        if (nested >= MOST_NESTED) throw new Error(`recursion through sort can go only ${MOST_NESTED} deep`);
        nested++;
        try {
          mergeSort(items, compare);
        } finally {
          nested--;
        }
        for (let i = 0; i < this.length; i++) this[i] = items[i];
        return this;
      },
      /** @this {any} @param {any} compare */
      toSorted(compare) {
        return this.slice().sort(compare);
      },
    });
  }
}
