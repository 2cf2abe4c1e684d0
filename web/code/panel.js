// The code panel: it puts the parts together, and ties them to the rest of the page.

import { byId, fill, make, whenChanged } from "../dom.js";
import { onFragment, pinFragment } from "../fragment.js";
import { call } from "../go.js";
import { onFrame } from "../loop.js";
import { addPanel, openPanel } from "../panels.js";
import { editor } from "./editor.js";
import { dismiss, startJobs, warm } from "./jobs.js";
import { player } from "./player.js";
import { cases, output, result } from "./results.js";
import { onView, request } from "./state.js";
import { footing, heading, openProgram } from "./task.js";

/** @import { Args, Verb } from "../calls.js" */

const isOpen = () => document.body.dataset.panel === "code";

/** The open exercise, as the fragment names it. */
let exercise = "";

function showAddress() {
  pinFragment(isOpen() && exercise ? { exercise } : undefined);
}

/**
 * Makes a request whose effect is on the board, which on a phone may be out of sight.
 * @template {Verb<"code">} V
 * @param {V} name
 * @param {Args<`code.${V}`>} args
 */
function watch(name, ...args) {
  request(name, ...args);
  if (!["run", "step", "check", "case", "record", "walk", "takeOffer"].includes(name)) return;
  if (name === "record" || name === "walk") byId("board").focus({ preventScroll: true });
  if (byId("board").getBoundingClientRect().top < 0) byId("stage").scrollIntoView();
}

/** Under the board, the panel would open out of sight. */
function reveal() {
  const below = byId("code-panel").getBoundingClientRect().top - innerHeight / 2;
  if (below > 0) scrollBy(0, below);
}

function toolbar() {
  /** @param {Verb<"code">} name @param {string} label @param {object} [attributes] */
  const button = (name, label, attributes) =>
    make("button", { id: `code-${name}`, onclick: () => watch(name), ...attributes }, label);
  const run = button("run", "Run", { class: "primary", title: "Ctrl+Enter", "aria-keyshortcuts": "Control+Enter" });
  const [stop, check] = [button("stop", "Stop"), button("check", "Check")];
  const [record, walk] = [button("record", "Record"), button("walk", "Play it")];
  onView(({ task, mode }) => {
    if (task) [check.hidden, record.hidden, walk.hidden] = [!task.key, !task.canRecord, !task.canWalk];
    stop.ariaDisabled = String(!mode);
    record.ariaPressed = String(mode === "recording");
    walk.ariaPressed = String(mode === "walking");
  });
  return make("div", { class: "row tools" }, run, button("step", "Step"), stop, record, walk, check);
}

/** @param {HTMLElement} element */
function build(element) {
  startJobs();
  const chips = cases((number, clicked) => (clicked ? watch : request)("case", number));
  fill(element, ...heading(), toolbar(), editor(), output(), chips, ...footing());
  byId("board").after(
    make(
      "div",
      { id: "code-stage" },
      ...player(),
      result(() => watch("takeOffer")),
    ),
  );
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    watch("run");
  });
  element.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || !/\.[mc]?js$/i.test(file.name)) return;
    event.preventDefault();
    openProgram(file);
  });
  onView(({ task }) => {
    if (!task) return;
    exercise = task.address;
    document.body.toggleAttribute("data-exercise", exercise !== "");
    showAddress();
  });
}

/** Opens the panel on the first exercise of a pack that has just come in, if there is one. */
function showNewExercise() {
  const key = call("newExercise");
  if (!key) return;
  openPanel("code");
  request("choose", key);
}

/** Adds the panel. */
export function startCode() {
  addPanel({
    id: "code",
    label: "Code",
    build,
    opened() {
      request("open");
      warm();
      requestAnimationFrame(reveal);
    },
    closed() {
      request("leave");
      dismiss();
      showAddress();
    },
  });

  let previewing = false;
  const follow = () => isOpen() && request("follow", previewing);
  const followScreen = whenChanged(follow);
  onFrame((screen) => {
    previewing = screen.preview;
    followScreen([screen.game, screen.moment, screen.preview]);
  });
  // A game's tab takes the board, so an exercise cannot stay open beside it.
  byId("games").addEventListener("click", ({ target }) => {
    if (isOpen() && exercise && target instanceof HTMLButtonElement) request("choose", "");
  });
  addEventListener("focus", follow);
  addEventListener("fileopened", showNewExercise);
  // A recording borrows the player's game, which must be back before it is saved.
  addEventListener("pagehide", () => isOpen() && request("stop"), { capture: true });

  onFragment((fields) => {
    const key = call("newExercise");
    if (key && fields.size === 0) fields.set("exercise", key);
    if (!fields.has("exercise") && !fields.has("code") && !isOpen()) return;
    openPanel("code");
    request("openLink", Object.fromEntries(fields));
  });
}
