// One locale, plain English, whatever the machine is set to and whatever a program asks for.

import { mend } from "./mend.js";

/** @param {string | number} a @param {string | number} b */
const order = (a, b) => (a < b ? -1 : a > b ? 1 : 0);

/** @param {string} text */
const withoutAccents = (text) => text.replace(/[\u0300-\u036f]/g, "");

/** Makes signs come before digits and letters. @param {string} text */
const signsFirst = (text) => text.replace(/[ -/:-@[-`{-~]/g, "\u0001$&");

/** Makes numbers compare by their size. @param {string} text */
const padNumbers = (text) => text.replace(/\d+/g, (digits) => digits.padStart(30, "0"));

/** Makes small letters come before capitals. @param {string} text */
const capitals = (text) => [...text].map((letter) => (letter === letter.toLowerCase() ? 0 : 1)).join("");

/**
 * Compares letters, then accents, then capitals, as far as the options ask.
 * @param {string} first @param {string} second @param {Intl.CollatorOptions} options
 */
function compareTexts(first, second, { sensitivity = "variant", numeric = false }) {
  const [a, b] = [first, second].map((text) => (numeric ? padNumbers(text) : text).normalize("NFD"));
  const by = (/** @type {(text: string) => string} */ key) => order(key(a), key(b));
  return (
    by((text) => signsFirst(withoutAccents(text).toLowerCase())) ||
    (["accent", "variant"].includes(sensitivity) ? by((text) => text.toLowerCase()) : 0) ||
    (["case", "variant"].includes(sensitivity) ? by((text) => capitals(withoutAccents(text))) : 0)
  );
}

/** Writes 1234.5 as 1,234.5. @param {number | bigint} number @param {Intl.NumberFormatOptions} options */
function writeNumber(number, { minimumFractionDigits = 0, maximumFractionDigits = 3 }) {
  const decimals = Math.max(minimumFractionDigits, maximumFractionDigits);
  const [whole, fraction = ""] = (typeof number === "bigint" ? String(number) : number.toFixed(decimals)).split(".");
  const kept = fraction.replace(/0+$/, "").padEnd(minimumFractionDigits, "0");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (kept && `.${kept}`);
}

/** Mends the methods that have Locale in their names, but for those of dates. */
export function fixLocale() {
  mend(String.prototype, {
    /** @param {unknown} other @param {unknown} _locale @param {Intl.CollatorOptions} [options] */
    localeCompare(other, _locale, options) {
      return compareTexts(String(this), String(other), options ?? {});
    },
    toLocaleLowerCase: String.prototype.toLowerCase,
    toLocaleUpperCase: String.prototype.toUpperCase,
  });
  for (const owner of [Number.prototype, BigInt.prototype]) {
    mend(owner, {
      /** @this {any} @param {unknown} _locale @param {Intl.NumberFormatOptions} [options] */
      toLocaleString(_locale, options) {
        return writeNumber(this.valueOf(), options ?? {});
      },
    });
  }
}
