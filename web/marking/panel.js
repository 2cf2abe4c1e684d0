// The way to marking a class. It is in the core; the rest of this folder is a part.

import { call } from "../go.js";
import { attempt } from "../messages.js";
import { addPanel, isOpen, openPanel } from "../panels.js";
import { loadPart } from "../parts.js";

/**
 * Says whether a drop is a class's work: a folder, a zip, or several hand-in files.
 * @param {FileSystemEntry[]} entries
 */
function isClass(entries) {
  const handIns = entries.filter(({ name }) => /\.kindling\b/i.test(name));
  return handIns.length > 1 || entries.some(({ name, isDirectory }) => isDirectory || /\.zip$/i.test(name));
}

/**
 * Takes a file or a folder out of a drop, which the browser empties afterwards.
 * @param {DataTransferItem & {getAsFileSystemHandle?: () => unknown}} item
 */
function holdOnTo(item) {
  const entry = item.webkitGetAsEntry();
  // In a page that is a file, Chrome can list a folder only by its handle. Other browsers have none.
  return entry?.isDirectory ? (item.getAsFileSystemHandle?.() ?? entry) : item.getAsFile();
}

/** @param {DragEvent} event */
function takeDrop(event) {
  const files = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
  const entries = files.flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (files.length === 0 || (!isOpen("marking") && !isClass(entries))) return;
  event.preventDefault();
  const dropped = Promise.all(files.map(holdOnTo));
  openPanel("marking");
  attempt(async () => (await loadPart("marking")).addDropped(await dropped));
}

/** Adds the panel, and takes a class wherever it is dropped, before it can be opened as one pupil's work. */
export function startMarking() {
  addPanel({
    id: "marking",
    label: "Marking",
    alone: true,
    build: (panel) => attempt(async () => (await loadPart("marking")).build(panel)),
    opened: () => attempt(async () => (await loadPart("marking")).open()),
  });
  addEventListener("drop", takeDrop, { capture: true });
  addEventListener("beforeunload", (event) => {
    if (call("marking.remembered", "unsaved")) event.preventDefault(); // The tab may be closing.
  });
}
