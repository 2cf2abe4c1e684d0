import { button } from "./button.js";
import { make } from "./dom.js";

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
