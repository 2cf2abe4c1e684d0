// Tells Go when to save, and tells the player when their work is in danger.

import { choiceCard } from "./button.js";
import { showDialog } from "./dialog.js";
import { byId, download, make, whenChanged } from "./dom.js";
import { call } from "./go.js";
import { act, onFrame } from "./loop.js";
import { attempt, showMessage } from "./messages.js";
import { addMenuItem, closePanel } from "./panels.js";

/** Milliseconds from a move to its saving. A run of moves is saved once. */
const DELAY = 300;

const REMINDER =
  "Your newest work is only in this browser, which may delete it. " +
  "Safari does so after a week without a visit. Download it to keep it safe.";

const exportSaves = () => download("kindling-saves.json", call("exportSaves"));

function showTrouble() {
  const trouble = call("saveTrouble");
  if (trouble) showMessage(trouble, { "Download all my work": exportSaves });
}

function remind() {
  if (call("remind")) showMessage(REMINDER, { "Download all my work": exportSaves });
}

function showUnfinished() {
  /** @param {import("./calls.js").session.Unfinished} game */
  const offer = ({ record, title, detail }) => {
    const goOn = () => {
      dialog.close();
      closePanel();
      act("continue", record);
      byId("board").focus({ preventScroll: true });
    };
    return choiceCard(title, detail, goOn);
  };
  const games = call("unfinished");
  const words =
    games.length > 0 ? "Choose one to go on with it." : "Every game that you begin waits here until it is won.";
  const dialog = showDialog("Unfinished games", make("p", {}, words), ...games.map(offer));
}

/** Brings back the saved positions, and keeps them saved. */
export function startSaves() {
  attempt(() => call("restore"));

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

  // Go sends these in the middle of a call, so the answers have to wait.
  addEventListener("savetrouble", () => queueMicrotask(showTrouble));
  addEventListener("worksaved", () => queueMicrotask(remind));
  // Firefox puts this question to the user, so it waits until there is something to keep.
  addEventListener("worksaved", () => navigator.storage?.persist?.().catch(() => false), { once: true });
  remind();
  showTrouble();
  addMenuItem("unfinished", "Unfinished games…", showUnfinished);
  addMenuItem("export-saves", "Download all my work", exportSaves);
}
