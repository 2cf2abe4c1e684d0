// The card for files: handing the pack out, opening others, and the packs kept in this browser.

import { button } from "../button.js";
import { byId, download, fill, make, whenChanged } from "../dom.js";
import { askForText, openFiles, pickFiles, withAnswersRun } from "../files.js";
import { call } from "../go.js";
import { act, refresh } from "../loop.js";
import { clearMessage, showMessage } from "../messages.js";
import { copyPage } from "../parts.js";

/** @import { Args, Name } from "../calls.js" */

/** @param {string} format */
async function downloadAs(format) {
  showMessage("Making the file…"); // An answer in Python takes seconds to start.
  const { name, text, about } = await withAnswersRun(() => call("draftFile", format));
  download(name, format === "html" ? await copyPage(text, call("draftLanguages")) : text);
  const warning = format === "html" ? act("editor.warning") : "";
  if (about || warning) showMessage(`${about ?? "Downloaded the page."} ${warning}`);
  else clearMessage();
}

/**
 * Makes the card for files.
 * @returns {import("./controls.js").Part}
 */
export function buildPacksCard() {
  const packs = make("select", { id: "editor-packs" });
  packs.addEventListener("change", () => change("chooseDraft", packs.value));
  let changes = 0;
  const changed = () => {
    changes++;
    refresh();
  };
  /**
   * @template {Name} N
   * @param {N} name
   * @param {Args<N>} args
   */
  function change(name, ...args) {
    clearMessage();
    const reply = act(name, ...args);
    changed();
    return reply;
  }
  function deletePack() {
    const label = packs.selectedOptions[0].text;
    const record = change("deleteDraft");
    if (record) showMessage(`Deleted ${label}.`, { "Bring it back": () => change("chooseDraft", record) });
  }
  function destroyDeleted() {
    if (confirm("Delete those packs for good? That cannot be undone.")) change("destroyDeleted");
  }
  const destroy = button("Remove the deleted packs for good", destroyDeleted, { id: "editor-destroy" });
  const showPacks = whenChanged(() => {
    const deleted = make("optgroup", { label: "Deleted: choose one to bring it back" });
    fill(packs);
    for (const draft of call("drafts")) {
      (draft.deleted ? deleted : packs).append(make("option", { value: draft.id, selected: draft.open }, draft.name));
    }
    if (deleted.firstChild) packs.append(deleted);
    destroy.hidden = !deleted.firstChild;
  });
  addEventListener("fileopened", changed);
  addEventListener("storage", ({ key }) => {
    if (key?.includes("/draft")) change("syncDraft");
  });

  const own = byId("pack").textContent;
  const pageButton = button("", () => downloadAs("html"), { id: "editor-html", class: "primary" });
  const jsonButton = button("", () => downloadAs("json"), { id: "editor-json" });
  const others = [
    button("↓ Text", () => downloadAs("txt"), { id: "editor-txt", class: "for-levels" }),
    button("↓ Level as CSV", () => downloadAs("csv"), { id: "editor-csv", class: "for-levels" }),
  ];
  const showWhose = whenChanged((/** @type {boolean} */ forTeaching) => {
    const note = (/** @type {string} */ text) => forTeaching && make("small", {}, text);
    fill(pageButton, "Download a page for the class", note("without answers"));
    fill(jsonButton, forTeaching ? "Download the teacher’s file" : "↓ JSON", note("with answers; keep it to yourself"));
  });
  const element = make(
    "div",
    { class: "card" },
    pageButton,
    make("div", { class: "line", role: "group", "aria-label": "Download" }, jsonButton, ...others),
    make("label", { class: "field" }, "My packs", packs),
    make(
      "div",
      { class: "line" },
      button("Open…", pickFiles, { id: "editor-open" }),
      button("Paste…", askForText, { id: "editor-paste" }),
      button("New pack", () => change("newDraft"), { id: "editor-new" }),
      button("Duplicate pack", () => change("copyDraft"), { id: "editor-copy" }),
      button("Delete pack", deletePack, { id: "editor-discard" }),
    ),
    destroy,
    own &&
      button("Open this page’s pack", () => openFiles([new File([own], "This page’s pack")]), { id: "editor-own" }),
  );
  return {
    element,
    show({ title, count, exercises, writing }) {
      showPacks([title, count, exercises, changes]);
      showWhose(writing || exercises > 0);
    },
  };
}
