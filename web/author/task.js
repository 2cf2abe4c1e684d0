// The task's step: its text and hints, and how a pupil will see them.

import { button } from "../button.js";
import { drawPlain } from "../code/task.js";
import { byId, fill, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { frame } from "../loop.js";
import { attempt } from "../messages.js";
import { loadPart } from "../parts.js";
import { choiceButtons, labelled, region, removeButton, textInput, write } from "./controls.js";
import { addressOf, pickPicture } from "./picture.js";

/** @import { author } from "../calls.js" */

const MARKUP = "**bold**, `code`, and - for a list. A paragraph that starts with [python] is for that language only.";

/** The id of the field that a picture goes into. */
let lastField = "author-text";

/** @param {File} file */
async function insertPicture(file) {
  const field = /** @type {HTMLTextAreaElement} */ (byId(lastField) ?? byId("author-text"));
  const markup = call("author.embed", file.name.replace(/\.[^.]*$/, ""), await addressOf(file));
  field.setRangeText(`\n\n${markup}\n\n`, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input"));
  field.focus();
}

/**
 * Makes a field for Markdown, into which a picture can be pasted or dropped.
 * @param {string} id
 * @param {string} label
 * @param {string} value
 * @param {(typed: string) => void} take
 */
function textArea(id, label, value, take) {
  const area = make("textarea", { id: `author-${id}`, "aria-label": label, rows: 2 }, value);
  /** @param {Event} event @param {DataTransfer | null} data */
  const takePicture = (event, data) => {
    const file = data?.files[0];
    if (!file?.type.startsWith("image/") || data?.getData("text/plain")) return;
    event.preventDefault();
    lastField = area.id;
    attempt(() => insertPicture(file));
  };
  area.addEventListener("input", () => take(area.value));
  area.addEventListener("focus", () => (lastField = area.id));
  area.addEventListener("paste", (event) => takePicture(event, event.clipboardData));
  area.addEventListener("drop", (event) => takePicture(event, event.dataTransfer));
  return area;
}

function addHint() {
  write("addHint");
  frame();
  [...byId("author-hints").querySelectorAll("textarea")].pop()?.focus();
}

/**
 * @param {string} hint
 * @param {number} i
 */
const hintField = (hint, i) =>
  make(
    "div",
    { class: "hint" },
    labelled(textArea(`hint-${i}`, `Hint ${i + 1}`, hint, (typed) => write("hint", i, typed))),
    removeButton(`remove-hint-${i}`, `Remove hint ${i + 1}`, () => write("removeHint", i)),
  );

/** @param {author.Task} task */
const fields = ({ idea, text, hints }) => [
  labelled(textArea("text", "The task", text, (typed) => write("text", typed))),
  make(
    "div",
    { class: "sentence" },
    make("p", { class: "aside" }, MARKUP),
    button("+ Picture", () => pickPicture(insertPicture), { id: "author-add-picture" }),
  ),
  make("div", { id: "author-hints", class: "stack" }, ...hints.map(hintField)),
  make("div", {}, button("+ Hint", addHint, { id: "author-add-hint" })),
  labelled(textInput("idea", "What it teaches, in a word or two", idea, (typed) => write("idea", typed))),
];

/** @param {HTMLElement} element */
async function drawPreview(element) {
  const { drawMarkdown } = await loadPart("markdown");
  if (!element.checkVisibility()) return;
  const { text, markdown, rules, hints } = call("author.preview");
  const spell = (/** @type {string} */ code) => call("author.spell", code);
  const draw = markdown ? drawMarkdown : drawPlain;
  fill(
    element,
    draw(text, spell),
    rules && make("ul", { "aria-label": "Rules" }, ...rules.map((rule) => make("li", {}, drawPlain(rule, spell)))),
    hints && make("ol", { "aria-label": "Hints" }, ...hints.map((hint) => make("li", {}, draw(hint, spell)))),
  );
}

/** Makes the step. */
export function buildTask() {
  const form = region(make("div", { class: "card" }), fields);
  const heading = region(make("div", { class: "row" }), (/** @type {author.Choice[]} */ languages) => [
    make("h3", {}, "Pupils see"),
    choiceButtons("shown-in", "Language of the preview", languages, (id) => write("chooseLanguage", id)),
  ]);
  const preview = make("div", { id: "author-preview", class: "stack" });
  const side = make(
    "div",
    { class: "card", role: "group", "aria-label": "Preview", tabindex: 0 },
    heading.element,
    preview,
  );
  const element = make("div", { id: "author-task", class: "step" }, form.element, side);
  const showPreview = whenChanged((/** @type {unknown} */ shown) => shown && attempt(() => drawPreview(preview)));
  return {
    element,
    /** @param {author.Task | undefined} task */
    show(task) {
      element.hidden = !task;
      form.show(task);
      heading.show(task?.languages);
      showPreview(task ?? null);
    },
  };
}
