// Plays the games' sounds, once the player has asked for them.

import { Speaker } from "../play/sound.js";
import { byId } from "./dom.js";
import { call } from "./go.js";
import { onFrame } from "./loop.js";

/** Wires up the Sound switch. */
export function startSound() {
  const wanted = /** @type {HTMLInputElement} */ (byId("sound"));
  const speaker = new Speaker();
  wanted.checked = call("setting", "sound") === "true";
  speaker.muted = !wanted.checked;
  wanted.addEventListener("change", () => {
    speaker.muted = !wanted.checked;
    call("setSetting", "sound", `${wanted.checked}`);
  });
  onFrame((screen) => speaker.play(screen.sound));
}
