// Taking the marks away.

import { button } from "../button.js";
import { download, fill, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { showMessage } from "../messages.js";

/** @param {() => void} onSaved */
export function buildDownloads(onSaved) {
  const points = make("input", { id: "marking-points", type: "number", min: 0, step: "any", value: 100 });

  /** @param {string} format */
  function save(format) {
    const { name, data, note } = call("marking.download", format, points.valueAsNumber || 0);
    download(
      name,
      Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
    );
    if (note) showMessage(note);
    onSaved();
  }
  /** @param {string} format @param {string} label */
  const saver = (format, label) =>
    button(label, () => save(format), {
      id: `marking-save-${format.toLowerCase()}`,
      class: format === "marks" && "primary",
    });

  const element = make("div", { id: "marking-downloads", class: "row" });
  const show = whenChanged((/** @type {string[]} */ gradebooks) =>
    fill(
      element,
      saver("marks", "Download marks"),
      saver("feedback", "Feedback sheets"),
      ...gradebooks.map((site) => saver(site, `File for ${site}`)),
      gradebooks.length > 0 && make("label", {}, "out of ", points),
    ),
  );
  return { element, show };
}
