// Tells Go when to save, and tells the player when it cannot.

import { download, whenChanged } from "./dom.js";
import { call } from "./go.js";
import { onFrame } from "./loop.js";
import { showMessage } from "./messages.js";
import { addMenuItem } from "./panels.js";

/** Milliseconds from a move to its saving. A run of moves is saved once. */
const DELAY = 300;

const exportSaves = () => download("kindling-saves.json", call("exportSaves"));

function showTrouble() {
  const trouble = call("saveTrouble");
  if (trouble) showMessage(trouble, { "Download my work": exportSaves });
}

/** Brings back the saved positions and scores, and keeps them saved. */
export function startSaves() {
  call("restore");

  let timer = 0;
  const save = () => {
    clearTimeout(timer);
    timer = 0;
    call("save");
  };
  const saveSoon = whenChanged(() => (timer ||= setTimeout(save, DELAY)));
  onFrame((screen) => saveSoon(screen.settled));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);

  // Go sends this in the middle of a call, so the answer has to wait.
  addEventListener("savetrouble", () => queueMicrotask(showTrouble));
  showTrouble();
  addMenuItem("export-saves", "Download all my work", exportSaves);
}
