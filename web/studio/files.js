// The pictures and sounds of the open project, and files on their way in.

import { button } from "../button.js";
import { filePicker, fill, make, messageOf } from "../dom.js";
import { base64Of, openFiles, programOf } from "../files.js";
import { call } from "../go.js";
import { attempt, clearMessage, showMessage } from "../messages.js";
import { decodeFiles, isPicture, isSound } from "./decode.js";

/** @import { projects } from "../calls.js" */

/** More than a project takes. Go refuses the file; this only spares reading all of it. */
const MOST_BYTES = 2 << 20;

/**
 * Makes the list of files, and the button that adds one.
 * @param {() => void} changed Called after the project has changed, or another has been opened.
 * @param {(text: string) => void} insert Writes the call that uses a file.
 */
export function makeFiles(changed, insert) {
  const list = make("span", { id: "studio-files" });
  const picker = filePicker({ id: "studio-file", multiple: true, hidden: true }, take);
  const add = button("Add a picture or sound…", () => picker.click(), { id: "studio-add" });

  /** @param {File} file */
  async function takeOne(file) {
    if (!isPicture(file.name) && !isSound(file.name)) {
      const isProgram = call("studio.importProgram", file.name, await programOf(file));
      return isProgram || openFiles([file]);
    }
    if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large. Make a smaller copy, and add that.`);
    const added = { name: file.name, data: await base64Of(file) };
    await decodeFiles([...call("studio.view").game.files.filter(({ name }) => name !== added.name), added]);
    call("studio.addFile", added);
  }

  /** @param {File[]} files */
  async function take(files) {
    /** @type {string[]} */
    const refusals = [];
    clearMessage();
    for (const file of files) await takeOne(file).catch((error) => refusals.push(messageOf(error)));
    if (refusals.length > 0) showMessage(refusals.join("\n"));
    attempt(changed);
  }

  /** @param {projects.File} file */
  function remove(file) {
    const { key } = call("studio.view");
    const bringBack = () => {
      call("studio.choose", key);
      call("studio.addFile", file);
      changed();
    };
    call("studio.removeFile", file.name);
    showMessage(`${file.name} was removed.`, { "Bring it back": bringBack });
    changed();
  }

  /** @param {projects.File} file */
  function chip(file) {
    const maker = isSound(file.name) ? "recording" : "sprite";
    const image = !isSound(file.name) && make("img", { alt: "", src: `data:image/png;base64,${file.data}` });
    const use = `${maker}(${JSON.stringify(file.name)})`;
    return make(
      "span",
      { class: "file" },
      button([image, make("code", {}, use)], () => insert(use), { title: "Write this in the program" }),
      button("×", () => remove(file), { "aria-label": `Remove ${file.name}` }),
    );
  }

  return {
    elements: [add, list, picker],
    /** @param {projects.File[]} files */
    show: (files) => fill(list, ...files.map(chip)),
    take,
  };
}
