// The Fire Plane lab in the studio: its program in place of a project, and the check of its steps.

import { button, dropDown } from "../button.js";
import { showVersions } from "../code/files.js";
import { download, filePicker, fill, make } from "../dom.js";
import { openFiles, programOf } from "../files.js";
import { goTo, pinFragment } from "../fragment.js";
import { call } from "../go.js";
import { attempt, showMessage } from "../messages.js";
import { handIn } from "../pupil.js";
import { Runner } from "../run/runner.js";
import { isPicture, isSound } from "./decode.js";
import { makeSteps } from "./steps.js";

/** @import { coding, projects } from "../calls.js" */

/** @param {coding.LabView} view @returns {projects.Game} */
const gameOf = ({ title, language, source }) => ({ version: 1, id: "lab", name: title, language, source, files: [] });

function copyToProjects() {
  call("studio.adopt", gameOf(call("lab.view")));
  goTo({ panel: "studio" });
}

/** Says why the lab cannot do something that a project can, and offers a copy. @param {string} why */
export const offerCopy = (why) => showMessage(why, { "Copy it to my projects": copyToProjects });

/**
 * Makes the lab's steps and its bar.
 * @param {() => void} changed Called when there is more to show.
 * @param {() => void} replaced Called when another program has taken the place of the learner's.
 */
export async function makeLab(changed, replaced) {
  const steps = await makeSteps();
  const runner = new Runner();
  const language = make("select", { id: "lab-language", "aria-label": "Language" });
  language.addEventListener("change", () => goTo({ ...addressOf(view), language: language.value }));
  const picker = filePicker({ id: "lab-file", hidden: true }, take);
  const menu = dropDown(
    "lab-menu",
    "Program",
    button("Start again", reset, { id: "studio-lab-reset" }),
    button("Earlier versions…", () => showVersions(call("lab.versions"), bringBack), { id: "studio-lab-earlier" }),
    button("Open…", () => picker.click(), { id: "studio-lab-open" }),
    button("Download", save, { id: "studio-lab-download" }),
    button("Copy it to my projects", copyToProjects, { id: "studio-lab-copy" }),
  );
  const handInButton = button("Hand in", handIn, { id: "studio-lab-hand-in" });
  /** @type {coding.LabView} */
  let view;

  /** @param {coding.LabView} of */
  const addressOf = (of) => of.steps[of.step - 1].address;

  function reset() {
    call("lab.reset");
    showMessage("What you had written is under Program, in Earlier versions.");
    replaced();
  }

  /** @param {string} key */
  function bringBack(key) {
    call("lab.bringBack", key);
    replaced();
  }

  function save() {
    const { file, source } = call("lab.view");
    download(file, source);
  }

  /** @param {File} file */
  async function takeOne(file) {
    if (isPicture(file.name) || isSound(file.name)) {
      return offerCopy("The lab is handed in as one program, so it cannot have files. A copy of it can.");
    }
    if (!call("code.isProgram", file.name)) return openFiles([file]);
    call("lab.openFile", file.name, await programOf(file));
    replaced();
  }

  /** @param {File[]} files */
  function take(files) {
    attempt(async () => {
      for (const file of files) await takeOne(file);
    });
  }

  return {
    steps: steps.element,
    bar: make("div", { id: "lab-bar", class: "row" }, language, ...menu, picker, handInButton),
    take,
    /** The line that the check has found fault with, if any. */
    wrong() {
      const { result } = call("lab.view");
      return result?.line ? { ...result, text: result.text.split("\n")[0] } : null;
    },
    /** Shows the lab as it stands, and returns its program as that of a project. */
    refresh() {
      const before = view;
      view = call("lab.view");
      if (view.key !== before?.key) {
        fill(language, ...view.languages.map(({ key, label }) => make("option", { value: key }, label)));
        language.value = view.language;
        runner.warm(view.engine);
        pinFragment(addressOf(view));
      }
      steps.show(view);
      return { key: view.key, game: gameOf(view), entries: [] };
    },
    async check() {
      const job = call("lab.check");
      runner.stop();
      changed();
      await runner.run(job, changed).catch(() => {}); // Go has been told why, and says so.
      changed();
    },
  };
}
