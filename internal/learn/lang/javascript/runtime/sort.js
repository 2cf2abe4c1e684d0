// One way of sorting. Engines ask a comparison different questions, which shows in the count
// of steps, and in the result if its answers are not consistent, as in a shuffle.

import { apply, mend } from "./mend.js";

/** A stable merge sort, which leaves items as they are. @param {any[]} items @param {(a: any, b: any) => number} compare @returns {any[]} */
function mergeSort(items, compare) {
  const { length } = items;
  if (length < 2) return items;
  const left = mergeSort(items.slice(0, length >> 1), compare);
  const right = mergeSort(items.slice(length >> 1), compare);
  // A queue that is sorted again after each addition is nearly in order.
  if (length > 8 && !(compare(left[left.length - 1], right[0]) > 0)) return left.concat(right);
  const merged = [];
  for (let l = 0, r = 0; l + r < length;) {
    const takesRight = l === left.length || (r < right.length && compare(left[l], right[r]) > 0);
    merged[merged.length] = takesRight ? right[r++] : left[l++];
  }
  return merged;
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
