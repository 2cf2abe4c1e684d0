// Files on their way in: by the picker, a drop or a paste. Go works out what each one is.

import { showDialog } from "./dialog.js";
import { make, messageOf } from "./dom.js";
import { call } from "./go.js";
import { act } from "./loop.js";
import { attempt, showMessage } from "./messages.js";
import { addMenuItem, openPanel } from "./panels.js";

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

/**
 * Opens each file that it can, and reports on the rest.
 * @param {Iterable<File>} files
 */
export async function openFiles(files) {
  const messages = [];
  for (const file of [...files]) {
    try {
      call("checkFileSize", file.name, file.size);
      const editing = document.body.dataset.panel === "editor";
      const { edit, message } = act("openFile", { name: file.name, editing, data: await base64Of(file) });
      if (edit) openPanel("editor");
      if (message) messages.push(message);
    } catch (error) {
      messages.push(messageOf(error));
    }
  }
  dispatchEvent(new Event("fileopened"));
  if (messages.length > 0) showMessage(messages.join("\n"));
}

/** @param {string} text */
async function openText(text) {
  const fragment = /^\S*(#(?:game|exercise)=\S+)$/.exec(text.trim())?.[1];
  if (fragment) location.hash = fragment;
  else if (text.trim()) await openFiles([new File([text], "The pasted text")]);
}

/** Asks for files to open. */
export function pickFiles() {
  const picker = make("input", { type: "file", multiple: true });
  picker.addEventListener("change", () => openFiles(picker.files ?? []));
  picker.click();
}

/** Gives a place to paste into, which a phone needs. */
export function askForText() {
  const area = make("textarea", { rows: 8, spellcheck: "false" });
  const open = () => {
    dialog.close();
    openText(area.value);
  };
  const dialog = showDialog(
    "Paste",
    make("label", { class: "field" }, "A link, a level, a pack, or cells from a spreadsheet", area),
    make("button", { class: "primary", onclick: open }, "Open"),
  );
}

/** Takes drops and pastes anywhere on the page, unless a field or another part has taken them. */
export function startFiles() {
  addMenuItem("open-file", "Open levels or saved work…", pickFiles);
  addMenuItem("open-text", "Paste a link or a level…", askForText);
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFiles(event.dataTransfer.files);
  });
  addEventListener("paste", ({ target, clipboardData, defaultPrevented }) => {
    if (defaultPrevented || !clipboardData || (target instanceof Element && target.closest("input, textarea"))) return;
    // A spreadsheet offers its cells both as text and as a picture.
    const text = clipboardData.getData("text/plain");
    const files = [...clipboardData.files].filter((file) => !file.type.startsWith("image/"));
    attempt(() => (files.length > 0 ? openFiles(files) : openText(text)));
  });
}
