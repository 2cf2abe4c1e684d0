// Writes values as a browser's console does.

import { targetOf } from "./proxies.js";

const DEEPEST = 20;
/** In characters. More is printed than is ever kept. */
const LONGEST_LINE = 10_100;
const LONGEST_RESULT = 400_000;

const quote = JSON.stringify;
const { get } = Reflect;

/**
 * Writes a value, in at most so many characters. It runs none of the program's code, such as a getter.
 * @param {unknown} value
 * @param {number} room
 */
export function show(value, room) {
  return write(value, room, false);
}

/** Writes a world with a line for each of its first parts. @param {any} value */
export function outline(value) {
  const [width, mostLines, room] = [60, 60, 400];
  const whole = show(value, room);
  const isRecord = typeof value === "object" && value !== null && !(Symbol.iterator in value);
  if (whole.length <= width || !(isRecord || Array.isArray(value))) return whole;
  const names = Object.keys(value);
  const lines = names.slice(0, mostLines).map((name) => `  ${isRecord ? `${name}: ` : ""}${show(value[name], room)},`);
  if (names.length > mostLines) lines.push("  …");
  return [isRecord ? `${className(value)}{` : "[", ...lines, isRecord ? "}" : "]"].join("\n");
}

/** Writes a value as JSON where it has that form, and otherwise much as show does. @param {unknown} value */
export function showAsJSON(value) {
  return write(value, LONGEST_RESULT, true);
}

/** @param {unknown} whole @param {number} room @param {boolean} asJSON */
function write(whole, room, asJSON) {
  const [comma, colon] = asJSON ? [",", ":"] : [", ", ": "];
  /** @type {unknown[]} */
  const parents = [];
  let text = "";

  /** @template T @param {string} open @param {Iterable<T>} items @param {(item: T) => void} add @param {string} close */
  function addList(open, items, add, close) {
    let gap = "";
    text += open;
    for (const item of items) {
      if (text.length > room) break;
      text += gap;
      gap = comma;
      add(item);
    }
    text += close;
  }

  /** @param {any} object @param {string} key */
  function addField(object, key) {
    text += (asJSON || !isWord(key) ? quote(key) : key) + colon;
    if (!asJSON && Object.getOwnPropertyDescriptor(object, key)?.get) text += "(…)";
    else addValue(object[key]);
  }

  /** @param {[unknown, unknown]} entry */
  function addEntry([key, value]) {
    addValue(key);
    text += " => ";
    addValue(value);
  }

  /** @param {unknown} given */
  function addValue(given) {
    const value = asJSON ? given : targetOf(given);
    const simple = simpleText(value, room);
    if (simple !== undefined || parents.length > DEEPEST || parents.includes(value)) {
      text += simple ?? (parents.length > DEEPEST ? "…" : "[Circular]");
      return;
    }
    parents[parents.length] = value;
    if (Array.isArray(value) || ArrayBuffer.isView(value)) addList("[", /** @type {any} */ (value), addValue, "]");
    else if (value instanceof Set) addList(`Set(${get(Set.prototype, "size", value)}) {`, value, addValue, "}");
    else if (value instanceof Map) addList(`Map(${get(Map.prototype, "size", value)}) {`, value, addEntry, "}");
    else addList(`${asJSON ? "" : className(value)}{`, Object.keys(value), (key) => addField(value, key), "}");
    parents.length--;
  }

  addValue(whole);
  return text.length > room ? `${text.slice(0, room - 1)}…` : text;
}

/** @param {any} value @param {number} room @returns {string | undefined} Undefined for a value with parts. */
function simpleText(value, room) {
  if (typeof value === "string") return quote(value.slice(0, room));
  if (typeof value === "function") return `[function ${value.name}]`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof RegExp) return String(value);
  if (value instanceof Error) return `${value.name}: ${value.message}`;
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  return value instanceof Promise ? "a Promise" : undefined;
}

/** @param {string} key */
const isWord = (key) => /^[\w$]+$/.test(key);

/** @param {object} value */
function className(value) {
  const name = Object.getPrototypeOf(value)?.constructor?.name;
  return name && name !== "Object" ? `${name} ` : "";
}

/** @param {unknown} value */
const plain = (value) => (typeof value === "string" ? value : show(value, LONGEST_LINE));

/** Fills the places such as %d in a first string, and joins the rest with spaces. @param {any[]} values */
function format(values) {
  if (values.length > 1 && typeof values[0] === "string" && values[0].includes("%")) {
    const filled = values.shift().replace(/%[sdifoOc%]/g, (/** @type {string} */ place) => {
      if (place === "%%") return "%";
      if (values.length === 0) return place;
      const value = values.shift();
      if (place === "%d" || place === "%i") return String(parseInt(value));
      if (place === "%f") return String(parseFloat(value));
      return place === "%c" ? "" : plain(value);
    });
    values.unshift(filled);
  }
  return values.map(plain).join(" ").slice(0, LONGEST_LINE);
}

/** @param {(line: string) => void} print */
export function makeConsole(print) {
  const log = (/** @type {unknown[]} */ ...values) => void print(format(values));
  const ignore = () => {};
  const assert = (/** @type {unknown} */ holds, /** @type {unknown[]} */ ...values) =>
    holds ? undefined : log("Assertion failed", ...values);
  return {
    ...{ log, info: log, warn: log, error: log, debug: log, table: log, dir: log, assert },
    ...{ clear: ignore, count: ignore, trace: ignore, group: ignore, groupEnd: ignore, time: ignore, timeEnd: ignore },
  };
}
