// The theme and the animation switch. Both follow the device until the player chooses.

import { byId } from "./dom.js";
import { call } from "./go.js";
import { act } from "./loop.js";
import { startSound } from "./sound.js";

const theme = /** @type {HTMLSelectElement} */ (byId("theme"));
const animation = /** @type {HTMLInputElement} */ (byId("animation"));
const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");
const deviceIsCalm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(() => void)[]} */
const painters = [];

/** Whether pictures should be drawn for the dark theme. */
export function isDark() {
  return theme.value ? theme.value === "dark" : deviceIsDark.matches;
}

/**
 * Calls a function whenever pictures need painting again: for another theme or pixel ratio.
 * @param {() => void} repaint
 */
export function onLookChange(repaint) {
  painters.push(repaint);
}

function applyLook() {
  document.documentElement.style.colorScheme = theme.value;
  for (const repaint of painters) repaint();
}

function applyAnimation() {
  document.documentElement.classList.toggle("calm", !animation.checked);
  act("calm", !animation.checked);
}

function watchPixelRatio() {
  const changed = () => {
    applyLook();
    watchPixelRatio();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
}

/** Applies the settings, now and when they change. */
export function startSettings() {
  const followDevice = () => {
    const chosen = call("setting", "animation");
    animation.checked = chosen ? chosen === "true" : !deviceIsCalm.matches;
    applyAnimation();
  };
  theme.value = call("setting", "theme");
  startSound();
  followDevice();
  applyLook();
  watchPixelRatio();
  deviceIsCalm.addEventListener("change", followDevice);
  deviceIsDark.addEventListener("change", applyLook);
  animation.addEventListener("change", applyAnimation);
  theme.addEventListener("change", applyLook);
  animation.addEventListener("change", () => call("setSetting", "animation", `${animation.checked}`));
  theme.addEventListener("change", () => call("setSetting", "theme", theme.value));
}
