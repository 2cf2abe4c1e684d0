// Gives each kind of word a class. style.css has their colours, for both themes.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Decoration, MatchDecorator, ViewPlugin } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const SYNTAX = HighlightStyle.define([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.string, tags.regexp], class: "string" },
  { tag: [tags.number, tags.bool, tags.null], class: "number" },
  { tag: tags.comment, class: "comment" },
]);

/**
 * Colours the syntax, and the calls of commands, so that a misspelt one stands out.
 * @param {string[]} commands
 */
export function colours(commands) {
  const mark = Decoration.mark({ class: "command" });
  const matcher = new MatchDecorator({
    regexp: /\w+(?=\()/g,
    decoration: ([name]) => (commands.includes(name) ? mark : null),
  });
  const calls = ViewPlugin.define(
    (view) => ({
      found: matcher.createDeco(view),
      update(update) {
        this.found = matcher.updateDeco(update, this.found);
      },
    }),
    { decorations: (plugin) => plugin.found },
  );
  return [syntaxHighlighting(SYNTAX), calls];
}
