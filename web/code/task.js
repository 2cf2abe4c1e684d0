// The exercise: the lists to choose it and its language from, its text, its hints and its functions.

import { fill, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { attempt } from "../messages.js";
import { loadPart } from "../parts.js";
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

/** @param {string} code */
const spell = (code) => call("code.spell", code);

/** Draws paragraphs in which only backticks have a meaning: they mark code. @param {string} text */
function drawPlain(text) {
  const piece = (/** @type {string} */ words, /** @type {number} */ i) =>
    i % 2 ? make("code", {}, spell(words)) : words;
  const paragraphs = text.split("\n\n").map((paragraph) => make("p", {}, ...paragraph.split("`").map(piece)));
  return make("div", { class: "prose" }, ...paragraphs);
}

/** @param {string[]} sentences */
const rules = (sentences) =>
  make("ul", { id: "code-rules", "aria-label": "Rules" }, ...sentences.map((rule) => make("li", {}, drawPlain(rule))));

/** Makes the text of the task, and the ladder of its hints. */
export function taskText() {
  const text = make("div", { id: "code-text" });
  const hints = make("ol", { id: "code-hints", "aria-live": "polite", tabindex: -1 });
  const more = make("button", { id: "code-hint", onclick: () => request("hint") });
  /** @type {coding.Task} */
  let task;

  const showText = whenChanged((/** @type {unknown} */ _) => {
    fill(text, make("h2", { class: "unseen" }, task.title), draw(task.text), task.rules && rules(task.rules));
    fill(hints);
  });
  /** @type {(text: string) => HTMLElement} */
  let draw = drawPlain;

  async function show() {
    const markdown = task.markdown ? await loadPart("markdown") : undefined;
    draw = markdown && task.markdown ? (text) => markdown.drawMarkdown(text, spell) : drawPlain;
    showText([task.key, task.language, task.text, task.rules, task.markdown]);
    hints.append(...task.hints.slice(hints.children.length).map((hint) => make("li", {}, draw(hint))));
    const asked = more.matches(":hover, :focus");
    if (task.hintsLeft === 0 && more === document.activeElement) hints.focus();
    more.hidden = task.hintsLeft === 0;
    more.textContent = `Show hint ${task.hints.length + 1} of ${task.hints.length + task.hintsLeft}`;
    if (asked) hints.lastElementChild?.scrollIntoView({ block: "nearest" });
  }
  onView((view) => {
    if (!view.task) return;
    task = view.task;
    attempt(show);
  });
  return [text, hints, more];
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
