// What a cell of the table opens: the program, its message, and a replay on any of its worlds.

import { showDialog } from "../dialog.js";
import { make } from "../dom.js";
import { call } from "../go.js";
import { attempt } from "../messages.js";
import { loadPart } from "../parts.js";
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

/** @param {marking.Place} place */
export function openCell(place) {
  if (document.getElementById("marking-cell")) return;
  const detail = call("marking.detail", place);
  const earlier = detail.replaces ? `, which is later than ${detail.replaces.join(", ")}, and counts` : "";
  const replay = detail.language && detail.worlds ? buildReplay(place, detail) : undefined;
  const dialog = showDialog(
    detail.title,
    make(
      "div",
      { id: "marking-message" },
      make("strong", { class: detail.status }, standing(detail)),
      " ",
      !detail.missing && detail.message,
    ),
    !detail.missing && make("p", {}, `From ${detail.file}${earlier}.`),
    replay && make("div", { class: "sides" }, showProgram(detail), replay.element),
  );
  dialog.id = "marking-cell";
  dialog.classList.toggle("wide", Boolean(replay));
  dialog.addEventListener("close", () => replay?.close());
}
