// The files of a class. They stay in the page's memory, and Go knows each by its number.

import { messageOf } from "../dom.js";
import { contentOf } from "../files.js";
import { call } from "../go.js";
import { showMessage } from "../messages.js";

/** @typedef {FileSystemDirectoryHandle | FileSystemDirectoryEntry} Folder */
/** @typedef {{path: string, file: File}} Found A path that ends in a slash is an empty folder. */

/**
 * So many bytes are copied into memory, and kept over a reload. Late work can then be added after the first
 * files have been moved, and WebKit, whose workers cannot always read a Blob, needs none.
 */
const MOST_COPIED = 128 << 20;
const MOST_FILES = 100_000;

/** @type {Map<number, Blob | ArrayBuffer>} The numbers are random, so that no other tab keeps a file under the same. */
export const files = new Map();

/**
 * Gives the files and folders that lie directly in a folder.
 * @param {Folder} folder
 * @returns {AsyncGenerator<File | Folder>}
 */
async function* itemsOf(folder) {
  if ("kind" in folder) {
    for await (const item of folder.values()) yield item.kind === "file" ? item.getFile() : item;
    return;
  }
  const reader = folder.createReader();
  /** @returns {Promise<any[]>} */
  const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await more(); entries.length > 0; entries = await more()) {
    for (const entry of entries)
      yield entry.isFile ? new Promise((resolve, reject) => entry.file(resolve, reject)) : entry;
  }
}

/**
 * Lists what is in a folder, and in those below it.
 * @param {Folder} folder
 * @param {string} path
 * @param {Found[]} found
 */
async function listFolder(folder, path, found) {
  found.push({ path: `${path}/`, file: new File([], "", { lastModified: 0 }) });
  for await (const item of itemsOf(folder)) {
    if (found.length > MOST_FILES) throw new Error(`Nothing was added, as there are more than ${MOST_FILES} files.`);
    if (item instanceof File) found.push({ path: `${path}/${item.name}`, file: item });
    else await listFolder(item, `${path}/${item.name}`, found);
  }
}

/**
 * Takes in some files, and returns their entries.
 * @param {Found[]} found
 */
async function take(found) {
  let room = MOST_COPIED;
  for (const content of files.values()) room -= content instanceof ArrayBuffer ? content.byteLength : 0;
  const entries = [];
  for (const { path, file } of found) {
    const number = Math.floor(Math.random() * 2 ** 52);
    const fits = file.size <= room;
    if (fits) room -= file.size;
    // If it cannot be read, its learner's line will say so.
    files.set(number, fits ? await file.arrayBuffer().catch(() => file) : file);
    entries.push({ path, size: file.size, modified: file.lastModified, number });
  }
  return entries;
}

/**
 * Marks by a teacher's file, or by a Karel world and its end.
 * @param {File[]} given
 */
export async function useTeachersFiles(given) {
  const names = given.map(({ name }) => name);
  for (const [first, end] of call("groupFiles", names) ?? []) {
    try {
      call("marking.useFile", { name: names[first], editing: false, ...(await contentOf(given[first], given[end])) });
    } catch (error) {
      showMessage(messageOf(error));
    }
  }
}

/**
 * Adds what was dropped or picked to the class. A teacher's file among it is what the class is marked by.
 * @param {(File | Folder)[]} items
 */
export async function addFiles(items) {
  /** @type {Found[]} */
  const found = [];
  const packs = [];
  for (const item of items) {
    if (!(item instanceof File)) await listFolder(item, item.name, found);
    else if (item.webkitRelativePath) found.push({ path: item.webkitRelativePath, file: item });
    else if (await mayBePack(item)) packs.push(item);
    else found.push({ path: item.name, file: item });
  }
  await useTeachersFiles(packs);
  const inputs = Map.groupBy(await take(found), ({ path }) => path.split("/")[0]);
  for (const name of [...inputs.keys()].sort()) call("marking.add", inputs.get(name) ?? []);
}

/** @param {File} file */
async function mayBePack(file) {
  const start = await file
    .slice(0, 64)
    .text()
    .catch(() => "");
  return call("marking.mayBePack", file.name, start);
}
