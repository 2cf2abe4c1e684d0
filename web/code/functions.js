// The list of the functions that the program may call.

import { button } from "../button.js";
import { fill, make } from "../dom.js";
import { insert } from "./editor.js";
import { onView } from "./state.js";

/** @import { coding } from "../calls.js" */

/** Makes the list. A click on a function writes it. */
export function functionList() {
  const element = make("details", { id: "code-functions", open: true });
  /** @param {coding.Function} command */
  function entry(command) {
    const writer = button(make("code", {}, command.call), () => insert(command));
    return [make("dt", {}, writer), make("dd", {}, command.help)];
  }
  onView(({ program }) => {
    if (!program) return;
    const list = make("dl", { class: "functions" }, ...program.functions.flatMap(entry));
    fill(element, make("summary", {}, "Functions you can call"), list);
    element.hidden = program.functions.length === 0;
  });
  return element;
}
