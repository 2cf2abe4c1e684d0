// What a cell of the table opens: the program, its message, and a replay on any of its worlds.

import { showDialog } from "../dialog.js";
import { make } from "../dom.js";
import { call } from "../go.js";
import { attempt } from "../messages.js";
import { loadPart } from "../parts.js";
import { starRow } from "../stars.js";
import { buildReplay } from "./replay.js";

/** @import { marking } from "../calls.js" */

/** @type {ReturnType<typeof import("../text-editor/main.js").makeViewer> | undefined} */
let viewer;

/**
 * Puts a cell into words.
 * @param {marking.Cell} cell
 */
export const standing = ({ missing, passed, total }) => (missing ? "Not handed in." : `Passed ${passed} of ${total}.`);

/** @param {marking.Detail} detail */
function showProgram({ language, program, wrong }) {
  const holder = make("div", { id: "marking-program" });
  attempt(async () => {
    viewer ??= (await loadPart("text-editor")).makeViewer();
    if (!viewer) return;
    holder.append(viewer.element);
    viewer.show(language, program);
    viewer.markLines(wrong, wrong);
  });
  return holder;
}

/** Lists the steps of the lab, each of which opens on its message. @param {marking.Detail} detail */
function showSteps({ steps = [] }) {
  const items = steps.map(({ title, status, message }) => {
    const line = [make("strong", { class: status }, status), " ", title];
    return make(
      "li",
      {},
      message ? make("details", {}, make("summary", {}, ...line), make("pre", {}, message)) : make("p", {}, ...line),
    );
  });
  return make("ol", { id: "marking-steps" }, ...items);
}

/**
 * Shows what is behind a cell, in a dialog.
 * @param {marking.Place} place
 */
export function openCell(place) {
  if (document.getElementById("marking-cell")) return;
  const detail = call("marking.detail", place);
  const earlier = detail.replaces ? `, which is later than ${detail.replaces.join(", ")}, and counts` : "";
  const replay = detail.language && detail.worlds ? buildReplay(place, detail) : undefined;
  const side = detail.language && detail.steps ? showSteps(detail) : replay?.element;
  const dialog = showDialog(
    detail.title,
    make(
      "div",
      { id: "marking-message" },
      make("strong", { class: detail.status }, standing(detail)),
      " ",
      detail.stars > 0 && starRow(detail.stars),
      " ",
      !detail.missing && (detail.steps ? detail.message.split("\n")[0] : detail.message),
    ),
    !detail.missing && make("p", {}, `From ${detail.file}${earlier}.`),
    side && make("div", { class: "sides" }, showProgram(detail), side),
  );
  dialog.id = "marking-cell";
  dialog.classList.toggle("wide", Boolean(side));
  dialog.addEventListener("close", () => replay?.close());
}
