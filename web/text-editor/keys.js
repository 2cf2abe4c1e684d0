// The row of keys that a phone's keyboard lacks or hides.

import { indentLess, indentMore, undo } from "@codemirror/commands";
import { rapidButton } from "../button.js";
import { fill, make } from "../dom.js";

/** @import { EditorView } from "@codemirror/view" */

/** @type {[label: string, sign: string, command: (view: EditorView) => unknown][]} */
const COMMANDS = [
  ["Undo", "↶", undo],
  ["Indent less", "⇤", indentLess],
  ["Indent more", "⇥", indentMore],
];

/**
 * Makes the row. Its buttons leave the focus, and so the phone's keyboard, where it is.
 * @param {EditorView} view
 */
export function symbolRow(view) {
  const element = make("div", { class: "symbols", role: "group", "aria-label": "Symbols" });
  element.addEventListener("mousedown", (event) => event.preventDefault());
  const commands = COMMANDS.map(([label, sign, command]) =>
    rapidButton(sign, () => command(view), { "aria-label": label }),
  );
  /** @param {string} symbol */
  function key(symbol) {
    const type = () =>
      view.dispatch(view.state.replaceSelection(symbol), { userEvent: "input.type", scrollIntoView: true });
    return rapidButton(symbol, type);
  }
  return { element, show: (/** @type {string} */ symbols) => fill(element, ...commands, ...Array.from(symbols, key)) };
}
