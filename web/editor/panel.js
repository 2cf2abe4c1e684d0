// The way to the editor, to a test and back. It is in the core; the rest of this folder is a part.

import { button } from "../button.js";
import { byId, make } from "../dom.js";
import { onFragment, pinFragment } from "../fragment.js";
import { call } from "../go.js";
import { act, onFrame } from "../loop.js";
import { attempt } from "../messages.js";
import { addPanel, isOpen, openPanel } from "../panels.js";
import { loadPart } from "../parts.js";

/** @type {Record<string, string> | undefined} The address of a rehearsal that is about to begin. */
let awaited;

/** The editor shows the pack's levels or its exercises, and each has its own address. */
export function showAddress() {
  if (!isOpen("editor")) return;
  pinFragment(awaited ?? (call("editor.writing") ? { panel: "exercises" } : undefined));
}

/**
 * Goes on to try an exercise as a pupil, where Forward or a reload has led to that.
 * @param {URLSearchParams} fields
 */
async function rehearseAgain(fields) {
  awaited = Object.fromEntries(fields);
  await attempt(async () => (await loadPart("author")).rehearse());
  awaited = undefined;
  showAddress();
}

/** Shows the way back for as long as the draft is being played. */
function startTestBar() {
  const bar = make(
    "div",
    { id: "testing", class: "message", hidden: true },
    make("p", {}, "You are trying your pack."),
    button("Back to the editor", () => openPanel("editor"), { id: "testing-back", class: "primary" }),
    button("Stop", () => act("endTestPlay"), { id: "testing-end" }),
  );
  byId("stage").prepend(bar);
  onFrame((screen) => (bar.hidden = screen.loan !== "test"));
}

/** Adds the editor, which is built when it is first opened. */
export function startEditor() {
  addPanel({
    id: "editor",
    label: "Editor",
    alone: true,
    claims: (fields) => fields.get("panel") === "exercises",
    build: (panel) => attempt(async () => (await loadPart("editor")).build(panel)),
    opened() {
      call("editor.shows", true);
      showAddress();
      act("endTestPlay");
      attempt(async () => (await loadPart("editor")).open());
    },
    closed: () => act("editor.shows", false),
  });
  startTestBar();
  onFragment((fields) => {
    if (!isOpen("editor")) return;
    act("author.write", fields.get("panel") === "exercises");
    awaited = undefined;
    if (fields.has("exercise") && act("author.turnTo", fields.get("exercise") ?? "")) rehearseAgain(fields);
    showAddress();
  });
}
