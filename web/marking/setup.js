// The top of the panel: what to mark by, the files, and what the teacher must be asked or told about them.

import { button } from "../button.js";
import { filePicker, fill, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { addFiles, useTeachersFiles } from "./files.js";

/** @import { marking, submission } from "../calls.js" */
/** @typedef {(edit: () => unknown) => void} Change Stops the marking, makes an edit, and marks again. */

/**
 * Makes the card that says what to mark by.
 * @param {Change} change
 */
export function buildTask(change) {
  const choice = make("select", { id: "marking-by" });
  choice.addEventListener("change", () => {
    const [source, unit] = JSON.parse(choice.value);
    change(() => call("marking.choose", source, unit));
  });
  const seed = make("input", {
    id: "marking-seed",
    inputmode: "numeric",
    autocomplete: "off",
    "aria-describedby": "marking-seed-note",
  });
  seed.addEventListener("change", () => {
    const typed = seed.value;
    change(() => call("marking.setSeed", typed));
  });
  const openFile = () => filePicker({ multiple: true }, (files) => change(() => useTeachersFiles(files))).click();
  addEventListener("dragenter", () => seed.blur()); // so that files are marked on the seed that is showing
  const note = make("p", { id: "marking-seed-note", class: "aside" });
  const element = make(
    "div",
    { id: "marking-task", class: "card" },
    make("label", { class: "field" }, "Mark by", choice),
    make("label", { class: "field" }, "Seed", seed),
    button("Teacher’s file…", openFile, { id: "marking-teacher" }),
    note,
  );
  const listSources = whenChanged((/** @type {marking.SourceView[]} */ sources) => {
    const groups = sources.map(({ key, label, parts }) =>
      make("optgroup", { label }, ...parts.map((part) => new Option(part.label, JSON.stringify([key, part.unit])))),
    );
    fill(choice, ...groups);
  });
  /** @param {marking.View} view */
  function show(view) {
    listSources(view.sources);
    choice.value = JSON.stringify([view.source, view.unit]);
    if (seed !== document.activeElement || !seed.value) seed.value = view.seed;
    note.textContent = view.seedNote;
  }
  return { element, show };
}

/**
 * Makes the card that takes and lists the pupils' files.
 * @param {Change} change
 * @param {() => void} clear
 */
export function buildInputs(change, clear) {
  const add = (/** @type {File[]} */ files) => change(() => addFiles(files));
  const invitation = make("p", {});
  const [summary, list] = [make("summary"), make("ul")];
  const added = make("details", { id: "marking-inputs" }, summary, list);
  const clearButton = button("Clear", clear, { id: "marking-clear" });
  const element = make(
    "div",
    { id: "marking-drop", class: "card" },
    invitation,
    make(
      "div",
      { class: "row" },
      button("Add files…", () => filePicker({ multiple: true }, add).click(), { id: "marking-files" }),
      button("Add a folder…", () => filePicker({ webkitdirectory: true }, add).click(), { id: "marking-folder" }),
      clearButton,
      added,
    ),
  );
  const show = whenChanged((/** @type {string[]} */ inputs) => {
    added.hidden = clearButton.hidden = inputs.length === 0;
    invitation.textContent = added.hidden
      ? "Drop the pupils’ files here, or a folder of them, or the zip from your course site. Nothing is sent anywhere. The class stays in this tab until you clear it or close the tab."
      : "Drop late work here. The rest is not run again.";
    summary.textContent = `Added so far (${inputs.length})`;
    const items = inputs.map((name) => {
      const remove = () => change(() => call("marking.remove", name));
      return make("li", {}, make("bdi", {}, name), button("Remove", remove, { "aria-label": `Remove ${name}` }));
    });
    fill(list, ...items);
  });
  show([]); // The first view waits until the course has been read.
  return { element, show: (/** @type {marking.View} */ view) => show(view.inputs ?? []) };
}

/**
 * @param {submission.Ambiguity} question
 * @param {Change} change
 */
function ask(question, change) {
  /** @param {string} id @param {string} label @param {boolean} several */
  const answer = (id, label, several) =>
    button(label, () => change(() => call("marking.answer", question, several)), { id });
  return make(
    "div",
    { id: "marking-question", class: "message" },
    make(
      "p",
      {},
      make("strong", {}, `Whose work is in “${question.folder}”?`),
      ` It holds ${question.entries.join(", ")}.`,
    ),
    make(
      "div",
      { class: "row" },
      answer("marking-one", "It is all one pupil’s", false),
      answer("marking-several", "Each is another pupil’s", true),
    ),
  );
}

/**
 * Makes the place for notes and questions about the files.
 * @param {Change} change
 */
export function buildNotes(change) {
  const element = make("div", { id: "marking-notes", "aria-live": "polite" });
  const show = whenChanged((/** @type {Partial<marking.View>} */ { question, advice, notes }) =>
    fill(
      element,
      question && ask(question, change),
      advice && make("p", { class: "message" }, advice),
      notes &&
        make("ul", { tabindex: 0, "aria-label": "Notes on the files" }, ...notes.map((note) => make("li", {}, note))),
    ),
  );
  return {
    element,
    show: (/** @type {marking.View} */ { question, advice, notes }) => show({ question, advice, notes }),
  };
}
