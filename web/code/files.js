// What can be done with the program as a whole: open, download, share, start again, and earlier versions.

import { button, dropDown, slowButton } from "../button.js";
import { showDialog } from "../dialog.js";
import { download, filePicker, make } from "../dom.js";
import { openFiles, programOf } from "../files.js";
import { call } from "../go.js";
import { attempt } from "../messages.js";
import { handIn } from "../pupil.js";
import { showLinks } from "../share.js";
import { code, sizeButtons } from "./editor.js";
import { onView, request } from "./state.js";

/** @import { coding } from "../calls.js" */

/** @param {File} file */
const openProgram = async (file) => request("openFile", file.name, await programOf(file));

/**
 * Opens each program in the editor, and any other file as the page does.
 * @param {File[]} files
 */
export async function openDropped(files) {
  for (const file of files) await (call("code.isProgram", file.name) ? openProgram(file) : openFiles([file]));
}

/**
 * Lists the earlier versions of a program.
 * @param {coding.Version[]} versions
 * @param {(key: string) => void} choose
 */
export function showVersions(versions, choose) {
  /** @param {coding.Version} version */
  function entry({ key, label, sample, source }) {
    const bringBack = () => {
      dialog.close();
      choose(key);
    };
    const summary = make("summary", {}, label, make("code", {}, sample));
    const whole = make("details", {}, summary, make("pre", {}, source));
    return make("li", {}, whole, button("Bring it back", bringBack));
  }
  const entries = versions.map(entry);
  const words = entries.length > 0 ? "The program that you have now is kept too." : "None differs from your program.";
  const dialog = showDialog("Earlier versions", make("p", {}, words), make("ul", { id: "code-versions" }, ...entries));
}

/** Makes the menu, and the button that opens it. */
export function programMenu() {
  let fileName = "";
  const picker = filePicker({ id: "code-file", hidden: true }, ([file]) => file && attempt(() => openProgram(file)));
  const tidy = button("Tidy", () => request("tidy"), { id: "code-tidy" });
  const showEarlier = () => showVersions(call("code.versions"), (key) => request("bringBack", key));
  const earlier = button("Earlier versions…", showEarlier, { id: "code-earlier" });
  const remove = button("Remove exercise", () => request("remove"), { id: "code-remove" });
  const handInButton = button("Hand in", handIn, { id: "code-hand-in" });
  onView(({ task }) => {
    if (!task) return;
    handInButton.hidden = !task.key;
    fileName = task.file;
    picker.accept = [...task.endings, ".txt"].join();
    [tidy.hidden, earlier.hidden, remove.hidden] = [!task.canTidy, !task.hasVersions, !task.canRemove];
  });
  const menu = dropDown(
    "code-menu",
    "Program",
    slowButton("Start again", () => request("reset"), { id: "code-reset" }),
    earlier,
    tidy,
    make("div", { id: "code-text-size", class: "row" }, make("span", {}, "Text size"), ...sizeButtons()),
    button("Open…", () => picker.click(), { id: "code-open" }),
    button("Download", () => download(fileName, code()), { id: "code-download" }),
    button("Share…", () => showLinks([{ label: "This program", fragment: call("code.link") }]), { id: "code-share" }),
    handInButton,
    remove,
  );
  return [...menu, picker];
}
