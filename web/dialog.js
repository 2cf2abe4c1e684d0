// Small modal dialogs.

import { button } from "./button.js";
import { make, sentenceOf } from "./dom.js";

/**
 * Shows a small modal dialog, which is thrown away when it closes.
 * @param {string} title
 * @param {...import("./dom.js").Child} children
 */
export function showDialog(title, ...children) {
  const dialog = make("dialog", { class: "sheet", "aria-label": title }, make("h2", {}, title), ...children);
  dialog.append(button("Close", () => dialog.close(), { class: "close" }));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Shows a dialog with one field, until what is typed there is taken.
 * @param {{title: string, label: string, verb: string, problemId?: string}} form The verb is on its button.
 * @param {HTMLInputElement} field
 * @param {(typed: string) => void} take May throw, with the reason.
 */
export function askForLine({ title, label, verb, problemId }, field, take) {
  const problem = make("p", { id: problemId, role: "alert" });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    try {
      take(field.value);
      dialog.close();
    } catch (error) {
      problem.textContent = sentenceOf(error);
    }
  }
  const controls = [make("label", { class: "field" }, label, field), make("button", { class: "primary" }, verb)];
  const dialog = showDialog(title, make("form", { class: "link", onsubmit }, ...controls), problem);
  return dialog;
}
