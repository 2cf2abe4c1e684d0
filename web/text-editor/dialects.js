// What typing in each language needs.

import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";

/**
 * @typedef {object} Dialect
 * @property {import("@codemirror/state").Extension} grammar
 * @property {string} statementEnd
 * @property {string} symbols Those that a phone's keyboard hides, the commonest first.
 */

/** @type {Record<string, Dialect>} */
const DIALECTS = {
  javascript: {
    grammar: [javascriptLanguage, indentUnit.of("  ")],
    statementEnd: ";",
    symbols: '();{}=<>!+-"[],.&|*/%',
  },
  python: { grammar: [pythonLanguage, indentUnit.of("    ")], statementEnd: "", symbols: '():_=<>!+-"[],.#{}*/%' },
};

/** @type {Dialect} */
const PLAIN = { grammar: [], statementEnd: "", symbols: "()" };

/**
 * Returns a language's dialect, or a plain one.
 * @param {string} language
 */
export const dialectOf = (language) => DIALECTS[language] ?? PLAIN;
