// The author's side of the studio: a project or the lab, its program and its files.

import { button, slowButton } from "../button.js";
import { fill, make } from "../dom.js";
import { takeDropped } from "../files.js";
import { goTo } from "../fragment.js";
import { call } from "../go.js";
import { onControlEnter } from "../keyboard.js";
import { attempt } from "../messages.js";
import { loadPart } from "../parts.js";
import { makeFiles } from "./files.js";
import { makeLab } from "./lab.js";
import { makeProjects } from "./projects.js";
import { makeReference } from "./reference.js";

/** @import { projects, studio } from "../calls.js" */
/** @import { Editor } from "../code/editor.js" */

/** As in layout.css. */
const ONE_COLUMN = matchMedia("(max-width: 899.9px)");

const OLD_WORLD = "If the world from before does not suit the new code, press Run.";

/**
 * Makes the workbench, once the editor has loaded.
 * @param {ReturnType<typeof import("./game.js").makeGame>} game
 */
export async function makeWorkbench(game) {
  /** @type {Editor} */
  const editor = (await loadPart("text-editor")).makeEditor(edited, "studio-code");
  const projects = makeProjects(refresh);
  const lab = await makeLab(followCheck, restart);
  const insert = (/** @type {string} */ text) => editor.write?.(text);
  const files = makeFiles(refresh, insert);
  const reference = makeReference(insert);
  const result = make("div", { id: "studio-result", class: "result", role: "status" });
  const referenceButton = button("Reference", () => showReference(!game.element.hidden), {
    id: "studio-look-up",
    "aria-pressed": "false",
  });
  const tools = make(
    "div",
    { id: "studio-tools", class: "tools" },
    button("Run", () => run(false), {
      id: "studio-run",
      class: "primary",
      title: "Start from the beginning (Ctrl+Enter)",
    }),
    button("Carry on", () => run(true), {
      id: "studio-carry-on",
      title: "Use the new code in this world (Ctrl+Shift+Enter)",
    }),
    button("Check", check, { id: "studio-check", class: "check", title: "See whether the step is done" }),
    referenceButton,
  );
  const openLab = slowButton("The Fire Plane lab", () => goTo({ exercise: "fireplane-lab" }), {
    id: "studio-open-lab",
  });
  const fileRow = make("div", { id: "studio-file-row", class: "row" }, ...files.elements, openLab);
  const place = make("div", { id: "studio-editor" }, editor.element);
  const element = make("div", { id: "studio-program" }, projects.element, lab.bar, tools, place, result, fileRow);
  onControlEnter(element, ({ shiftKey }) => run(shiftKey));
  /** @type {projects.View | undefined} */
  let view;
  let inLab = false;
  /** @type {studio.Problem | null} That of the running game. */
  let fault = null;

  /** @param {string} source */
  function edited(source) {
    if (view) view.game = { ...view.game, source };
    call(inLab ? "lab.edit" : "studio.edit", source);
  }

  /** Shows the open project as it is stored, and runs it if it is another, or has other files. */
  function refresh() {
    const before = view;
    view = inLab ? lab.refresh() : call("studio.view");
    const { language, source } = view.game;
    projects.show(view);
    const hasOtherFiles = JSON.stringify(view.game.files) !== JSON.stringify(before?.game.files);
    if (hasOtherFiles) files.show(view.game.files);
    if (view.key !== before?.key) {
      const functions = call("studio.reference", language).map(offerOf);
      editor.open({ key: view.key, language, source, functions, editor: "" });
      if (!reference.element.hidden) reference.show(language);
      showProblem(null, false);
    } else if (source !== before.game.source) {
      editor.replace(source);
    }
    const current = view.game;
    if (view.key !== before?.key || hasOtherFiles) attempt(() => game.run(current));
  }

  /** Starts the game afresh, and leaves the focus where it is. */
  function restart() {
    refresh();
    attempt(() => view && game.run({ ...view.game }));
  }

  function check() {
    restart();
    return lab.check();
  }

  function followCheck() {
    if (!inLab || !element.checkVisibility()) return;
    refresh();
    markWrong();
  }

  function markWrong() {
    editor.markWrong((fault?.line ? fault : null) ?? (inLab ? lab.wrong() : null));
  }

  /** @param {boolean} carryOn */
  async function run(carryOn) {
    if (!view) return;
    await showReference(false);
    if (ONE_COLUMN.matches) game.element.scrollIntoView();
    await game.run({ ...view.game }, { carryOn, focus: true });
  }

  /** @param {boolean} wanted */
  async function showReference(wanted) {
    if (wanted && view) await reference.show(view.game.language);
    [reference.element.hidden, game.element.hidden] = [!wanted, wanted];
    referenceButton.ariaPressed = String(wanted);
    game.setAway(wanted);
    if (wanted && ONE_COLUMN.matches) reference.element.scrollIntoView();
  }

  /** @param {studio.Problem | null} problem @param {boolean} carriedOn */
  function showProblem(problem, carriedOn) {
    const advice = problem && carriedOn && !problem.column && make("span", {}, OLD_WORLD);
    fill(result, problem && make("div", { class: "message failed" }, make("p", {}, problem.message, advice)));
    fault = problem;
    markWrong();
    if (problem && ONE_COLUMN.matches) result.scrollIntoView({ block: "nearest" });
  }

  return {
    elements: [lab.steps, element, reference.element],
    tools,
    refresh,
    showProblem,
    /** @param {DragEvent} event */
    takeDrop: (event) => takeDropped(event, (inLab ? lab : files).take),
    /** Makes refresh show the lab, or else the open project. @param {boolean} wanted */
    useLab(wanted) {
      inLab = wanted;
    },
    /** Makes the next refresh open and run the project afresh. */
    reset() {
      view = undefined;
      showReference(false);
    },
  };
}

/** A function as completion offers it. @param {studio.Entry} entry */
const offerOf = (entry) => ({ ...entry, help: entry.help.split(/(?<=\.)\s/)[0], sensor: true });
