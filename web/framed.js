// A course site may show the page in a frame that forbids downloads. Nothing tells the page so; the file just never comes.

import { showDialog } from "./dialog.js";
import { make } from "./dom.js";
import { showMessage } from "./messages.js";

/** @param {string} name @param {string} text */
function showText(name, text) {
  const area = make("textarea", { rows: 8, readonly: true }, text);
  const advice = "Copy this text. Paste it into Kindling in a tab of its own, and download your work there.";
  showDialog(name, make("label", { class: "field" }, advice, area));
  area.select();
}

/** In a frame, follows each download with what to do if it did not come. */
export function startFramed() {
  if (window.top === window) return;
  addEventListener("download", (event) => {
    const { name, content } = /** @type {CustomEvent<{name: string, content: unknown}>} */ (event).detail;
    const advice = `If ${name} was not downloaded, this site forbids downloads. Open the page in a tab of its own`;
    if (name.endsWith(".html") || typeof content !== "string") showMessage(`${advice}.`);
    else
      showMessage(`${advice}, and take your work there as text.`, { "Show the text": () => showText(name, content) });
  });
}
