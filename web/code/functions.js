// The list of the functions that the program may call.

import { fill, make } from "../dom.js";
import { insert } from "./editor.js";
import { onView } from "./state.js";

/** @import { coding } from "../calls.js" */

/** Makes the list. A click on a function writes it. */
export function functionList() {
  const element = make("details", { id: "code-functions", open: true });
  /** @param {coding.Function} command */
  const entry = (command) => [
    make("dt", {}, make("button", { onclick: () => insert(command) }, make("code", {}, command.call))),
    make("dd", {}, command.help),
  ];
  onView(({ program }) => {
    if (!program) return;
    const list = make("dl", { class: "functions" }, ...program.functions.flatMap(entry));
    fill(element, make("summary", {}, "Functions you can call"), list);
    element.hidden = program.functions.length === 0;
  });
  return element;
}
