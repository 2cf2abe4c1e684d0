// The place for the program. It holds the editor of the open language, which is a part of the page.

import { rapidButton } from "../button.js";
import { fill, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { attempt } from "../messages.js";
import { isOpen } from "../panels.js";
import { hasEditor, loadEditor, showProgram } from "./editors.js";
import { onView, request } from "./state.js";

/** @import { coding } from "../calls.js" */

/** @typedef {{line: number, column: number, text: string}} Wrong An error. Its column is 0 if that is not known. */

/**
 * @typedef {object} Editor What a part's makeEditor(onEdit) returns. It calls onEdit only for the learner's changes.
 * @property {HTMLElement} element
 * @property {HTMLElement} [aside] What stands apart from it, such as its blocks as text.
 * @property {(program: coding.Program) => void} open Shows another program, which has its own undo.
 * @property {(source: string) => void} replace Changes the open program, in a way that can be undone.
 * @property {(line: number) => void} markRunning The line is 0 for none.
 * @property {(wrong: Wrong | null) => void} markWrong
 * @property {(text: string) => void} [write] Writes text at the caret.
 * @property {(command: coding.Function) => void} [insert] Writes a call at the caret.
 */

const SIZES = { smallest: 12, usual: matchMedia("(pointer: coarse)").matches ? 16 : 14, largest: 32, step: 2 };

const frame = make("div", { id: "code-editor", "data-own-keys": true });
/** The place for what the editor shows beside the run. */
export const editorAside = make("div", { id: "code-editor-aside" });
/** @type {Editor | undefined} There is none while its part is being unpacked. */
let current;
/** @type {coding.Program} The open program, as it now stands. */
let program;
/** @type {coding.View} */
let latest;
/** How many times the editor was given other text, which clears its marks. */
let texts = 0;

/** The program in the editor. */
export const code = () => program.source;

/**
 * Writes a call into the program.
 * @param {coding.Function} command
 */
export const insert = (command) => current?.insert?.(command);

/** @param {string} source */
function edited(source) {
  program.source = source;
  request("edit", source);
}

const markRunning = whenChanged((/** @type {number[]} */ [line]) => current?.markRunning(line));
const markWrong = whenChanged((/** @type {[Wrong | null, number]} */ [wrong]) => current?.markWrong(wrong));

function mark() {
  const { line, result } = latest;
  markRunning([line, texts]);
  markWrong([result?.line ? result : null, texts]);
}

/** @param {coding.Program} wanted */
async function open(wanted) {
  [program, current] = [wanted, undefined];
  if (!hasEditor(wanted)) await loadEditor(wanted, frame);
  if (program !== wanted || !isOpen("code")) return;
  current = showProgram(wanted, frame, edited);
  fill(editorAside, current.aside);
  frame.toggleAttribute("data-inserts", Boolean(current.insert));
  texts++;
  mark();
}

/** Makes the place for the editor. */
export function editor() {
  onView((view) => {
    latest = view;
    const opened = view.program;
    if (opened) attempt(() => open(opened));
    if (view.code !== undefined) {
      program.source = view.code;
      current?.replace(view.code);
      texts++;
    }
    mark();
  });
  return frame;
}

/** Makes the buttons that change the size of the program's text. */
export function sizeButtons() {
  let size = Number(call("setting", "textSize")) || SIZES.usual;
  const show = () => frame.style.setProperty("--code-size", `${size}px`);
  /** @param {number} by */
  function resize(by) {
    size = Math.min(Math.max(size + by, SIZES.smallest), SIZES.largest);
    call("setSetting", "textSize", String(size));
    show();
  }
  show();
  return [
    rapidButton("A−", () => resize(-SIZES.step), { id: "code-smaller", title: "Make the text smaller" }),
    rapidButton("A+", () => resize(SIZES.step), { id: "code-larger", title: "Make the text larger" }),
  ];
}
