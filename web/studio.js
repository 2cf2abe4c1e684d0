// Opens the studio, which is a part of the page: for the learner's own games, or for one that was shared.

import { byId } from "./dom.js";
import { onFragment, pinFragment } from "./fragment.js";
import { call } from "./go.js";
import { attempt } from "./messages.js";
import { addPanel, currentPanel } from "./panels.js";
import { loadPart, pageLanguages } from "./parts.js";

/** The game that this page was made to play, if there is one. */
const ownGame = byId("shared-game").textContent;

/** @param {URLSearchParams} fields */
const asksToPlay = (fields) => fields.has("play") || (ownGame !== "" && fields.size === 0);

/** @type {import("./calls.js").projects.Game | undefined} */
let shared;

/** Brings the part up to date. All is read after the wait, so the last of several changes counts. */
function update() {
  attempt(async () => {
    const studio = await loadPart("studio");
    await studio.show(currentPanel()?.id === "studio", shared);
  });
}

function build() {
  call("studio.limitLanguages", pageLanguages);
}

function closed() {
  shared = undefined;
  update();
}

/** Adds the panel. */
export function startStudio() {
  addPanel({ id: "studio", label: "Studio", alone: true, claims: asksToPlay, build, opened: update, closed });
  onFragment((fields) => {
    if (currentPanel()?.id !== "studio") return;
    shared = undefined;
    pinFragment();
    update();
    if (!asksToPlay(fields)) return;
    shared = call("studio.readShared", fields.get("play") ?? "", ownGame);
    pinFragment(Object.fromEntries(fields));
  });
}
