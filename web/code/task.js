// The exercise: the list to choose it from, its text, its functions, and what can be done with its program.

import { download, fill, make } from "../dom.js";
import { call } from "../go.js";
import { functionList } from "../help.js";
import { attempt } from "../messages.js";
import { showLinks } from "../share.js";
import { code } from "./editor.js";
import { onView, request } from "./state.js";

/** @import { coding } from "../calls.js" */

/** More than any program. Go refuses the file; this only spares reading all of it. */
const MOST_BYTES = 1 << 20;

/** @param {coding.Choice[]} choices */
function groups(choices) {
  return [...new Set(choices.map((choice) => choice.group))].map((label) => {
    const options = choices
      .filter((choice) => choice.group === label)
      .map((c, i) => make("option", { value: c.key }, `${i + 1}. ${c.label}${c.passed ? " ✓" : ""}`));
    return make("optgroup", { label }, ...options);
  });
}

/** Text between backticks is code. @param {string} text */
const paragraph = (text) => make("p", {}, ...text.split("`").map((part, i) => (i % 2 ? make("code", {}, part) : part)));

/** Makes the head of the panel. */
export function heading() {
  const list = make("select", { id: "code-exercise", "aria-label": "Exercise" });
  list.addEventListener("change", () => request("choose", list.value));
  const progress = make("span", { id: "code-progress" });
  const text = make("div", { id: "code-text" });
  onView(({ task }) => {
    if (!task) return;
    fill(list, make("option", { value: "" }, "Free play"), ...groups(task.choices));
    list.value = task.key;
    const group = (task.choices.find((choice) => choice.key === task.key) ?? task.choices[0]).group;
    const series = task.choices.filter((choice) => choice.group === group);
    progress.textContent = `${series.filter((choice) => choice.passed).length} of ${series.length} done`;
    const next = !task.key && series.find((choice) => !choice.passed);
    const start = next && make("button", { onclick: () => request("choose", next.key) }, "Go to the exercises");
    if (text.contains(document.activeElement)) list.focus();
    fill(text, make("h2", { class: "unseen" }, task.title), ...task.text.map(paragraph), start);
  });
  return [make("div", { class: "choice" }, list, progress), text];
}

/** Puts a file's program in the editor. @param {File | undefined} file */
export function openProgram(file) {
  attempt(async () => {
    if (!file) return;
    // Unlike file.text(), a FileReader follows the byte-order mark of UTF-16.
    const reader = new FileReader();
    reader.readAsText(file.slice(0, MOST_BYTES));
    await new Promise((resolve) => (reader.onloadend = resolve));
    if (typeof reader.result !== "string") throw new Error(`${file.name} could not be read.`);
    request("replace", reader.result);
  });
}

/** Makes the foot of the panel. */
export function footing() {
  let file = "";
  const picker = make("input", { id: "code-file", type: "file", accept: ".js,.mjs,.cjs,.txt", hidden: true });
  picker.addEventListener("change", () => {
    openProgram(picker.files?.[0]);
    picker.value = "";
  });
  const earlier = make("select", { id: "code-earlier", "aria-label": "Earlier versions" });
  earlier.addEventListener("change", () => request("bringBack", earlier.value));
  /** @param {string} id @param {string} label @param {() => unknown} action */
  const button = (id, label, action) => make("button", { id: `code-${id}`, onclick: () => attempt(action) }, label);
  const remove = button("remove", "Remove exercise", () => request("remove"));
  const files = make(
    "div",
    { class: "row files" },
    button("tidy", "Tidy", () => request("tidy")),
    button("open", "Open…", () => picker.click()),
    button("download", "Download", () => download(file, code())),
    button("share", "Share…", () => showLinks([{ label: "This program", fragment: call("code.link") }])),
    button("reset", "Start again", () => request("reset")),
    remove,
    earlier,
    picker,
  );
  const functions = make("details", { id: "code-functions", open: true });
  onView(({ task }) => {
    if (!task) return;
    file = task.file;
    remove.hidden = !task.canRemove;
    const versions = task.earlier.map(({ key, label }) => make("option", { value: key }, label));
    fill(earlier, make("option", { value: "" }, "Earlier versions"), ...versions);
    earlier.hidden = versions.length === 0;
    fill(functions, make("summary", {}, "Functions you can call"), functionList(task.functions));
    functions.hidden = task.functions.length === 0;
  });
  return [files, functions];
}
