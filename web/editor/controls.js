// The pieces that the editor's parts are built from.

import { button, iconButton } from "../button.js";
import { make } from "../dom.js";
import { act } from "../loop.js";
import { attempt, clearMessage } from "../messages.js";

/** @import { Args, Verb, editor } from "../calls.js" */
/** @import { Icon } from "../icon.js" */
/** @typedef {{element: HTMLElement, show: (screen: editor.Screen) => void}} Part */

/**
 * Tells Go what the author did. Anything that they begin takes an old error away.
 * @template {Verb<"editor">} V
 * @param {V} action
 * @param {Args<`editor.${V}`>} args
 */
export function edit(action, ...args) {
  if (!["move", "up", "cancel", "wheel"].includes(action)) clearMessage();
  attempt(() => act(/** @type {const} */ (`editor.${action}`), ...args));
}

/**
 * Makes a button for an action of Go's editor.
 * @param {Verb<"editor">} action
 * @param {string} label
 * @param {string} [title]
 */
export function actionButton(action, label, title) {
  return button(label, () => edit(action), { "data-edit": action, title });
}

/**
 * Makes an actionButton that shows only an icon.
 * @param {Icon & Verb<"editor">} action
 * @param {string} label
 */
export function actionIcon(action, label) {
  return iconButton(action, label, () => edit(action), { "data-edit": action });
}

/**
 * Makes a text field that sends each change to Go.
 * @param {"title" | "name" | "note"} action
 * @param {string} label
 * @returns {Part}
 */
export function textField(action, label) {
  const input = make("input", { id: `editor-${action}`, autocomplete: "off" });
  input.addEventListener("input", () => edit(action, input.value));
  return {
    element: make("label", { class: "field" }, label, input),
    show(screen) {
      if (input.value !== screen[action]) input.value = screen[action];
    },
  };
}
