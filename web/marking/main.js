// Marking a class: the panel, and the order in which its work is done. internal/page/marking reaches the marks.

import { button } from "../button.js";
import { showDialog } from "../dialog.js";
import { breathe, fill, make, messageOf } from "../dom.js";
import { call } from "../go.js";
import { attempt } from "../messages.js";
import { buildDownloads } from "./downloads.js";
import { addFiles } from "./files.js";
import { keepClass, resumeClass } from "./keep.js";
import { buildInputs, buildNotes, buildTask } from "./setup.js";
import { results, showCauses, showLine, showTable } from "./table.js";
import { markClass, readClass } from "./work.js";

const NOT_SAVED = "The marks are not saved until you download them.";
const NOT_KEPT = "This browser’s storage is blocked or full, so download the marks before you reload the page.";

let stopper = new AbortController();
/** The work that was begun last. */
let lastWork = Promise.resolve();
/** @type {"reading" | "marking" | "resting"} */
let phase = "resting";
let isKept = true;

const cards = [buildTask(change), buildInputs(change, askToClear), buildNotes(change)];
const downloads = buildDownloads(keepSoon);
const bar = make("progress", { "aria-label": "Marking", hidden: true });
const status = make("p", { id: "marking-status", role: "status" });
const trouble = make("p", { id: "marking-trouble", role: "alert" });
// They have their own places, so that a double click on one cannot press the other.
const stopButton = button("Stop", () => stopper.abort(), { id: "marking-stop", hidden: true });
const goButton = button("Resume", () => change(() => {}), { id: "marking-continue", hidden: true });

function showProgress() {
  const { learners, marked, done, unsaved } = call("marking.progress");
  call("marking.remember", "unsaved", unsaved ? "yes" : "");
  const resting = phase === "resting";
  const count = learners > 0 ? `Marked ${marked} of ${learners}.` : "";
  const reminder = resting && unsaved && marked > 0 ? ` ${isKept ? NOT_SAVED : NOT_KEPT}` : "";
  status.ariaLive = phase === "marking" ? "off" : "polite";
  status.textContent = phase === "reading" ? "Reading the files…" : count + reminder;
  bar.hidden = stopButton.hidden = resting;
  if (phase === "marking") Object.assign(bar, { max: learners, value: marked });
  else bar.removeAttribute("value");
  goButton.hidden = !resting || done;
  downloads.element.hidden = !resting || marked === 0;
}

/** @param {typeof phase} next */
async function enter(next) {
  phase = next;
  const view = call("marking.view");
  for (const card of cards) card.show(view);
  downloads.show(view);
  showProgress();
  await showTable(view.exercises);
}

/** @param {AbortSignal} stop */
async function mark(stop) {
  if (call("marking.request")) await enter("reading");
  // The work may suggest other exercises before the reading is stopped, so the table is made again either way.
  await readClass(stop).finally(() => enter("marking"));
  await markClass(stop, (line) => {
    showLine(line);
    showProgress();
  });
}

/**
 * Does some work once all that was begun before it has ended, whether well or not.
 * @param {() => Promise<void>} work
 */
function inTurn(work) {
  lastWork = lastWork.then(() => attempt(work));
}

/**
 * Stops the marking, makes an edit, and marks whatever then needs it.
 * @param {() => unknown} edit
 */
function change(edit) {
  stopper.abort();
  stopper = new AbortController();
  const stop = stopper.signal;
  inTurn(async () => {
    phase = "reading";
    showProgress();
    fill(trouble);
    await attempt(edit);
    isKept = await keepClass();
    await mark(stop).catch((error) => fill(trouble, !stop.aborted && messageOf(error)));
    await showCauses();
    phase = "resting";
    showProgress();
  });
}

/** Keeps a change that needs no marking. */
function keepSoon() {
  inTurn(async () => {
    isKept = await keepClass();
    showProgress();
  });
}

function askToClear() {
  const clearClass = () => call("marking.clear");
  if (!call("marking.progress").unsaved) return change(clearClass);
  const clear = () => {
    dialog.close();
    change(clearClass);
  };
  const dialog = showDialog(
    "Clear the class?",
    make("p", {}, "You have not downloaded these marks."),
    button("Clear them all the same", clear, { id: "marking-clear-anyway" }),
  );
}

/**
 * Fills the panel, and takes up any class from before a reload.
 * @param {HTMLElement} panel
 */
export function build(panel) {
  const [task, inputs, notes] = cards.map(({ element }) => element);
  const run = make("div", { id: "marking-run", class: "row" }, stopButton, status, bar, goButton, downloads.element);
  fill(panel, make("h2", { class: "unseen" }, "Mark a class"), task, inputs, notes, run, trouble, ...results);
  addEventListener("focus", keepSoon); // A duplicate of this tab may have cleared the records that the two share.
  inTurn(async () => {
    for (let i = 0; call("marking.readCourse", i); i++) await breathe();
    call("marking.open");
    await resumeClass();
  });
}

/** Takes in any pack that has been written or changed since the panel was last open. */
export function open() {
  const wasStopped = stopper.signal.aborted;
  change(() => call("marking.open"));
  if (wasStopped) stopper.abort();
}

/**
 * Adds files and folders to the class.
 * @param {Parameters<typeof addFiles>[0]} items
 */
export function addDropped(items) {
  change(() => addFiles(items));
}
