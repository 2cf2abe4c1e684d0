// Writes the calls of commands for the learner: by completion, or at a click on the list.

import { autocompletion, ifNotIn, snippet } from "@codemirror/autocomplete";
import { insertNewlineAndIndent } from "@codemirror/commands";

/** @import { CompletionContext } from "@codemirror/autocomplete" */
/** @import { EditorView } from "@codemirror/view" */
/** @import { coding } from "../calls.js" */

const NOT_CODE = ["Comment", "LineComment", "BlockComment", "String", "FormatString", "TemplateString"];
const NOT_A_CALL = [...NOT_CODE, "PropertyName", "VariableDefinition"];
/** Fewer letters than this are more often a variable, or a word such as "is". */
const FEWEST_LETTERS = 3;

/**
 * A call whose arguments are fields to type over.
 * @param {coding.Function} command
 */
const template = ({ name, params }) => `${name}(${params.map((param) => `\${${param}}`).join(", ")})\${}`;

/**
 * Enter takes an offer, so none is made for a word that may well be finished.
 * @param {CompletionContext} context
 * @param {string} word
 */
function seemsFinished({ state }, word) {
  const uses = state.doc.toString().match(new RegExp(`\\b${word}\\b`, "g")) ?? [];
  return word.length < FEWEST_LETTERS || uses.length > 1;
}

/**
 * Offers the commands, each with its help.
 * @param {coding.Function[]} commands
 */
export function completion(commands) {
  /** @param {CompletionContext} context */
  function offer(context) {
    const word = context.matchBefore(/\w*/);
    if (!word || (!context.explicit && seemsFinished(context, word.text))) return null;
    const hasBrackets = context.state.sliceDoc(context.pos, context.pos + 1) === "(";
    const options = commands.map((command) => ({
      label: command.name,
      displayLabel: command.call,
      detail: command.help,
      apply: hasBrackets ? command.name : snippet(template(command)),
    }));
    return { from: word.from, options };
  }
  return autocompletion({ override: [ifNotIn(NOT_A_CALL, offer)], filterStrict: true, icons: false });
}

/**
 * Writes a sensor at the caret, and an action on a line of its own.
 * @param {EditorView} view
 * @param {coding.Function} command
 * @param {string} statementEnd
 */
export function insertCall(view, command, statementEnd) {
  const line = view.state.doc.lineAt(view.state.selection.main.head);
  if (!command.sensor && line.text.trim()) {
    view.dispatch({ selection: { anchor: line.to } });
    insertNewlineAndIndent(view);
  }
  const text = command.sensor ? template(command) : template(command).replace(")", `)${statementEnd}`);
  const { from, to } = view.state.selection.main;
  snippet(text)(view, null, from, to);
  // A phone's keyboard would cover the list.
  if (!matchMedia("(pointer: coarse)").matches || command.params.length > 0) view.focus();
}
