// Trying the exercises as a pupil, in the code panel, and the way back.

import { button } from "../button.js";
import { byId, make } from "../dom.js";
import { withAnswersRun } from "../files.js";
import { call } from "../go.js";
import { onFrame } from "../loop.js";
import { clearMessage } from "../messages.js";
import { openPanel } from "../panels.js";

/** @param {HTMLElement} panel */
async function rehearse(panel) {
  clearMessage();
  // The author may leave while the answers run.
  await withAnswersRun(() => (panel.hidden ? {} : call("author.rehearse")));
  if (!call("author.rehearsing")) return;
  openPanel("code");
  scrollTo(0, 0);
}

/**
 * Makes the button, and the bar that shows for as long as it lasts.
 * @param {HTMLElement} panel The editor's.
 */
export function rehearseButton(panel) {
  const bar = make(
    "div",
    { id: "author-rehearsal", class: "message", hidden: true },
    make("p", {}, "Nothing that you do here is kept."),
    button("Back to the editor", () => openPanel("editor"), { id: "author-back", class: "primary" }),
  );
  byId("stage").prepend(bar);
  onFrame((_, asked) => asked && (bar.hidden = !call("author.rehearsing")));
  return button("Try as a pupil", () => rehearse(panel), { id: "author-try", class: "primary" });
}
