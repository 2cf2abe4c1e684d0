// Draws the Markdown of tasks and hints. Raw HTML stays text, and nothing is fetched.

import MarkdownIt from "markdown-it";
import { make } from "../dom.js";

const parser = new MarkdownIt({ html: false });
parser.validateLink = (address) => /^(https?:|data:image\/)/i.test(address);

/**
 * Returns the text as elements.
 * @param {string} text
 * @param {(code: string) => string} spell Puts code between backticks into the learner's language.
 */
export function drawMarkdown(text, spell) {
  const template = make("template");
  template.innerHTML = parser.render(text);
  const { content } = template;
  for (const code of content.querySelectorAll("code:not(pre *)")) code.textContent = spell(code.textContent);
  for (const picture of content.querySelectorAll('img:not([src^="data:" i])')) {
    picture.replaceWith(picture.getAttribute("alt") ?? "");
  }
  for (const link of content.querySelectorAll("a")) {
    if (link.protocol === "data:") link.replaceWith(...link.childNodes);
    else Object.assign(link, { target: "_blank", rel: "noreferrer" });
  }
  // The page has its own first two levels.
  for (const heading of content.querySelectorAll("h1, h2, h4, h5, h6")) {
    heading.replaceWith(make("h3", {}, ...heading.childNodes));
  }
  return make("div", { class: "prose" }, content);
}
