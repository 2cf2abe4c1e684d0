// Runs a marked program again on one world, and plays what it did.

import { Painter } from "../../play/painter.js";
import { button } from "../button.js";
import { make, messageOf } from "../dom.js";
import { call } from "../go.js";
import { Runner } from "../run/runner.js";
import { isDark } from "../settings.js";

/** @import { app, marking } from "../calls.js" */

/** The board and its controls. */
function buildPlayer() {
  const canvas = make("canvas", { role: "img", "aria-label": "The board" });
  const painter = new Painter(canvas);
  const board = make("div", { id: "marking-board" }, canvas);
  const toggle = button("", () => (timer ? pause() : play()), { id: "marking-play" });
  const slider = make("input", { id: "marking-step", type: "range", min: 0, "aria-label": "Step of the run" });
  const caption = make("code", {});
  const element = make("div", { hidden: true }, board, make("div", { class: "row" }, toggle, slider), caption);
  /** @type {app.Replay} */
  let replay;
  let timer = 0;

  /** @param {number} step */
  function show(step) {
    slider.value = String(step);
    caption.textContent = slider.ariaValueText = `${step} of ${slider.max}: ${replay.steps[step]}`;
    painter.paint(
      call("replay.picture", step, { width: board.clientWidth, height: board.clientHeight, dark: isDark() }),
    );
  }
  function pause() {
    clearInterval(timer);
    timer = 0;
    toggle.textContent = slider.value === slider.max ? "Replay" : "Resume";
  }
  function play() {
    if (slider.value === slider.max) show(0);
    toggle.textContent = "Pause";
    timer = setInterval(() => (slider.value === slider.max ? pause() : show(slider.valueAsNumber + 1)), replay.pause);
  }
  slider.addEventListener("input", () => {
    show(slider.valueAsNumber);
    pause();
  });

  /** @param {app.Replay} [next] It opens at its end, where what went wrong is marked. */
  function open(next) {
    pause();
    element.hidden = !next?.steps.length;
    if (!next || element.hidden) return;
    replay = next;
    slider.max = String(replay.steps.length - 1);
    show(replay.steps.length - 1);
    pause();
  }
  return { element, open };
}

/**
 * Makes the replay, and starts it on the world that the cell's message is about.
 * @param {marking.Place} place
 * @param {marking.Detail} detail
 */
export function buildReplay(place, { worlds = [], first, message }) {
  const runner = new Runner(); // for this learner alone
  const player = buildPlayer();
  const options = worlds.map(({ name, passed }) => new Option(`${name}: ${passed ? "passed" : "not passed"}`));
  const choice = make("select", { id: "marking-world", "aria-label": "Replay on", onchange: watch }, ...options);
  const words = make("pre", { id: "marking-said", role: "status" });
  let latest = 0;

  async function watch() {
    player.open();
    words.textContent = "Running it again…";
    try {
      const job = call("marking.watch", place, choice.selectedIndex);
      latest = job;
      await runner.run(job);
      if (job !== latest) return;
      const replay = call("replay.describe");
      const own = message.startsWith(replay.message) ? "" : replay.message;
      words.textContent = `${own}\n${replay.output && `The program printed:\n${replay.output}`}`.trim();
      player.open(replay);
    } catch (error) {
      words.textContent = messageOf(error);
    }
  }
  choice.selectedIndex = first;
  watch();

  function close() {
    latest = 0;
    player.open();
    runner.close();
  }
  return { element: make("div", { id: "marking-replay" }, choice, player.element, words), close };
}
