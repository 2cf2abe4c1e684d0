// Carries Go's questions about the drawing to two workers, and shows the verdict.

import { asker, Background, Lull } from "../background.js";
import { make } from "../dom.js";
import { call } from "../go.js";
import { act } from "../loop.js";
import { verdictIn } from "../status.js";

/**
 * Returns a function that asks a worker whenever the ID of its question changes.
 * @param {boolean} thorough
 */
function judge(thorough) {
  const worker = new Background();
  if (!thorough) worker.warm();
  return asker(
    worker,
    "editor.judge",
    () => call("editor.question", thorough),
    (answer) => act("editor.answer", answer),
  );
}

/**
 * Makes the line that says whether the board can be won.
 * @returns {import("./controls.js").Part}
 */
export function buildVerdict() {
  const element = make("p", { id: "editor-verdict", role: "status" });
  const [askQuick, askThorough] = [judge(false), judge(true)];
  const lull = new Lull();
  const showWords = verdictIn(element);
  return {
    element,
    show({ quick, thorough, status, headline, detail }) {
      askQuick(quick);
      if (quick !== 0) lull.postpone();
      askThorough(lull.hasCome ? thorough : 0);
      element.setAttribute("aria-busy", String(quick !== 0));
      showWords({ status, headline, detail });
    },
  };
}
