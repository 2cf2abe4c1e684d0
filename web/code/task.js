// The words of an exercise: its text, its rules, and the ladder of its hints.

import { button } from "../button.js";
import { fill, make } from "../dom.js";
import { call } from "../go.js";
import { attempt } from "../messages.js";
import { loadPart } from "../parts.js";
import { onView, request } from "./state.js";

/** @import { coding } from "../calls.js" */

/** @typedef {(text: string, spell: (code: string) => string) => HTMLElement} Draw */

const text = make("div", { id: "code-text" });
const hints = make("ol", { id: "code-hints", "aria-live": "polite", tabindex: -1 });
const nextHint = button("", () => request("hint"), { id: "code-hint", class: "minor", hidden: true });

/** @type {coding.Task} */
let latest;
/** What the text was last drawn from. */
let drawn = "";

/** @param {string} code */
const spell = (code) => call("code.spell", code);

/** @type {Draw} Draws paragraphs in which only backticks have a meaning: they mark code. */
export function drawPlain(text, spell) {
  const pieces = (/** @type {string} */ paragraph) =>
    paragraph.split("`").map((piece, i) => (i % 2 ? make("code", {}, spell(piece)) : piece));
  return make("div", { class: "prose" }, ...text.split("\n\n").map((paragraph) => make("p", {}, ...pieces(paragraph))));
}

/** @param {coding.Task} task @param {Draw} draw */
function showText(task, draw) {
  const rules = (task.rules ?? []).map((rule) => make("li", {}, drawPlain(rule, spell)));
  fill(
    text,
    draw(task.text, spell),
    rules.length > 0 && make("ul", { id: "code-rules", "aria-label": "Rules" }, ...rules),
  );
  fill(hints);
  text.parentElement?.scrollTo(0, 0);
}

/** Adds the hints that are not yet shown, so that a screen reader reads only those. @param {coding.Task} task @param {Draw} draw */
function addHints(task, draw) {
  hints.append(...task.hints.slice(hints.children.length).map((hint) => make("li", {}, draw(hint, spell))));
  if (task.hintsLeft === 0 && nextHint === document.activeElement) hints.focus();
  nextHint.hidden = task.hintsLeft === 0;
  nextHint.textContent = `Show hint ${task.hints.length + 1} of ${task.hints.length + task.hintsLeft}`;
}

/** @param {coding.Task} task */
async function show(task) {
  latest = task;
  /** @type {Draw} */
  const draw = task.markdown ? (await loadPart("markdown")).drawMarkdown : drawPlain;
  if (task !== latest) return;
  const words = JSON.stringify([task.key, task.language, task.text, task.rules, task.markdown]);
  const isNew = words !== drawn;
  const hasNewHint = !isNew && task.hints.length > hints.children.length;
  drawn = words;
  if (isNew) showText(task, draw);
  addHints(task, draw);
  if (hasNewHint) (nextHint.hidden ? hints.lastElementChild : nextHint)?.scrollIntoView({ block: "nearest" });
}

/** Returns the elements that show them. */
export function taskText() {
  onView(({ task }) => task && attempt(() => show(task)));
  return [text, hints, nextHint];
}
