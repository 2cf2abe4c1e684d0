// Trying the exercises as a pupil, in the code panel, and the way back.

import { button } from "../button.js";
import { byId, make } from "../dom.js";
import { withAnswersRun } from "../files.js";
import { call } from "../go.js";
import { onFrame } from "../loop.js";
import { clearMessage } from "../messages.js";
import { isOpen, openPanel } from "../panels.js";

const bar = make(
  "div",
  { id: "author-rehearsal", class: "message", hidden: true },
  make("p", {}, "Nothing that you do here is kept."),
  button("Back to the editor", () => openPanel("editor"), { id: "author-back", class: "primary" }),
);
byId("stage").prepend(bar);
onFrame((_, asked) => {
  if (asked) bar.hidden = !call("author.rehearsing");
});

/** Shows the exercise that is being written as a pupil will see it. */
export async function rehearse() {
  clearMessage();
  // The author may leave while the answers run.
  await withAnswersRun(() => (isOpen("editor") ? call("author.rehearse") : {}));
  if (!call("author.rehearsing")) return;
  openPanel("code");
  scrollTo(0, 0);
}
