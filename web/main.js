// Starts the page: Go first, then each part, then the first frame.

import { startAdvisor } from "./advisor.js";
import { program } from "./background.js";
import { startBar } from "./bar.js";
import { startBoard } from "./board.js";
import { startCode } from "./code/panel.js";
import { startConsole } from "./console.js";
import { byId, messageOf } from "./dom.js";
import { startEditor } from "./editor/panel.js";
import { startFiles } from "./files.js";
import { startFragment } from "./fragment.js";
import { startFramed } from "./framed.js";
import { call, startGo } from "./go.js";
import { startHelp } from "./help.js";
import { startKeyboard } from "./keyboard.js";
import { startLearn } from "./learn.js";
import { frame, refresh } from "./loop.js";
import { startMarking } from "./marking/panel.js";
import { attempt, showMessage } from "./messages.js";
import { addMenuItem, currentPanel } from "./panels.js";
import { loadPart, partsLoaded } from "./parts.js";
import { startPicker } from "./picker.js";
import { startPrompt } from "./prompt.js";
import { startReplay } from "./replay.js";
import { startPupil } from "./pupil.js";
import { startSaves } from "./saves.js";
import { startSettings } from "./settings.js";
import { startShare } from "./share.js";
import { startStatus } from "./status.js";
import { startStudio } from "./studio.js";
import { startTouch } from "./touch.js";

async function start() {
  await startGo(await program);
  startSettings();
  const pack = byId("pack").textContent;
  if (pack) attempt(() => call("usePack", pack));
  startSaves();

  startBar();
  startBoard();
  startStatus();
  startHelp();
  startPrompt();
  startPicker();
  startKeyboard();
  startTouch();
  startConsole();
  startReplay();
  startEditor();
  startMarking();
  startShare();
  startFiles();
  startFramed();
  startPupil();
  startStudio();
  startCode();
  addMenuItem("show-licences", "Libraries and licences…", async () => (await loadPart("licences")).showLicences());
  startLearn();
  startFragment();

  frame();
  performance.mark("first-frame");
  startAdvisor(); // its workers would slow the first frame
  refresh();
  await partsLoaded();
  if (currentPanel()) frame(); // Its part has only just come.
}

/** @type {any} */ (globalThis).kindlingReady = start().catch((error) => {
  showMessage(
    `Kindling could not start. Open it in a tab of its own, in a browser that has WebAssembly on. (${messageOf(error)})`,
  );
  throw error;
});
