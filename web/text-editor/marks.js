// Marks the line that is running, and the place of an error. An edit clears both.

import { setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @import { StateEffectType } from "@codemirror/state" */
/** @import { Wrong } from "../code/editor.js" */

/**
 * Makes a mark for whole lines, and the effect that moves it to the given line numbers.
 * @param {string} name Its class.
 */
function lineMark(name) {
  const decoration = Decoration.line({ class: name });
  /** @type {StateEffectType<number[]>} */
  const move = StateEffect.define();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marked, { effects, docChanged, newDoc }) {
      const lines = effects.find((effect) => effect.is(move))?.value;
      if (!lines) return docChanged ? Decoration.none : marked;
      return Decoration.set(lines.map((/** @type {number} */ line) => decoration.range(newDoc.line(line).from)));
    },
    provide: (field) => EditorView.decorations.from(field),
  });
  return { field, move };
}

const [running, wrong] = [lineMark("running"), lineMark("wrong")];

/** What an editor needs to show the marks. */
export const marks = [running.field, wrong.field];

/**
 * Scrolls the editor, but not the page, until a line is in the part of it that the window shows.
 * @param {EditorView} view
 * @param {number} line
 */
function reveal(view, line) {
  view.requestMeasure({
    key: reveal,
    read() {
      const block = view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from);
      const box = view.scrollDOM.getBoundingClientRect();
      const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
      const inSight = view.documentTop + block.top >= top && view.documentTop + block.bottom <= bottom;
      return inSight ? 0 : view.documentTop + block.top - top - Math.max(bottom - top, 0) / 3;
    },
    write: (distance) => view.scrollDOM.scrollBy(0, distance),
  });
}

/**
 * Marks a range of lines.
 * @param {EditorView} view
 * @param {number} from From 1; 0 for none.
 * @param {number} to
 */
export function markLines(view, from, to) {
  const count = from > 0 ? Math.min(to, view.state.doc.lines) - from + 1 : 0;
  view.dispatch({ effects: running.move.of(Array.from({ length: count }, (_, i) => from + i)) });
  if (count > 0) reveal(view, from);
}

/**
 * Marks an error's line, and underlines from its column. Pointing at that shows the message.
 * @param {EditorView} view
 * @param {Wrong | null} error
 */
export function markWrong(view, error) {
  if (!error) return view.dispatch({ effects: wrong.move.of([]) }, setDiagnostics(view.state, []));
  const line = view.state.doc.line(Math.min(error.line, view.state.doc.lines));
  const start = error.column > 0 ? Math.min(error.column - 1, line.length) : Math.max(line.text.search(/\S/), 0);
  const underline = setDiagnostics(view.state, [
    { from: line.from + start, to: line.to, severity: "error", message: error.text },
  ]);
  view.dispatch({ effects: wrong.move.of([line.number]) }, underline);
  reveal(view, line.number);
}
