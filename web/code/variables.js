// The variables and the calls in progress, at the step that is showing.

import { fill, make, whenChanged } from "../dom.js";
import { onView } from "./state.js";

/** @import { coding } from "../calls.js" */

/** @param {coding.Variable} variable */
function row({ name, value, changed }) {
  const shown = changed ? make("mark", {}, value, make("span", { class: "unseen" }, ", just changed")) : value;
  return make("div", {}, make("dt", {}, name), make("dd", {}, shown));
}

/** @param {coding.Scope} scope */
const box = ({ title, variables }) =>
  make(
    "div",
    { class: title ? "call" : "top-level" },
    title && make("h4", {}, title),
    variables.length > 0 && make("dl", {}, ...variables.map(row)),
  );

/** Makes the place for them. The innermost call comes first, where it is always in sight. */
export function variables() {
  const element = make("div", { id: "code-variables", role: "group", "aria-label": "Variables" });
  const show = whenChanged((/** @type {coding.Scope[]} */ scopes) => {
    element.hidden = scopes.length === 0;
    fill(element, make("h3", {}, "Variables and calls"), ...scopes.map(box).reverse());
  });
  onView(({ playback }) => show(playback?.scopes ?? []));
  return element;
}
