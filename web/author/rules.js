// The rules' step: the languages, commands and blocks on offer, and what a program is held to.

import { make } from "../dom.js";
import { choiceButtons, labelled, numberInput, region, write } from "./controls.js";

/** @import { author } from "../calls.js" */

/** @param {author.List} list */
const toggles = ({ id, label, choices }) =>
  make(
    "div",
    { id: `author-${id}-list`, class: "toggles" },
    make("h3", {}, label),
    choiceButtons(id, label, choices, (choice) => write("toggle", id, choice)),
  );

/** @param {author.Number} number */
function numberField({ id, label, value, empty }) {
  const input = numberInput(id, label, value || "", (typed) => write("setLimit", id, typed));
  input.placeholder = empty;
  return labelled(input);
}

/** Makes the step. */
export function buildRules() {
  const element = make("div", { id: "author-rules", class: "step card" });
  const form = region(element, (/** @type {author.Rules} */ { lists, numbers }) => [
    ...lists.map(toggles),
    make("div", { class: "line" }, ...numbers.map(numberField)),
  ]);
  return {
    element,
    /** @param {author.Rules | undefined} rules */
    show(rules) {
      element.hidden = !rules;
      form.show(rules);
    },
  };
}
