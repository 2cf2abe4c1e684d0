// Writing exercises, in the editor's panel. internal/page/author decides all that it shows.

import { button } from "../button.js";
import { byId, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { onFrame, refresh } from "../loop.js";
import { lender, region, textInput, write } from "./controls.js";
import { beginnings, buildList } from "./list.js";
import { buildPrograms } from "./programs.js";
import { rehearse } from "./rehearsal.js";
import { buildRules } from "./rules.js";
import { buildTask } from "./task.js";
import { buildVerdict } from "./verdict.js";
import { buildWorld } from "./world.js";

/** @import { author } from "../calls.js" */

export { rehearse };

const STEPS = { world: "World", task: "Task", programs: "Programs", rules: "Rules" };

const INTRODUCTION =
  "Draw a world, write the task and your own answer, and download a page for your class. " +
  "Your work is kept in this browser as you go.";

/** @param {author.Open} open */
function heading({ title, step }) {
  const tabs = Object.entries(STEPS).map(([id, label]) =>
    button(label, () => write("step", id), { id: `author-step-${id}`, "aria-current": String(id === step) }),
  );
  return [
    textInput("title", "Title of the exercise", title, (typed) => write("title", typed)),
    make("nav", { id: "author-step", class: "tabs", "aria-label": "Steps" }, ...tabs),
  ];
}

/**
 * Adds the exercises to the editor. They show while its panel has the attribute data-writing.
 * @param {HTMLElement} panel
 */
export function startAuthor(panel) {
  const [list, verdict] = [buildList(), buildVerdict()];
  const [world, task, programs, rules] = [buildWorld(), buildTask(), buildPrograms(), buildRules()];
  const head = region(make("div", { class: "naming" }), heading);
  const top = make("div", { class: "head" }, head.element);
  const steps = [world, task, programs, rules].map((step) => step.element);
  const tryButton = button("Try as a pupil", rehearse, { id: "author-try", class: "primary" });
  const foot = make("div", { class: "outcome" }, ...verdict.elements, tryButton);
  const sheet = make("div", { id: "author-sheet" }, ...steps, foot);
  const empty = make("div", { id: "author-empty", class: "card" });
  const cards = /** @type {Element} */ (panel.querySelector(".cards"));
  cards.before(make("div", { id: "author" }, top, sheet, empty));
  cards.prepend(list.element);

  const loans = [
    lender(byId("editor-history"), (element) => top.append(element)),
    lender(/** @type {Element} */ (byId("editor-title").parentElement), (element) => list.element.prepend(element)),
    ...world.loans,
  ];
  const lend = whenChanged((/** @type {boolean} */ writing) => loans.forEach((loan) => loan(writing)));

  onFrame((_, asked) => {
    if (!asked) return;
    const writing = panel.hasAttribute("data-writing");
    const screen = writing && !panel.hidden ? call("author.screen") : undefined;
    const open = screen?.open ?? undefined;
    lend(writing);
    [sheet.hidden, head.element.hidden, empty.hidden] = [!open, !open, Boolean(open)];
    if (screen && !empty.firstChild)
      empty.append(make("h3", {}, "Write an exercise"), make("p", {}, INTRODUCTION), beginnings(screen.games));
    list.show(screen);
    head.show(open);
    world.show(open?.world);
    task.show(open?.task);
    programs.show(open?.programs);
    rules.show(open?.rules);
    verdict.show(screen);
  });
  refresh();
}
