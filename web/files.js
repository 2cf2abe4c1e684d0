// Files on their way in: by the picker, a drop or a paste. Go works out what each one is.

import { button } from "./button.js";
import { showDialog } from "./dialog.js";
import { filePicker, fill, make, messageOf } from "./dom.js";
import { call } from "./go.js";
import { act } from "./loop.js";
import { attempt, clearMessage, showMessage } from "./messages.js";
import { addMenuItem, isOpen, openPanel } from "./panels.js";
import { Runner } from "./run/runner.js";

/**
 * Reads a file in the form in which Go takes bytes.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function base64Of(file) {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
}

/**
 * Undoes base64Of.
 * @param {string} data
 */
export const fromBase64 = (data) => Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));

/** More than any program. Go refuses the file; this only spares reading all of it. */
const MOST_PROGRAM_BYTES = 1 << 20;

/** Reads a program's file. Unlike file.text(), a FileReader follows the byte-order mark of UTF-16. @param {File} file */
export async function programOf(file) {
  const reader = new FileReader();
  reader.readAsText(file.slice(0, MOST_PROGRAM_BYTES));
  await new Promise((resolve) => (reader.onloadend = resolve));
  if (typeof reader.result !== "string") throw new Error(`${file.name} could not be read.`);
  return reader.result;
}

/**
 * Reads a file for Go, unless it is too large.
 * @param {File} file
 * @param {File} [end] The goal that came with it.
 */
export async function contentOf(file, end) {
  for (const { name, size } of [file, end ?? file]) call("checkFileSize", name, size);
  return { data: await base64Of(file), end: end && (await base64Of(end)) };
}

/**
 * Makes a call, again after each job that it asks for. Those run a teacher's answers, so that a class copy can do without.
 * @template {{job?: number}} Reply
 * @param {() => Reply} ask
 */
export async function withAnswersRun(ask) {
  const runner = new Runner();
  try {
    let reply = ask();
    for (; reply.job; reply = ask()) await runner.run(reply.job);
    return reply;
  } finally {
    runner.close();
  }
}

/**
 * Opens a file, and returns what there is to say about it.
 * @param {File} file One with no name is pasted text.
 * @param {File} [end] The goal that came with it.
 */
async function openFile(file, end) {
  const content = await contentOf(file, end);
  const editing = isOpen("editor");
  const { edit, message } = await withAnswersRun(() => act("openFile", { name: file.name, editing, ...content }));
  if (edit) openPanel("editor");
  dispatchEvent(new Event("fileopened"));
  return message;
}

/**
 * Opens each file that it can, and reports on the rest.
 * @param {Iterable<File>} files
 */
export async function openFiles(files) {
  const messages = [];
  const all = [...files];
  const names = all.map(({ name }) => name);
  for (const [first, end] of call("groupFiles", names) ?? []) {
    messages.push(await openFile(all[first], all[end]).catch(messageOf));
  }
  report(messages.filter(Boolean).join("\n"));
}

/** @param {string} message It takes the place of any about an earlier file. */
const report = (message) => (message ? showMessage(message) : clearMessage());

/** @param {string} text */
async function openText(text) {
  const fragment = /^\S*(#(?:game|exercise|play)=\S+)$/.exec(text.trim())?.[1];
  if (fragment) {
    call("checkLink", Object.fromEntries(new URLSearchParams(fragment.slice(1))));
    location.hash = fragment;
  } else if (text.trim()) report(await openFile(new File([text], "")));
}

/** Asks for files to open. */
export function pickFiles() {
  filePicker({ multiple: true }, openFiles).click();
}

/**
 * Gives a place to paste into, which a phone needs. Text that cannot be opened stays there to be mended.
 * @param {string} [text]
 * @param {unknown} [error] Why it could not be opened.
 */
export function askForText(text = "", error = "") {
  const area = make("textarea", { rows: 8, spellcheck: "false", "aria-describedby": "paste-error" }, text);
  const trouble = make("p", { id: "paste-error", role: "alert" }, messageOf(error));
  const open = () =>
    openText(area.value).then(
      () => dialog.close(),
      (failure) => fill(trouble, messageOf(failure)),
    );
  area.addEventListener("input", () => fill(trouble));
  const dialog = showDialog(
    "Paste",
    make("label", { class: "field" }, "A link, a level, a pack, or cells from a spreadsheet", area),
    trouble,
    button("Open", open, { class: "primary" }),
  );
}

/**
 * Takes any files of a drop, before an editor can take them as text.
 * @param {DragEvent} event
 * @param {(files: File[]) => unknown} take
 */
export function takeDropped(event, take) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (files.length === 0) return;
  event.preventDefault();
  event.stopPropagation();
  attempt(() => take(files));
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
    if (files.length > 0) openFiles(files);
    else openText(text).catch((error) => askForText(text, error));
  });
}
