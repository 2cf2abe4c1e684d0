// The column of the lab's steps: which are done, what the open one asks for, and what its check found.

import { button } from "../button.js";
import { fill, make, whenChanged } from "../dom.js";
import { goTo } from "../fragment.js";
import { loadPart } from "../parts.js";

/** @import { coding } from "../calls.js" */

/** A paragraph of a check's message that is indented is a table of what went in and what came out. @param {string} text */
const paragraph = (text) =>
  text.startsWith("  ") ? make("pre", {}, text.replace(/^ {2}/gm, "")) : make("p", {}, text);

/** Makes the column, once the part that draws its Markdown has loaded. */
export async function makeSteps() {
  const { drawMarkdown } = await loadPart("markdown");
  /** @param {string} text Its names are already in the learner's language. */
  const draw = (text) => drawMarkdown(text, (/** @type {string} */ code) => code);

  const place = make("div", { id: "lab-place" });
  const list = make("nav", { id: "lab-list", "aria-label": "Steps" });
  const title = make("h2", { id: "lab-title", tabindex: -1 });
  const task = make("div", { id: "lab-task" });
  const result = make("div", { id: "lab-result", class: "result", role: "status" });
  const scroller = make("div", { id: "lab-text" }, title, task, result);

  const showPlace = whenChanged((/** @type {Pick<coding.LabView, "map" | "title">} */ view) => {
    const back = button("‹ Map", () => goTo(view.map), { id: "lab-map", class: "minor" });
    fill(place, back, view.title);
  });

  const showList = whenChanged((/** @type {Pick<coding.LabView, "steps" | "step">} */ { steps, step }) => {
    /** @param {coding.LabStep} each @param {number} index */
    function stepButton({ title, address, done }, index) {
      const label = `Step ${index + 1}: ${title}${done ? ", done" : ""}`;
      const state = { class: done && "done", "aria-current": index + 1 === step && "step" };
      const attributes = { ...state, title: label, "aria-label": label };
      return button(done ? "✓" : String(index + 1), () => goTo(address), attributes);
    }
    const focused = [...list.children].findIndex((child) => child === document.activeElement);
    fill(list, ...steps.map(stepButton));
    list.querySelectorAll("button")[focused]?.focus();
  });

  const showTask = whenChanged((/** @type {string[]} */ [heading, text, hint]) => {
    title.textContent = heading;
    fill(task, draw(text), make("details", {}, make("summary", {}, "Hint"), draw(hint)));
    scroller.scrollTop = 0;
  });

  const showResult = whenChanged((/** @type {coding.Result | null} */ r) => {
    if (result.contains(document.activeElement)) title.focus();
    if (!r) return fill(result);
    const { offer } = r;
    const [first, ...more] = r.text.split("\n\n");
    const words = make("p", {}, r.title && make("strong", {}, r.title), " ", first);
    const go = offer && button(offer.label, () => goTo(offer.address ?? {}), { class: "primary" });
    fill(result, make("div", { class: `message ${r.kind}` }, words, ...more.map(paragraph), go));
    result.scrollIntoView({ block: "nearest" });
  });

  return {
    element: make("div", { id: "lab-steps" }, place, list, scroller),
    /** @param {coding.LabView} view */
    show({ map, title, steps, step, task, hint, result }) {
      showPlace({ map, title });
      showList({ steps, step });
      showTask([`${step}. ${steps[step - 1].title}`, task, hint]);
      showResult(result);
    },
  };
}
