// Carries Go's questions about the drawing to two workers, and shows the verdict.

import { asker, Background } from "../background.js";
import { fill, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { act, refresh } from "../loop.js";

/** Milliseconds without a change before long work begins, so that it does not compete with the drawing. */
const LULL = 400;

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
  let lull = 0;
  const endLull = () => {
    lull = 0;
    refresh();
  };
  const showWords = whenChanged((/** @type {string[]} */ [status, headline, detail]) => {
    element.dataset.status = status;
    fill(element, make("strong", {}, headline), " ", detail);
  });
  return {
    element,
    show({ quick, thorough, status, headline, detail }) {
      askQuick(quick);
      if (quick !== 0) {
        clearTimeout(lull);
        lull = setTimeout(endLull, LULL);
      }
      askThorough(lull === 0 ? thorough : 0);
      element.setAttribute("aria-busy", String(quick !== 0));
      showWords([status, headline, detail]);
    },
  };
}
