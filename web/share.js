// Offers links to copy: to a level, a seed or a replay.

import { button } from "./button.js";
import { showDialog } from "./dialog.js";
import { make } from "./dom.js";
import { call } from "./go.js";
import { addMenuItem, isOpen } from "./panels.js";
import { loadPart } from "./parts.js";

/** Makes a link with a button that copies it. @param {{label: string, fragment: string}} offer */
export function linkRow({ label, fragment }) {
  const field = make("input", { readonly: true, value: `${location.href.split("#")[0]}#${fragment}` });
  field.addEventListener("focus", () => field.select());
  const copy = async () => {
    field.focus();
    try {
      await navigator.clipboard.writeText(field.value);
      copier.textContent = "Copied";
    } catch {
      copier.textContent = "Press Ctrl+C";
    }
  };
  const copier = button("Copy", copy, { class: "primary", "aria-live": "polite" });
  return make("div", { class: "link" }, make("label", { class: "field" }, label, field), copier);
}

/**
 * Offers links to the game that is showing, or to the board in the editor.
 * @param {boolean} ofDraft
 */
export function share(ofDraft) {
  showLinks(call("links", ofDraft));
}

/**
 * Shows links to this page, each with a button that copies it.
 * @param {{label: string, fragment: string}[]} offers
 */
export function showLinks(offers) {
  showDialog("Share", ...offers.map(linkRow), linkAdvice());
}

/** Says who can open a link. */
export function linkAdvice() {
  const isLocal = location.protocol === "file:" || /^(127\.|localhost$|\[::1\])/.test(location.hostname);
  return make(
    "p",
    {},
    "Everything is in the link itself. ",
    isLocal && "This page is only on your computer, so others open their own Kindling and paste the link into it.",
  );
}

async function shareWhatShows() {
  if (isOpen("studio")) (await loadPart("studio")).offerGame();
  else share(isOpen("editor"));
}

/** Adds Share to the menu. */
export function startShare() {
  addMenuItem("share", "Share…", shareWhatShows);
}
