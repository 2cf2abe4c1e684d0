// The place to type: a plain text area, with Go's colours drawn behind it.

import { fill, make } from "../dom.js";
import { call } from "../go.js";
import { onView, request } from "./state.js";

const area = make("textarea", {
  id: "code",
  "aria-label": "Your program",
  spellcheck: "false",
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
});
const lines = make("div", { class: "lines", "aria-hidden": "true" });
const frame = make("div", { id: "code-editor" }, make("div", {}, lines, area));

/** @type {string[]} What each element of lines shows. */
let drawn = [];

/** The program in the editor. */
export const code = () => area.value;

/** @param {string[]} pieces */
function line(pieces) {
  const parts = pieces.map((p) => (p[0] === " " ? p.slice(1) : make("span", { class: p[0] }, p.slice(1))));
  return make("div", {}, ...parts);
}

/** Redraws the lines between the first that changed and the last. */
function colour() {
  const all = call("codeColours", area.value);
  const keys = all.map((pieces) => pieces.join("\n"));
  let [first, oldEnd, newEnd] = [0, drawn.length, keys.length];
  while (first < oldEnd && first < newEnd && drawn[first] === keys[first]) first++;
  while (oldEnd > first && newEnd > first && drawn[oldEnd - 1] === keys[newEnd - 1])
    [oldEnd, newEnd] = [oldEnd - 1, newEnd - 1];
  for (const element of [...lines.children].slice(first, oldEnd)) element.remove();
  const fresh = document.createDocumentFragment();
  for (const pieces of all.slice(first, newEnd)) fresh.append(line(pieces));
  lines.insertBefore(fresh, lines.children[first] ?? null);
  drawn = keys;
}

let indenting = false;

/** @param {InputEvent} event */
function indent(event) {
  const typed = event.inputType === "insertLineBreak" ? "\n" : event.inputType === "insertText" && event.data;
  if (indenting || !event.cancelable || !typed || !["\n", "}", "]", ")"].includes(typed)) return;
  const { value, selectionStart: start, selectionEnd: end } = area;
  const edit = call("codeTyped", value.slice(0, start), typed, value.slice(end, end + 1));
  if (edit.before === typed && !edit.remove && !edit.after) return;
  event.preventDefault();
  indenting = true;
  area.setSelectionRange(start - edit.remove, end);
  document.execCommand("insertText", false, edit.before + edit.after); // The one way that keeps the browser's undo.
  const caret = start - edit.remove + edit.before.length;
  area.setSelectionRange(caret, caret);
  indenting = false;
}

/**
 * Moves a mark to a line, and scrolls the editor, but not the page, to show it.
 * @param {string} name
 * @param {number} number From 1; 0 for none.
 */
function mark(name, number) {
  const [old, row] = [lines.querySelector(`.${name}`), lines.children[number - 1]];
  if (old === (row ?? null)) return;
  old?.classList.remove(name);
  if (!(row instanceof HTMLElement)) return;
  row.classList.add(name);
  const hidden =
    row.offsetTop < frame.scrollTop || row.offsetTop + row.offsetHeight > frame.scrollTop + frame.clientHeight;
  if (hidden) frame.scrollTop = row.offsetTop - frame.clientHeight / 2;
}

/** Makes the editor. */
export function editor() {
  area.addEventListener("beforeinput", indent);
  area.addEventListener("input", () => {
    colour();
    request("edit", area.value);
  });
  onView((view) => {
    if (view.task) {
      fill(lines); // Other commands may be coloured now.
      drawn = [];
    }
    if (view.code !== undefined && view.code !== area.value) area.value = view.code;
    if (view.task || view.code !== undefined) colour();
    if (view.code !== undefined) frame.scrollTop = view.mode === "recording" ? frame.scrollHeight : 0;
    mark("running", view.line);
    mark("wrong", view.result?.line ?? 0);
  });
  return frame;
}
