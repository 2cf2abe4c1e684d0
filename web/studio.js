// Opens the studio, which is a part of the page: for the learner's own games, the lab, or a game that was shared.

import { byId } from "./dom.js";
import { onFragment, pinFragment } from "./fragment.js";
import { call } from "./go.js";
import { attempt } from "./messages.js";
import { addPanel, isOpen } from "./panels.js";
import { loadPart, pageLanguages } from "./parts.js";

/** The game that this page was made to play, if there is one. */
const ownGame = byId("shared-game").textContent;

/** @param {URLSearchParams} fields */
const asksToPlay = (fields) => fields.has("play") || (ownGame !== "" && fields.size === 0);

/** @param {URLSearchParams} fields */
const asksForLab = (fields) => /^fireplane-lab@?$/.test(fields.get("exercise") ?? "");

let inLab = false;
/** @type {import("./calls.js").projects.Game | undefined} */
let shared;

/** Brings the part up to date. All is read after the wait, so the last of several changes counts. */
function update() {
  attempt(async () => {
    const studio = await loadPart("studio");
    await studio.show(isOpen("studio"), shared, inLab);
  });
}

function build() {
  call("studio.limitLanguages", pageLanguages);
  call("code.limitLanguages", pageLanguages);
}

function closed() {
  [shared, inLab] = [undefined, false];
  update();
}

/** Adds the panel. Call it before the code panel is added, which would claim the lab as an exercise. */
export function startStudio() {
  const claims = (/** @type {URLSearchParams} */ fields) => asksToPlay(fields) || asksForLab(fields);
  addPanel({ id: "studio", label: "Studio", alone: true, claims, build, opened: update, closed });
  onFragment((fields) => {
    if (!isOpen("studio")) return;
    [shared, inLab] = [undefined, false];
    pinFragment();
    update();
    if (asksForLab(fields)) {
      pinFragment(call("lab.open", Object.fromEntries(fields)));
      inLab = true;
    }
    if (fields.get("panel") === "studio" && fields.has("language")) call("studio.prefer", fields.get("language") ?? "");
    if (!asksToPlay(fields)) return;
    shared = call("studio.readShared", fields.get("play") ?? "", ownGame);
    pinFragment(Object.fromEntries(fields));
  });
}
