// The controls of a report's replays. The page, in a frame, works out each replay and draws it.

/** @import { app, learn } from "../../../../../web/calls.js" */

/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);

/** @param {string} text JSON, in gzip, in base64 for URLs */
function unpack(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @returns {Promise<{seed: string, exercises: Record<string, string>}>} */
async function startBoard() {
  const { page, ...task } = await unpack(byId("player").dataset.player);
  await new Promise((loaded) => Object.assign(byId("board"), { onload: loaded, srcdoc: page }));
  return task;
}

/** @param {"open" | "show"} name @param {unknown[]} args @returns {Promise<any>} */
function askBoard(name, ...args) {
  const { port1, port2 } = new MessageChannel();
  byId("board").contentWindow.postMessage({ name, args }, "*", [port2]);
  return new Promise((answer) => (port1.onmessage = ({ data }) => answer(data)));
}

/** @type {ReturnType<typeof startBoard> | undefined} */
let starting;
/** @type {{exercise: string, failures: {name: string, verdict: learn.Verdict}[], program: string}} */
let row;
/** @type {app.Replay} */
let replay;
let timer = 0;

/** @param {number} step @param {boolean} [slide] Whether the board shows the step before. */
async function show(step, slide = false) {
  byId("step").value = step;
  byId("said").value = `${step} of ${byId("step").max}: ${replay.steps[step]}`;
  byId("board").dataset.shown = JSON.stringify(await askBoard("show", step, slide));
  // The page starts on a game of its own, which must not pass for the learner's.
  byId("board").classList.add("ready");
}

function pause() {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = "Play";
}

function play() {
  const slider = byId("step");
  pause();
  if (slider.value === slider.max) show(0);
  byId("play").textContent = "Pause";
  const advance = () => (slider.value === slider.max ? pause() : show(Number(slider.value) + 1, true));
  timer = setInterval(advance, replay.pause);
}

async function choose() {
  pause();
  const { verdict } = row.failures[byId("failure").selectedIndex];
  byId("message").textContent = verdict.message;
  byId("printed").textContent = verdict.output ? `The program printed:\n${verdict.output}` : "";
  const { seed, exercises } = await (starting ??= startBoard());
  replay = await askBoard("open", exercises[row.exercise], seed, verdict);
  byId("step").max = replay.steps.length - 1;
  byId("replay").hidden = replay.steps.length === 0;
  if (byId("replay").hidden) return;
  show(0);
  if (byId("player").open && !matchMedia("(prefers-reduced-motion: reduce)").matches) play();
}

addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.failures) return;
  byId("who").textContent = target.closest("tr")?.firstElementChild?.textContent;
  byId("board").classList.remove("ready");
  byId("player").showModal();
  row = await unpack(target.dataset.failures);
  byId("failure").replaceChildren(...row.failures.map(({ name }) => new Option(name)));
  byId("program").textContent = row.program;
  choose();
});
byId("failure").addEventListener("change", choose);
byId("player").addEventListener("close", pause);
byId("play").addEventListener("click", () => (timer ? pause() : play()));
byId("step").addEventListener("input", () => {
  pause();
  show(Number(byId("step").value));
});

export {};
