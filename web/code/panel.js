// The code panel: it puts the parts together, and ties them to the rest of the page.

import { button, rapidButton } from "../button.js";
import { byId, fill, make, whenChanged } from "../dom.js";
import { takeDropped } from "../files.js";
import { goTo, onFragment, pinFragment } from "../fragment.js";
import { call } from "../go.js";
import { onControlEnter } from "../keyboard.js";
import { onFrame } from "../loop.js";
import { addPanel, isOpen } from "../panels.js";
import { pageLanguages } from "../parts.js";
import { editor, editorAside } from "./editor.js";
import { openDropped, programMenu } from "./files.js";
import { functionList } from "./functions.js";
import { heading, starGoals } from "./heading.js";
import { dismiss, starting, startJobs } from "./jobs.js";
import { player } from "./player.js";
import { cases, output, result } from "./results.js";
import { onView, request } from "./state.js";
import { taskText } from "./task.js";
import { variables } from "./variables.js";

/** @import { Args, Verb } from "../calls.js" */

/** As in layout.css. */
const NARROW = matchMedia("(max-width: 899.9px), (max-height: 480px)");
/** The pixels that a few lines of the program take, with a message under them. */
const FEW_LINES = 240;

const barBottom = () => document.querySelector(".top")?.getBoundingClientRect().bottom ?? 0;

/** @type {Record<string, string> | undefined} The fields of the open exercise's fragment. */
let exercise;

/**
 * Makes a request whose effect is on the board. On a phone that brings the board and the program into view.
 * @template {Verb<"code">} V
 * @param {V} verb
 * @param {Args<`code.${V}`>} args
 */
function watch(verb, ...args) {
  const before = exercise?.exercise;
  request(verb, ...args);
  if (verb === "record" || verb === "walk") byId("board").focus({ preventScroll: true });
  if (!NARROW.matches) return;
  const [board, program] = [byId("board").getBoundingClientRect(), byId("code-editor").getBoundingClientRect()];
  if (exercise?.exercise !== before) scrollTo(0, 0);
  else if (verb === "record") byId("title").scrollIntoView();
  else if (board.right <= program.left) byId("code-program").scrollIntoView();
  else if (board.top < barBottom() || program.top > innerHeight - FEW_LINES) byId("board").scrollIntoView();
}

function toolbar() {
  const shortcut = { title: "Ctrl+Enter", "aria-keyshortcuts": "Control+Enter" };
  const run = button("Run", () => watch("run"), { id: "code-run", class: "primary", ...shortcut });
  const step = rapidButton("Step", () => watch("step"), { id: "code-step" });
  const stop = button("Stop", () => watch("stop"), { id: "code-stop" });
  const check = button("Check", () => watch("check"), { id: "code-check", class: "check" });
  const record = button("Record", () => watch("record"), { id: "code-record" });
  const walk = button("Play it", () => watch("walk"), { id: "code-walk" });
  onView(({ task, mode }) => {
    if (task) [check.hidden, record.hidden, walk.hidden] = [!task.key, !task.canRecord, !task.canWalk];
    stop.ariaDisabled = String(!mode);
    record.ariaPressed = String(mode === "recording");
    walk.ariaPressed = String(mode === "walking");
  });
  return make("div", { class: "tools" }, run, step, stop, check, record, walk, ...programMenu());
}

/** @param {HTMLElement} element */
function build(element) {
  call("code.limitLanguages", pageLanguages);
  startJobs();
  const chips = cases((number, clicked) => (clicked ? watch : request)("case", number));
  const message = result(({ address }) => (address ? goTo(address) : watch("takeOffer")));
  const [text, ...hints] = taskText();
  /** @param {string} id @param {string} label */
  const scrolling = (id, label) => ({ id, role: "group", "aria-label": label, tabindex: 0 });
  fill(
    element,
    make("div", scrolling("code-task", "Task"), heading(), text, starGoals(), ...hints),
    make("div", { id: "code-program" }, toolbar(), make("div", { id: "code-sheet" }, editor(), starting, message)),
    make("div", scrolling("code-aside", "About the run"), variables(), output(), chips, editorAside),
  );
  byId("board").after(make("div", { id: "code-stage" }, ...player()));
  onControlEnter(element, () => watch("run"));
  element.addEventListener("drop", (event) => takeDropped(event, openDropped), { capture: true });
  // Beside the board an exercise has room for the list under its text. Elsewhere it would part the task from the board.
  const functions = functionList();
  const placeFunctions = () => {
    const place = byId(exercise && !NARROW.matches ? "code-task" : "code-aside");
    if (functions.parentElement !== place) place.append(functions);
  };
  NARROW.addEventListener("change", placeFunctions);
  onView(({ task }) => {
    if (!task) return;
    exercise = task.address;
    document.body.toggleAttribute("data-exercise", Boolean(exercise));
    document.body.toggleAttribute("data-no-board", !task.hasBoard);
    placeFunctions();
    if (isOpen("code")) pinFragment(exercise);
  });
}

/** Adds the panel. */
export function startCode() {
  addPanel({
    id: "code",
    label: "Code",
    build,
    claims: (fields) => !fields.has("panel") && (fields.has("exercise") || fields.has("code")),
    opened(fields) {
      byId("code-aside").append(byId("as-text")); // Under the board, it would push the run's variables out of sight.
      // A fragment is about to say what to show, so free play is not drawn first.
      if (fields) call("code.open");
      else request("open");
    },
    closed() {
      byId("notes").before(byId("as-text"));
      request("leave");
      dismiss();
    },
  });

  let previewing = false;
  const follow = () => isOpen("code") && request("follow", previewing);
  const followScreen = whenChanged(follow);
  onFrame((screen) => {
    previewing = screen.preview;
    followScreen([screen.game, screen.moment, screen.preview]);
  });
  addEventListener("focus", follow);
  addEventListener("fileopened", follow); // An import may bring the open program.

  onFragment((fields) => isOpen("code") && request("openLink", Object.fromEntries(fields)));
}
