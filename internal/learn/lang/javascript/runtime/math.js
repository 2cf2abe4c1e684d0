// One Math. The standard lets engines differ in the last digit of a sine or a logarithm, so these are worked
// out exactly enough to round correctly, in fixed point: a BigInt n stands for n / ONE.

import { mend } from "./mend.js";

const BITS = 160n;
const ONE = 1n << BITS;
const SCALE = 2 ** 160;
/** Outside these sizes, the engine's own answer stands. */
const [TINY, HUGE] = [2 ** -60, 2 ** 60];

const fixed = (/** @type {number} */ x) => BigInt(x * SCALE);
const times = (/** @type {bigint} */ a, /** @type {bigint} */ b) => (a * b) / ONE;
const over = (/** @type {bigint} */ a, /** @type {bigint} */ b) => (a << BITS) / b;
/** The last bits are noise, which must not turn an exact result into its neighbour. @param {bigint} a */
const rounded = (a) => Number((a + (1n << 23n)) >> 24n) / 2 ** 136;

/** Sums x + x³/3 + x⁵/5 + …, with every other sign turned if sign is -1. @param {bigint} x @param {bigint} sign */
function oddSeries(x, sign) {
  const square = sign * times(x, x);
  let sum = 0n;
  for (let term = x, n = 1n; term !== 0n; term = times(term, square), n += 2n) sum += term / n;
  return sum;
}

/** Sums the terms xⁿ/n! into four totals, by the remainder of n. @param {bigint} x */
function factorialSeries(x) {
  const sums = [0n, 0n, 0n, 0n];
  for (let term = ONE, n = 0; term !== 0n; term = times(term, x) / BigInt(++n)) sums[n % 4] += term;
  return sums;
}

/** @type {{ln2: bigint, pi: bigint} | undefined} */
let known;
const constants = () =>
  (known ??= {
    ln2: 2n * oddSeries(ONE / 3n, 1n),
    pi: 16n * oddSeries(ONE / 5n, -1n) - 4n * oddSeries(ONE / 239n, -1n),
  });

/** @param {bigint} x */
function root(x) {
  let guess = fixed(Math.sqrt(Number(x) / SCALE));
  for (let i = 0; i < 2 && guess > 0n; i++) guess = (guess + over(x, guess)) / 2n;
  return guess;
}

/** @param {bigint} x Above 0. */
function logarithm(x) {
  const shift = BigInt(x.toString(2).length) - BITS - 1n;
  const near = x >> shift; // from 1 to 2
  return 2n * oddSeries(over(near - ONE, near + ONE), 1n) + shift * constants().ln2;
}

/** Returns eˣ as a number near 1 and a power of two. @param {bigint} x */
function exponentialParts(x) {
  const { ln2 } = constants();
  return [factorialSeries(x % ln2).reduce((a, b) => a + b), x / ln2];
}

/** @param {bigint} x */
function exponential(x) {
  const [near, shift] = exponentialParts(x);
  return near << shift;
}

/** Returns eˣ as a number, which may be far from 1. @param {bigint} x */
function exponentialNumber(x) {
  const [near, shift] = exponentialParts(x);
  const half = Number(shift / 2n);
  return rounded(near) * 2 ** half * 2 ** (Number(shift) - half);
}

/** Returns the sine and the cosine. @param {bigint} x */
function circle(x) {
  const sums = factorialSeries(x % (2n * constants().pi));
  return [sums[1] - sums[3], sums[0] - sums[2]];
}

/** Returns the angle of the point (x, y). @param {bigint} y @param {bigint} x @returns {bigint} */
function angle(y, x) {
  if (x < 0n) return (y < 0n ? -1n : 1n) * constants().pi - angle(y, -x);
  const halved = (/** @type {bigint} */ t) => over(t, ONE + root(ONE + times(t, t)));
  const tangentOfHalf = over(y, x + root(times(x, x) + times(y, y)));
  return 8n * oddSeries(halved(halved(tangentOfHalf)), -1n);
}

/** @type {Record<string, (x: bigint, y: bigint) => number>} */
const EXACT = {
  sin: (x) => rounded(circle(x)[0]),
  cos: (x) => rounded(circle(x)[1]),
  tan: (x) => rounded(over(circle(x)[0], circle(x)[1])),
  asin: (x) => rounded(angle(x, root(ONE - times(x, x)))),
  acos: (x) => rounded(angle(root(ONE - times(x, x)), x)),
  atan: (x) => rounded(angle(x, ONE)),
  atan2: (y, x) => rounded(angle(y, x)),
  exp: exponentialNumber,
  expm1: (x) => rounded(exponential(x) - ONE),
  log: (x) => rounded(logarithm(x)),
  log1p: (x) => rounded(logarithm(ONE + x)),
  log2: (x) => rounded(over(logarithm(x), constants().ln2)),
  log10: (x) => rounded(over(logarithm(x), logarithm(10n * ONE))),
  cbrt: (x) => (x < 0n ? -EXACT.cbrt(-x, 0n) : exponentialNumber(logarithm(x) / 3n)),
  sinh: (x) => rounded((exponential(x) - exponential(-x)) / 2n),
  cosh: (x) => rounded((exponential(x) + exponential(-x)) / 2n),
  tanh: (x) => (x > 40n * ONE ? 1 : rounded(over(exponential(2n * x) - ONE, exponential(2n * x) + ONE))),
  asinh: (x) => rounded(logarithm(x + root(times(x, x) + ONE))),
  acosh: (x) => rounded(logarithm(x + root(times(x, x) - ONE))),
  atanh: (x) => rounded(logarithm(over(ONE + x, ONE - x)) / 2n),
};

const isOrdinary = (/** @type {number} */ x) => Math.abs(x) >= TINY && Math.abs(x) <= HUGE;

/** Does what ** does. @param {any} base @param {any} exponent @returns {any} */
export function power(base, exponent) {
  const rough = base ** exponent;
  if (typeof rough !== "number") return rough;
  const [x, y] = [Number(base), Number(exponent)];
  if (y === 2) return x * x;
  if (y === 0.5 && x > 0) return Math.sqrt(x);
  if (!isOrdinary(x) || !isOrdinary(y) || !Number.isFinite(rough) || rough === 0) return rough;
  if (Number.isInteger(x) && Number.isInteger(y) && y > 0 && y < 1024) return Number(BigInt(x) ** BigInt(y));
  return Math.sign(rough) * exponentialNumber(times(logarithm(fixed(Math.abs(x))), fixed(y)));
}

/** Mends the functions of Math whose results the standard leaves open. */
export function fixMath() {
  for (const name of Object.keys(EXACT)) {
    const native = /** @type {any} */ (Math)[name];
    mend(Math, {
      /** @param {unknown} first @param {unknown} second */
      [name](first, second) {
        const [x, y] = [Number(first), name === "atan2" ? Number(second) : 1];
        const rough = native(x, y);
        return isOrdinary(x) && isOrdinary(y) && Number.isFinite(rough) && rough !== 0
          ? EXACT[name](fixed(x), fixed(y))
          : rough;
      },
    });
  }
  mend(Math, {
    pow: (/** @type {unknown} */ base, /** @type {unknown} */ exponent) => power(Number(base), Number(exponent)),
    hypot: (/** @type {number[]} */ ...sides) => Math.sqrt(sides.reduce((sum, side) => sum + side * side, 0)),
  });
}
