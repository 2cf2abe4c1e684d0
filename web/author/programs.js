// The programs' step: the answer, the starter and the wrong answers, in the editors that pupils use.

import { button } from "../button.js";
import { loadEditor, showProgram } from "../code/editors.js";
import { make, whenChanged } from "../dom.js";
import { refresh } from "../loop.js";
import { attempt } from "../messages.js";
import { choiceButtons, labelled, region, textInput, write } from "./controls.js";

/** @import { author, coding } from "../calls.js" */
/** @import { Editor } from "../code/editor.js" */

/** @param {author.Programs} programs */
function choices({ choices, languages, open, about, advice }) {
  const isWrong = advice !== null;
  return [
    make(
      "div",
      { class: "row" },
      choiceButtons("program", "Programs", choices, (id) => write("chooseProgram", Number(id))),
      button("+ Wrong answer", () => write("addWrong"), { id: "author-add-wrong" }),
      choiceButtons("language", "Language", languages, (id) => write("chooseLanguage", id)),
    ),
    make(
      "div",
      { class: "sentence" },
      make("p", { class: "aside" }, about),
      button(isWrong ? "Remove" : "Clear", () => write("removeProgram"), {
        id: "author-remove-program",
        "aria-disabled": String(!isWrong && !open.source),
      }),
    ),
    !open.editor &&
      make("p", { id: "author-commands", class: "aside" }, "Commands: ", open.functions.map((f) => f.call).join(", ")),
    isWrong &&
      labelled(
        textInput("advice", "What to say to a pupil whose program behaves like it", advice, (typed) =>
          write("advice", typed),
        ),
      ),
  ];
}

/** Makes the step. */
export function buildPrograms() {
  const bar = region(make("div", { class: "stack" }), choices);
  const frame = make("div", { id: "author-editor", "data-own-keys": true });
  const element = make("div", { id: "author-programs", class: "step card" }, bar.element, frame);
  /** @type {coding.Program | undefined} As it now stands. */
  let program;
  /** @type {Editor | undefined} There is none while its part is being unpacked. */
  let editor;
  let texts = 0; // how many the editor was given, each of which clears its marks
  const markWrong = whenChanged((/** @type {[author.Mistake | null, number]} */ [wrong]) => editor?.markWrong(wrong));

  /** @param {string} source */
  function edited(source) {
    if (!program) return;
    program.source = source;
    write("editProgram", source);
  }

  /** @param {coding.Program} wanted */
  async function open(wanted) {
    await loadEditor(wanted, frame);
    if (program !== wanted) return;
    editor = showProgram(wanted, frame, edited);
    if (editor.aside) frame.append(editor.aside);
    texts++;
    refresh();
  }

  /** @param {coding.Program | undefined} wanted */
  function follow(wanted) {
    if (wanted?.key !== program?.key) {
      [program, editor] = [wanted && { ...wanted }, undefined];
      const opening = program;
      if (opening) attempt(() => open(opening));
    } else if (wanted && program && wanted.source.trimEnd() !== program.source.trimEnd()) {
      program.source = wanted.source; // Undo or another tab has changed it.
      editor?.replace(wanted.source);
      texts++;
    }
  }

  return {
    element,
    /** @param {author.Programs | undefined} programs */
    show(programs) {
      element.hidden = !programs;
      bar.show(programs);
      follow(programs?.open);
      markWrong([programs?.mistake ?? null, texts]);
    },
  };
}
