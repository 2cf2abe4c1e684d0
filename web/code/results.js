// What came of a run or a check: the message, a chip for each world, and the output.

import { button } from "../button.js";
import { fill, listing, make, whenChanged } from "../dom.js";
import { keyCap } from "../help.js";
import { starRow } from "../stars.js";
import { onView } from "./state.js";

/** @import { coding } from "../calls.js" */

/** @type {Record<string, string>} */
const MARKS = { p: "passed", f: "failed", u: "not tried" };

/** @param {{key: string, label: string}} control */
const key = ({ key, label }) => make("span", {}, keyCap(key), " ", label);

/** Where the focus is left alone: the learner is going through the run, or has turned to something else. */
const OCCUPIED = "#code-transport, #code-step, #code-cases, dialog, .menu";

/**
 * Lights the stars of a pass, once, and lets Enter go on.
 * @param {HTMLElement} place
 */
function celebrate(place) {
  const message = /** @type {HTMLElement} */ (place.firstElementChild);
  if (message.classList.contains("finished")) return;
  message.classList.add("finished");
  if (!document.activeElement?.closest(OCCUPIED)) message.querySelector("button")?.focus();
}

/**
 * Makes the place for the message about a run or a check.
 * @param {(offer: coding.Offer) => void} take Acts on the offer of a result.
 */
export function result(take) {
  const element = make("div", { id: "code-result", class: "result", role: "status" });
  const show = whenChanged((/** @type {coding.Result | null} */ r) => {
    if (element.contains(document.activeElement)) document.getElementById("code-run")?.focus({ preventScroll: true });
    if (!r) return fill(element);
    const { offer, stars } = r;
    const [first, ...more] = [...r.text.split("\n"), ...(stars?.needs ?? [])];
    const words = make(
      "p",
      {},
      r.title && make("strong", {}, r.title),
      " ",
      first,
      ...more.map((line) => make("span", {}, line)),
    );
    const keys = r.keys && make("p", { class: "keys" }, ...r.keys.map(key));
    const way = offer && button(offer.label, () => take(offer), { class: r.kind === "passed" && "primary" });
    fill(element, make("div", { class: `message ${r.kind}` }, stars && starRow(stars.count), words, keys, way));
  });
  onView(({ result, finished }) => {
    show(result);
    if (finished && result?.kind === "passed") celebrate(element);
  });
  return element;
}

/**
 * Makes the chips, one for each world or case.
 * @param {(index: number, clicked: boolean) => void} choose
 */
export function cases(choose) {
  const legend = make("legend", {});
  const chips = make("div", {});
  const element = make("fieldset", { id: "code-cases" }, legend, chips);
  let [noun, drawn] = ["", ""];
  /** @param {unknown} _ @param {number} index */
  const chip = (_, index) =>
    make("input", { type: "radio", name: "case", onclick: (event) => choose(index, event.detail > 0) });
  onView(({ task, marks, summary, shown }) => {
    if (task && (task.cases !== noun || marks.length !== chips.children.length)) {
      [noun, drawn] = [task.cases, ""];
      fill(chips, ...Array.from(marks, chip));
    }
    legend.textContent = `${summary} Choose a ${noun.toLowerCase()} to see it.`;
    element.hidden = !marks;
    const inputs = /** @type {HTMLCollectionOf<HTMLInputElement>} */ (chips.children);
    for (let i = 0; marks !== drawn && i < marks.length; i++) {
      if (marks[i] === drawn[i]) continue;
      inputs[i].className = marks[i];
      inputs[i].title = inputs[i].ariaLabel = `${noun} ${i + 1}, ${MARKS[marks[i]]}`;
    }
    drawn = marks;
    if (marks) inputs[shown].checked = true;
  });
  return element;
}

/** Makes the place for what the program prints. */
export function output() {
  const element = listing("code-output", "Output");
  onView(({ output }) => {
    if (output === undefined) return;
    element.hidden = !output;
    element.textContent = output;
    element.scrollTop = element.scrollHeight;
  });
  return element;
}
