// The editors of programs. Each is a part of the page, and there is one of each, which goes where it is needed.

import { fill, make } from "../dom.js";
import { loadPart } from "../parts.js";

/** @import { coding } from "../calls.js" */
/** @import { Editor } from "./editor.js" */

/** @type {Map<string, Editor>} By the name of their part. */
const editors = new Map();
/** @type {Map<string, (source: string) => void>} Who hears the edits of each. */
const listeners = new Map();

/** @param {coding.Program} program */
const partOf = (program) => program.editor || "text-editor";

/**
 * Reports whether a program's editor has been loaded.
 * @param {coding.Program} program
 */
export const hasEditor = (program) => editors.has(partOf(program));

/**
 * Loads a program's editor, and says so meanwhile in the frame that it is for.
 * @param {coding.Program} program
 * @param {HTMLElement} frame
 */
export async function loadEditor(program, frame) {
  if (hasEditor(program)) return;
  const part = partOf(program);
  fill(frame, make("p", { role: "status" }, "Opening the editor…"));
  const { makeEditor } = await loadPart(part);
  const hear = (/** @type {string} */ source) => listeners.get(part)?.(source);
  editors.set(part, editors.get(part) ?? makeEditor(hear));
}

/**
 * Opens a program in its editor, which must have been loaded, and puts that in a frame.
 * @param {coding.Program} program
 * @param {HTMLElement} frame
 * @param {(source: string) => void} onEdit
 */
export function showProgram(program, frame, onEdit) {
  const editor = /** @type {Editor} */ (editors.get(partOf(program)));
  listeners.set(partOf(program), onEdit);
  if (editor.element.parentNode !== frame) fill(frame, editor.element);
  editor.open({ ...program });
  return editor;
}
