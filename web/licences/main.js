// The libraries that this page carries, with their licences.

import { showDialog } from "../dialog.js";
import { make } from "../dom.js";
import { wholePage } from "../parts.js";

/** @typedef {{name: string, version: string, license: string, homepage: string, notice: string}} Library */

/** @param {Library} library */
function entry({ name, version, license, homepage, notice }) {
  return make(
    "details",
    { class: "library" },
    make("summary", {}, `${name} ${version}`, license && ` (${license})`),
    homepage && make("p", {}, `Its source and its licence are at ${homepage}`),
    ...notice.split(/\n\s*\n/).map((paragraph) => make("p", {}, paragraph)),
  );
}

/** Lists them in a dialog. */
export async function showLicences() {
  await wholePage();
  /** @type {Library[]} */
  const all = [...document.querySelectorAll("#parts > .licences")].flatMap((list) => JSON.parse(list.textContent));
  const byName = new Map(all.map((library) => [library.name, library]));
  const lead = make("p", {}, "Kindling is under the MIT licence. This page also carries these libraries.");
  showDialog("Libraries and licences", lead, ...[...byName.values()].map(entry));
}
