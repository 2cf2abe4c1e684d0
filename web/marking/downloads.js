// Taking the marks away.

import { button } from "../button.js";
import { download, fill, make, whenChanged } from "../dom.js";
import { call } from "../go.js";
import { showMessage } from "../messages.js";

/** @param {() => void} onChange Called after a download, and when the points have changed. */
export function buildDownloads(onChange) {
  const points = make("input", { id: "marking-points", type: "number", min: 0, step: "any" });
  points.addEventListener("input", () => {
    call("marking.setPoints", points.valueAsNumber || 0);
    onChange();
  });

  /** @param {string} format */
  function save(format) {
    const { name, data, note } = call("marking.download", format);
    download(
      name,
      Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
    );
    if (note) showMessage(note);
    onChange();
  }
  /** @param {string} format @param {string} label */
  const saver = (format, label) =>
    button(label, () => save(format), {
      id: `marking-save-${format.toLowerCase()}`,
      class: format === "marks" && "primary",
    });

  const element = make("div", { id: "marking-downloads", class: "row" });
  const showButtons = whenChanged((/** @type {string[]} */ gradebooks) =>
    fill(
      element,
      saver("marks", "Download marks"),
      saver("feedback", "Feedback sheets"),
      ...gradebooks.map((site) => saver(site, `File for ${site}`)),
      gradebooks.length > 0 && make("label", {}, "out of ", points),
    ),
  );
  /** @param {import("../calls.js").marking.View} view */
  function show(view) {
    showButtons(view.gradebooks ?? []);
    points.valueAsNumber = view.points;
  }
  return { element, show };
}
