// One way of sorting. Engines ask a comparison different questions, which shows in the count
// of steps, and in the result if its answers are not consistent, as in a shuffle.

import { apply, mend } from "./mend.js";

/**
 * A stable merge sort. It does not call itself, so that a program which recurses through it has room on the stack.
 * @param {any[]} items They are spoiled.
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
  return items;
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
        const sorted = mergeSort(items, compare);
        for (let i = 0; i < this.length; i++) this[i] = sorted[i];
        return this;
      },
      /** @this {any} @param {any} compare */
      toSorted(compare) {
        return this.slice().sort(compare);
      },
    });
  }
}
