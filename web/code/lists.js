// The lists of the panel: exercises, languages and functions.

import { fill, make } from "../dom.js";
import { insert } from "./editor.js";
import { onView, request } from "./state.js";

/** @import { coding } from "../calls.js" */

/** @param {coding.Choice[]} choices */
function groups(choices) {
  return [...new Set(choices.map((choice) => choice.group))].map((label) => {
    const options = choices
      .filter((choice) => choice.group === label)
      .map((c, i) => make("option", { value: c.key }, `${i + 1}. ${c.label}${c.passed ? " ✓" : ""}`));
    return make("optgroup", { label }, ...options);
  });
}

/** Makes the list of exercises, with the choice of language and the learner's progress. */
export function exerciseChoice() {
  const list = make("select", { id: "code-exercise", "aria-label": "Exercise" });
  list.addEventListener("change", () => request("choose", list.value));
  const progress = make("span", { id: "code-progress" });
  let next = "";
  function start() {
    list.focus();
    request("choose", next);
  }
  const invitation = make("button", { id: "code-start", onclick: start }, "Go to the exercises");
  onView(({ task }) => {
    if (!task) return;
    fill(list, make("option", { value: "" }, "Free play"), ...groups(task.choices));
    list.value = task.key;
    const group = (task.choices.find((choice) => choice.key === task.key) ?? task.choices[0]).group;
    const series = task.choices.filter((choice) => choice.group === group);
    progress.textContent = `${series.filter((choice) => choice.passed).length} of ${series.length} done`;
    next = series.find((choice) => !choice.passed)?.key ?? "";
    invitation.hidden = task.key !== "" || next === "";
  });
  return make("div", { class: "choice" }, list, languageChoice(), progress, invitation);
}

/** Makes the list of languages. */
function languageChoice() {
  const list = make("select", { id: "code-language", "aria-label": "Language" });
  list.addEventListener("change", () => request("language", list.value));
  onView(({ task }) => {
    if (!task) return;
    fill(list, ...task.languages.map(({ key, label }) => make("option", { value: key }, label)));
    list.value = task.language;
    list.disabled = task.languages.length === 1;
  });
  return list;
}

/** Makes the list of the functions that the program may call. A click on one writes it. */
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
