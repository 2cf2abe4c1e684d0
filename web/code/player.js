// What stands under the board: the controls of a run, or the keys for walking by the learner's rules.

import { button, rapidButton } from "../button.js";
import { make } from "../dom.js";
import { call } from "../go.js";
import { onView, request } from "./state.js";

const SPEEDS = ["Slow", "Normal", "Fast", "Fastest"];
const NO_RUN = { at: 0, steps: 0, playing: false, caption: "" };
const WALK_KEYS = [
  ["a", "KeyA", "ArrowLeft", "←"],
  ["w", "KeyW", "ArrowUp", "↑"],
  ["s", "KeyS", "ArrowDown", "↓"],
  ["d", "KeyD", "ArrowRight", "→"],
];

/** Makes the choice of speed, which is kept from one visit to the next. */
function speedChoice() {
  const list = make("select", { id: "code-speed", "aria-label": "Speed" }, ...SPEEDS.map((name) => new Option(name)));
  const kept = call("setting", "speed");
  list.value = SPEEDS.includes(kept) ? kept : "Normal";
  call("code.speed", list.selectedIndex);
  list.addEventListener("change", () => {
    call("setSetting", "speed", list.value);
    request("speed", list.selectedIndex);
  });
  return list;
}

/** @param {typeof NO_RUN} playback */
function playLabel({ playing, at, steps }) {
  if (playing) return "Pause";
  return at < steps ? "Resume" : "Replay";
}

function transport() {
  const play = button("", () => request("play"), { id: "code-play" });
  const slider = make("input", { id: "code-slider", type: "range", min: 0, "aria-label": "Step of the run" });
  slider.addEventListener("input", () => request("seek", slider.valueAsNumber));
  /** @param {string} label @param {string} sign @param {number} by */
  const nudge = (label, sign, by) =>
    rapidButton(sign, () => request("seek", slider.valueAsNumber + by), { "aria-label": label });
  const controls = [play, nudge("Step back", "‹", -1), slider, nudge("Step forward", "›", 1)];
  const caption = make("code", { id: "code-caption" });
  const count = make("span", {});
  const element = make(
    "div",
    { id: "code-transport", role: "group", "aria-label": "Playback", "data-own-keys": true },
    ...controls,
    speedChoice(),
    make("div", {}, caption, count),
  );
  onView((view) => {
    const playback = view.playback ?? NO_RUN;
    element.hidden = view.mode === "recording" || view.mode === "walking";
    // They keep their room, so that nothing moves when a run starts.
    for (const control of controls) control.disabled = !view.playback;
    play.textContent = playLabel(playback);
    slider.max = String(playback.steps);
    slider.value = String(playback.at);
    slider.ariaValueText = `${playback.at} of ${playback.steps}. ${playback.caption}`;
    caption.ariaLive = playback.playing ? "off" : "polite";
    if (caption.textContent !== playback.caption) caption.textContent = playback.caption;
    count.textContent = view.playback ? `${playback.at} / ${playback.steps}` : "";
  });
  return element;
}

function walkPad() {
  const buttons = WALK_KEYS.map(([text, , , arrow]) =>
    rapidButton(`${arrow} ${text}`, () => request("walkKey", text), { "data-walk": text }),
  );
  const element = make("div", { id: "code-walk-pad", role: "group", "aria-label": "Moves" }, ...buttons);
  onView(({ mode }) => (element.hidden = mode !== "walking"));
  const press = (/** @type {KeyboardEvent} */ event) => {
    const key = WALK_KEYS.find((names) => names.includes(event.code));
    const typing =
      event.target instanceof Element && event.target.closest("input, textarea, select, dialog, #code-editor");
    if (element.hidden || !key || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    request("walkKey", key[0]);
  };
  addEventListener("keydown", press, { capture: true });
  return element;
}

/** Makes the elements that go under the board. */
export function player() {
  return [transport(), walkPad()];
}
