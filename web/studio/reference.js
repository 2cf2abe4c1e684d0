// The reference: each function of the library, with an example and its picture.

import { Painter } from "../../play/painter.js";
import { button } from "../button.js";
import { afterPaint, fill, make } from "../dom.js";
import { call } from "../go.js";
import { attempt } from "../messages.js";
import { fontLoaded } from "./font.js";

/** @import { studio } from "../calls.js" */

/**
 * Makes the reference, which is filled in when it is first shown.
 * @param {(example: string) => void} insert
 */
export function makeReference(insert) {
  const search = make("input", { type: "search", "aria-label": "Find a function", placeholder: "Find a function" });
  const list = make("div", { tabindex: 0, role: "group", "aria-label": "Functions" });
  const element = make("div", { id: "studio-reference", hidden: true }, search, list);
  let shown = "";

  search.addEventListener("input", () => {
    filter();
    list.scrollTop = 0;
  });

  function filter() {
    const wanted = search.value.trim().toLowerCase();
    for (const entry of list.querySelectorAll("article")) entry.hidden = !entry.dataset.words?.includes(wanted);
  }

  /** @param {studio.Entry} entry @param {number} number */
  function article({ call: signature, help, example }, number) {
    const canvas = make("canvas", { role: "img", "aria-label": "What the example makes" });
    const painter = new Painter(canvas);
    painter.paint(call("studio.illustrate", number));
    return make(
      "article",
      { "data-words": `${signature} ${help}`.toLowerCase() },
      painter.width > 0 && canvas,
      make("h3", {}, make("code", {}, signature)),
      ...help.split("\n").map((line) => make("p", {}, line)),
      example && button(make("code", {}, example), () => insert(example), { title: "Write this in the program" }),
    );
  }

  /** Fills in a topic at a time, since each example has to be drawn. @param {string} language */
  async function build(language) {
    const entries = call("studio.reference", language);
    const topics = [...Map.groupBy(entries, ({ topic }) => topic)];
    const places = topics.map(([topic]) => make("div", { class: "topic" }, make("h2", {}, topic)));
    fill(list, ...places);
    for (const [i, [, members]] of topics.entries()) {
      await afterPaint();
      places[i].append(...members.map((entry) => article(entry, entries.indexOf(entry))));
      filter();
    }
  }

  return {
    element,
    /** @param {string} language */
    async show(language) {
      await fontLoaded();
      if (language !== shown) attempt(() => build(language));
      shown = language;
    },
  };
}
