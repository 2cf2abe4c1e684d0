// Turns one text into another by small changes, so that the caret and the view stay where they are.

/** @import { EditorState } from "@codemirror/state" */

/**
 * Returns the change that leaves alone what two texts share at their starts and their ends.
 * @param {string} old
 * @param {string} wanted
 * @param {number} offset Where the old text starts in the document.
 */
function difference(old, wanted, offset) {
  const shorter = Math.min(old.length, wanted.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === wanted[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === wanted.at(-1 - tail)) tail++;
  return { from: offset + head, to: offset + old.length - tail, insert: wanted.slice(head, wanted.length - tail) };
}

/**
 * Returns the changes that make the document into source: one for each line, and one for the rest.
 * @param {EditorState} state
 * @param {string} source
 */
export function changesTo(state, source) {
  const [old, wanted] = [state.doc, state.toText(source)];
  const last = Math.min(old.lines, wanted.lines);
  const piece = (/** @type {typeof old} */ text, /** @type {number} */ line) =>
    line < last ? text.line(line).text : text.sliceString(text.line(line).from);
  return Array.from({ length: last }, (_, i) =>
    difference(piece(old, i + 1), piece(wanted, i + 1), old.line(i + 1).from),
  );
}
