// The one question that a new learner is asked.

import { request } from "../code/state.js";
import { showDialog } from "../dialog.js";
import { byId, make } from "../dom.js";
import { isOpen } from "../panels.js";

/** @import { coding } from "../calls.js" */

/**
 * Asks for a language. Closing the dialog keeps the one that is open, so the question never comes again.
 * @param {coding.Pitch[]} languages
 */
export function askLanguage(languages) {
  if (byId("first-language")) return;
  /** @param {coding.Pitch} language */
  const card = ({ id, title, text, sample }) =>
    make(
      "button",
      { "data-language": id, onclick: () => dialog.close(id) },
      make("strong", {}, title),
      make("span", {}, text),
      make("code", { "aria-hidden": "true" }, ...sample.split("\n").map(sampleLine)),
    );
  const dialog = showDialog(
    "How do you want to program?",
    make("div", { id: "first-language" }, ...languages.map(card)),
    make("p", {}, "If your teacher has named one, choose that. You can change at any time, beside the task's title."),
  );
  const open = /** @type {HTMLSelectElement} */ (byId("code-language"));
  dialog.addEventListener("close", () => {
    if (isOpen("code")) request("language", dialog.returnValue || open.value); // Back closes the dialog too.
  });
}

/** @param {string} line */
const sampleLine = (line) => make("span", { style: `margin-left: ${line.search(/\S/)}ch` }, line.trim());
