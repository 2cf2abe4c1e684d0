// Makes each function of the games' command tables a global, for the browser's console.

import { call } from "./go.js";
import { act } from "./loop.js";
import { showStage } from "./panels.js";
import { checkProgram } from "./run/check.js";

/**
 * JSON would turn these into null. As words they show up in the error.
 * @param {unknown} value
 */
function nameIfNotJSON(value) {
  const lost =
    typeof value === "number" ? !Number.isFinite(value) : !["object", "string", "boolean"].includes(typeof value);
  return lost ? String(value) : value;
}

/** Defines the console functions. */
export function startConsole() {
  const scope = /** @type {any} */ (globalThis);
  for (const name of call("functions")) {
    scope[name] = (/** @type {unknown[]} */ ...args) => {
      const result = act("console", name, args.map(nameIfNotJSON));
      if (name === "loadGame") showStage();
      return result;
    };
  }
  scope.checkProgram = checkProgram;
  // The console would show a returned string on one line, with its line breaks escaped.
  const helpText = scope.help;
  scope.help = () => {
    const text = helpText();
    console.log(text);
    return text;
  };
}
