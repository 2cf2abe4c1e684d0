// The bridge to text: the same program in Python or JavaScript, as the blocks change.

import { slowButton } from "../button.js";
import { request } from "../code/state.js";
import { fill, make } from "../dom.js";
import { call } from "../go.js";
import { attempt } from "../messages.js";
import { loadPart } from "../parts.js";

/** @import { blocks } from "../calls.js" */

/** Makes the text's pane, with its controls over it. */
export function makeBridge() {
  const choice = make("select", {
    id: "blocks-text-language",
    class: "minor",
    "aria-label": "Show the blocks as text",
  });
  const onward = slowButton("Continue as text", continueAsText, { id: "blocks-continue", class: "minor" });
  const pane = make("div", { id: "blocks-text", hidden: true });
  /** @type {Promise<ReturnType<typeof import("../text-editor/main.js").makeViewer>> | undefined} */
  let viewer;
  /** @type {blocks.Line[]} */
  let lines = [];
  let [source, chosen] = ["", 0];
  /** @type {string[]} The languages that the exercise may be written in. */
  let offered = [];

  function continueAsText() {
    request("continueIn", choice.value, call("blocks.continue", source, choice.value));
  }

  async function draw() {
    pane.hidden = !choice.value;
    onward.hidden = !offered.includes(choice.value);
    if (pane.hidden) return;
    viewer ??= loadPart("text-editor").then(({ makeViewer }) => makeViewer());
    const { element, show } = await viewer;
    if (!choice.value) return;
    if (!element.isConnected) fill(pane, element);
    lines = call("blocks.text", source, choice.value);
    show(choice.value, lines.map((line) => line.text).join("\n"));
    await mark();
  }

  async function mark() {
    const belongs = (/** @type {blocks.Line} */ line) => line.blocks.includes(chosen);
    (await viewer)?.markLines(lines.findIndex(belongs) + 1, lines.findLastIndex(belongs) + 1);
  }

  choice.addEventListener("change", () => {
    call("setSetting", "blocksText", choice.value || "none");
    attempt(draw);
  });

  return {
    element: make("div", { id: "blocks-bridge" }, make("div", { class: "row" }, choice, onward), pane),
    /** Begins with another program. */
    open() {
      chosen = 0;
      const languages = call("blocks.languages");
      offered = languages.filter((language) => language.offered).map((language) => language.id);
      const options = languages.map(({ id, name }) => make("option", { value: id }, `Your blocks as ${name}`));
      fill(choice, ...options, make("option", { value: "" }, "No text"));
      const setting = call("setting", "blocksText");
      choice.value = setting === "none" ? "" : setting || offered[0] || languages[0].id;
    },
    /** @param {string} program */
    show(program) {
      source = program;
      attempt(draw);
    },
    /** Marks the lines of a block. @param {number} number 0 for none. */
    choose(number) {
      chosen = number;
      mark();
    },
  };
}
