// The table of learners by exercises, and under it the causes of each exercise's failures.

import { button } from "../button.js";
import { breathe, fill, make } from "../dom.js";
import { call } from "../go.js";
import { openCell, standing } from "./cell.js";

/** @import { marking } from "../calls.js" */

/** @type {Record<string, [number, number]>} The arrows move by so many lines and columns. */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LINES_AT_ONCE = 10;

const [head, body] = [make("tr"), make("tbody", { onkeydown: moveFocus, onfocusin: keepPlace })];
const scroller = make(
  "div",
  { id: "marking-table", role: "region", "aria-label": "Marks", hidden: true },
  make("table", {}, make("thead", {}, head), body),
);
const causes = make("div", { id: "marking-causes" });
/** @type {string[]} */
let exercises = [];

/** The table and the causes. */
export const results = [scroller, causes];

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const cell = /** @type {HTMLElement} */ (event.target).closest("td");
  if (!cell || !(event.key in ARROWS)) return;
  const [down, right] = ARROWS[event.key];
  const line = /** @type {HTMLTableRowElement} */ (cell.parentElement).sectionRowIndex;
  body.rows[line + down]?.cells[cell.cellIndex + right]?.querySelector("button")?.focus();
  event.preventDefault();
}

/**
 * Tab stops at only one cell: the one that had the focus last.
 * @param {{target: HTMLElement}} event
 */
function keepPlace({ target }) {
  body.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
  target.tabIndex = 0;
}

/** @param {marking.Cell} cell */
function lookOf({ missing, status, passed, total }) {
  if (missing) return { kind: "missing", text: "–" };
  if (status === "passed") return { kind: "passed", text: "✓" };
  return { kind: passed > 0 ? "partly" : "failed", text: `${passed}/${total}` };
}

/**
 * @param {marking.Cell} cell
 * @param {marking.Place} place
 */
function cellButton(cell, place) {
  const { kind, text } = lookOf(cell);
  const attributes = { class: kind, tabindex: -1, "aria-label": `${text} ${standing(cell)}` };
  return button(text, () => openCell(place), attributes);
}

/**
 * Shows a learner as Go has them now.
 * @param {number} line
 */
export function showLine(line) {
  const { name, file, cells, total } = call("marking.line", line);
  const row = body.rows[line] ?? body.insertRow();
  if (row.querySelector("button")) return;
  fill(
    row,
    make("th", { scope: "row" }, make("bdi", {}, name), file && make("small", {}, file)),
    ...exercises.map((_, column) => make("td", {}, cells && cellButton(cells[column], { line, column }))),
    make("td", {}, cells ? String(total) : ""),
  );
  if (!body.querySelector("[tabindex='0']")) row.querySelector("button")?.setAttribute("tabindex", "0");
}

/**
 * Makes the table afresh.
 * @param {string[]} titles
 */
export async function showTable(titles) {
  const { learners } = call("marking.progress");
  exercises = titles;
  scroller.hidden = learners === 0;
  const columns = ["Pupil", ...titles, `Total, out of ${titles.length}`];
  fill(head, ...columns.map((title) => make("th", { scope: "col" }, title)));
  fill(body);
  fill(causes);
  for (let line = 0; line < learners; line++) {
    showLine(line);
    if (line % LINES_AT_ONCE === 0) await breathe();
  }
}

/**
 * @param {marking.Cause} cause
 * @param {number} column
 */
function causeItem({ message, learners }, column) {
  const names = make("div", { class: "row" });
  const opener = (/** @type {number} */ line) =>
    button(call("marking.line", line).name, () => openCell({ line, column }));
  const summary = make("summary", {}, make("b", {}, `${learners.length} of the class:`), " ", message);
  return make("details", { ontoggle: () => fill(names, ...learners.map(opener)) }, summary, names);
}

/** Groups the failures of the learners who have their marks. */
export async function showCauses() {
  const cards = [];
  for (const [column, title] of exercises.entries()) {
    const items = call("marking.causes", column).map((cause) => causeItem(cause, column));
    if (items.length > 0) cards.push(make("div", { class: "card" }, make("h4", {}, title), ...items));
    await breathe();
  }
  fill(causes, cards.length > 0 && make("h3", {}, "What went wrong"), ...cards);
}
