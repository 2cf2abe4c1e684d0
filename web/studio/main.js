// The studio: a game beside the program that makes it, or a shared game by itself.

import { button } from "../button.js";
import { byId, fill, make } from "../dom.js";
import { goTo } from "../fragment.js";
import { call } from "../go.js";
import { attempt } from "../messages.js";
import { makeGame } from "./game.js";
import { offerCopy } from "./lab.js";
import { offerGame as offerProject } from "./projects.js";
import { makeWorkbench } from "./workbench.js";

/** @import { projects, studio } from "../calls.js" */

const panel = byId("studio-panel");
const game = makeGame(showProblem);
const title = make("h1", {});
const trouble = make("p", { id: "studio-trouble", role: "alert" });
const fullScreen = button("Full screen", toggleFullScreen, { id: "studio-full", hidden: !document.fullscreenEnabled });
const seeCodeButton = button("See the code", seeCode, { id: "studio-see-code" });
const playerTools = make("div", { class: "row" }, fullScreen, seeCodeButton);

/** @type {ReturnType<typeof makeWorkbench> | undefined} A player never waits for the editor. */
let making;
/** @type {Awaited<typeof making>} */
let workbench;
/** @type {projects.Game | undefined} The shared game, while it has the page to itself. */
let shared;
let inLab = false;

fill(panel, make("div", { id: "studio-player" }, title, playerTools, trouble), game.element);
const isAuthoring = () => !panel.hidden && !shared;
const follow = () => isAuthoring() && attempt(() => workbench?.refresh());
for (const event of ["focus", "storage", "fileopened"]) addEventListener(event, follow);
addEventListener("drop", (event) => isAuthoring() && workbench?.takeDrop(event), { capture: true });

/** @param {studio.Problem | null} problem @param {boolean} carriedOn */
function showProblem(problem, carriedOn) {
  if (shared) fill(trouble, problem && `This game has a fault. ${problem.message}`);
  else workbench?.showProblem(problem, carriedOn);
}

/** Offers the ways to share what is open. */
export function offerGame() {
  if (inLab) offerCopy("The lab is your own work, to hand in. You can share a copy of it.");
  else offerProject();
}

function toggleFullScreen() {
  return document.fullscreenElement ? document.exitFullscreen() : panel.requestFullscreen();
}

function seeCode() {
  if (shared) call("studio.adopt", shared);
  goTo({ panel: "studio" });
}

/**
 * Shows a shared game, or else the lab or the learner's own project. While the studio is closed, its clock stands.
 * @param {boolean} shows
 * @param {projects.Game | undefined} wanted
 * @param {boolean} wantsLab
 */
export async function show(shows, wanted, wantsLab) {
  inLab = wantsLab;
  const isOther = wanted !== shared;
  if (isOther) setShared(wanted);
  if (!shows) game.setAway(true);
  else if (!wanted) await edit();
  else if (isOther) await play(wanted);
}

/** @param {projects.Game} [wanted] */
function setShared(wanted) {
  shared = wanted;
  workbench?.reset();
  panel.classList.remove("lab");
  document.body.toggleAttribute("data-playing", Boolean(shared));
  if (document.fullscreenElement && !shared) document.exitFullscreen();
  if (shared) document.title = title.textContent = shared.name;
  fill(trouble);
}

async function edit() {
  making ??= makeWorkbench(game);
  workbench = await making;
  if (!isAuthoring()) return;
  const [steps, program, reference] = workbench.elements;
  if (!program.isConnected) game.element.before(steps, program, reference);
  panel.classList.toggle("lab", inLab);
  workbench.useLab(inLab);
  workbench.tools.append(game.sound);
  game.setAway(!reference.hidden);
  workbench.refresh();
}

/** @param {projects.Game} wanted */
async function play(wanted) {
  playerTools.prepend(game.sound);
  game.setAway(false);
  await game.run(wanted, { focus: true });
}
