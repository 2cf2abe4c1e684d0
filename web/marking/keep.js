// Keeps the class over a reload: its files, all that the teacher chose, and each learner's results.

import { call } from "../go.js";
import { files } from "./files.js";
import { openVault } from "./vault.js";

/** @import { marking } from "../calls.js" */

/** Without one, the marking goes on, and keepClass says that nothing is kept. */
const opened = openVault().catch(() => undefined);

/** @param {string} name */
async function readText(name) {
  const content = await (await opened)?.get(name).catch(() => undefined);
  return content ? new TextDecoder().decode(content) : "";
}

/** @param {string} name @param {string} text */
const writeText = async (name, text) => (await opened)?.put(name, new TextEncoder().encode(text));

/** A duplicated tab shares the records, so each load of the page has its own snapshot. */
const SNAPSHOT = `snapshot-${Math.random()}`;

/** @param {marking.Snapshot} snapshot */
const fileNumbers = ({ inputs = [] }) => new Set(inputs.flatMap(({ entries }) => entries.map(({ number }) => number)));

/** Takes up the class that this tab had before it was reloaded. */
export async function resumeClass() {
  const text = await readText(call("marking.remembered", "snapshot"));
  if (!text) return;
  const snapshot = JSON.parse(text);
  for (const number of fileNumbers(snapshot)) {
    const content = await (await opened)?.get(`file-${number}`);
    if (content) files.set(number, content);
  }
  call("marking.resume", snapshot);
}

async function writeClass() {
  const snapshot = call("marking.snapshot");
  const numbers = fileNumbers(snapshot);
  const wasCleared = numbers.size === 0 && files.size > 0;
  for (const number of files.keys()) if (!numbers.has(number)) files.delete(number); // which makes room for others
  const vault = await opened;
  if (!vault) throw new Error("there is no storage");
  if (wasCleared) await vault.clear();
  const names = await vault.names();
  for (const number of numbers) {
    const [name, content] = [`file-${number}`, files.get(number)];
    if (content instanceof ArrayBuffer && !names.has(name)) await vault.put(name, content);
  }
  await writeText(SNAPSHOT, JSON.stringify(snapshot));
  call("marking.remember", "snapshot", SNAPSHOT);
}

/** Keeps the class as it is now, or removes it if it has been cleared. It reports whether the browser allowed that. */
export const keepClass = () =>
  writeClass().then(
    () => true,
    () => false,
  );

/**
 * Gives a learner their marks: from results that were kept, or else by a run whose results are then kept.
 * @param {number} line
 * @param {() => Promise<void>} run
 */
export async function recallOrRun(line, run) {
  const name = call("marking.resultsName", line);
  if (!name) return;
  const kept = await readText(name);
  call("marking.recall", line, kept);
  await run();
  // Results that find no room are only made again.
  if (!kept) await writeText(name, call("marking.results", line)).catch(() => {});
}
