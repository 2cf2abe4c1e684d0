// Replays a report's failures. The rules and the pictures are the page's, in a frame.

/** @typedef {{name: string, args?: unknown[]}} Move */
/** @typedef {{case: number, message: string, output?: string, moves?: Move[], after?: object}} Failure */
/** @typedef {{name: string, world: {game: string} | null}} Scene */

/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);

/** @param {string} text JSON, in gzip, in base64 for URLs */
function unpack(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @returns {Promise<Scene[]>} */
async function startBoard() {
  const { scenes, page } = await unpack(byId("player").dataset.player);
  await new Promise((loaded) => Object.assign(byId("board"), { onload: loaded, srcdoc: page }));
  // The page starts on a game of its own, which must not pass for the learner's.
  const world = scenes.find((/** @type {Scene} */ scene) => scene.world)?.world;
  byId("board").contentWindow.postMessage({ world, moves: [] }, "*");
  await new Promise((shown) => addEventListener("message", shown, { once: true }));
  byId("board").classList.add("ready");
  return scenes;
}

/** @type {Scene[]} */
let scenes = [];
/** @type {Promise<Scene[]> | undefined} */
let starting;
/** @type {Failure[]} */
let failures = [];
let timer = 0;

const current = () => failures[byId("failure").selectedIndex];

/** @param {number} step @param {boolean} [animate] Whether the board shows the step before. */
function show(step, animate) {
  const { moves = [], after } = current();
  const world = step > 0 && after ? after : scenes[current().case].world;
  const message =
    animate && !after ? { moves: [moves[step - 1]] } : { world, moves: after ? [] : moves.slice(0, step) };
  byId("board").contentWindow.postMessage(message, "*");
  byId("step").value = step;
  let words = "the start";
  if (step > 0 && after) words = "as the function left it";
  else if (step > 0) words = `${moves[step - 1].name}(${JSON.stringify(moves[step - 1].args ?? []).slice(1, -1)})`;
  byId("said").value = `${step} of ${byId("step").max}: ${words}`;
}

function pause() {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = "Play";
}

function play() {
  const slider = byId("step");
  if (slider.value === slider.max) show(0);
  byId("play").textContent = "Pause";
  const flying = scenes[current().case].world?.game === "fireplane";
  const wait = current().after ? 900 : flying ? 25 : 200;
  timer = setInterval(() => (slider.value === slider.max ? pause() : show(Number(slider.value) + 1, true)), wait);
}

function choose() {
  pause();
  const failure = current();
  byId("message").textContent = failure.message;
  byId("printed").textContent = failure.output ? `The program printed:\n${failure.output}` : "";
  byId("step").max = failure.after ? 1 : (failure.moves?.length ?? 0);
  byId("replay").hidden = !scenes[failure.case].world;
  if (byId("replay").hidden) return;
  show(0);
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) play();
}

addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.dataset.failures) return;
  byId("who").textContent = target.closest("tr")?.firstElementChild?.textContent;
  byId("player").showModal();
  [scenes, failures] = await Promise.all([(starting ??= startBoard()), unpack(target.dataset.failures)]);
  byId("failure").replaceChildren(...failures.map((failure) => new Option(scenes[failure.case].name)));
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
