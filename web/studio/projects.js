// The bar that chooses, makes, renames, deletes and shares projects.

import { button, choiceCard, slowButton } from "../button.js";
import { askForLine, showDialog } from "../dialog.js";
import { download, fill, make } from "../dom.js";
import { call } from "../go.js";
import { attempt, showMessage } from "../messages.js";
import { copyPage } from "../parts.js";
import { linkAdvice, linkRow } from "../share.js";

/** @import { projects } from "../calls.js" */

/**
 * Makes the bar.
 * @param {() => void} changed Called after the project has changed, or another has been opened.
 */
export function makeProjects(changed) {
  const choice = make("select", { id: "studio-project", "aria-label": "Project" });
  choice.addEventListener("change", () => attempt(() => choose(choice.value)));

  /** @param {string} key */
  function choose(key) {
    try {
      call("studio.choose", key);
    } finally {
      changed();
    }
  }

  function remove() {
    const { key, game } = call("studio.view");
    call("studio.delete");
    showMessage(`${game.name} was deleted. It waits under New… in case you want it back.`, {
      "Bring it back": () => choose(key),
    });
    changed();
  }

  return {
    element: make(
      "div",
      { id: "studio-projects", class: "row" },
      choice,
      button("New…", () => askForStarter(changed, choose), { id: "studio-new" }),
      button("Rename…", () => askForName(changed), { id: "studio-rename" }),
      button("Delete", remove, { id: "studio-delete" }),
      button("Share…", offerGame, { id: "studio-share" }),
    ),
    /** @param {projects.View} view */
    show({ key, entries }) {
      const living = entries.filter(({ deleted }) => !deleted);
      fill(choice, ...living.map((entry) => make("option", { value: entry.key }, entry.label)));
      choice.value = key;
    },
  };
}

/** @param {() => void} changed @param {(key: string) => void} choose */
function askForStarter(changed, choose) {
  const { languages, starters } = call("studio.starters");
  const { game, entries } = call("studio.view");
  const options = languages.map(({ id, title }) =>
    make("option", { value: id, selected: id === game.language }, title),
  );
  const language = make("select", { id: "studio-language" }, ...options);

  /** @param {() => void} action */
  const closing = (action) => () => {
    dialog.close();
    action();
  };

  /** @param {projects.Starter} starter */
  function offer({ id, title, about }) {
    const create = closing(() => {
      call("studio.create", id, language.value);
      changed();
    });
    return choiceCard(title, about, create, { "data-starter": id });
  }

  /** @param {projects.Entry} entry */
  function deletedRow({ key, label }) {
    const bringBack = closing(() => choose(key));
    const destroy = () => {
      if (!confirm(`Delete ${label} for good? That cannot be undone.`)) return;
      call("studio.destroy", key);
      row.remove();
    };
    const row = make(
      "div",
      { class: "row deleted" },
      make("span", {}, label),
      button("Bring it back", bringBack),
      button("Delete for good", destroy),
    );
    return row;
  }

  const deleted = entries.filter((entry) => entry.deleted).map(deletedRow);
  const dialog = showDialog(
    "New project",
    make("label", { class: "field" }, "Language", language),
    make("div", { id: "studio-starters" }, ...starters.map(offer)),
    deleted.length > 0 && make("details", {}, make("summary", {}, "Deleted projects"), ...deleted),
  );
}

/** @param {() => void} changed */
function askForName(changed) {
  const name = make("input", { id: "studio-name", value: call("studio.view").game.name, autocomplete: "off" });
  askForLine({ title: "Rename the project", label: "Name", verb: "Rename" }, name, (typed) => {
    call("studio.rename", typed);
    changed();
  });
  name.select();
}

/** Offers the open project as a page, as a link and as a program. */
export function offerGame() {
  const { game } = call("studio.view");
  const { json, fragment, page, program } = call("studio.share");
  const savePage = async () => download(page, await copyPage("", [game.language], json));
  showDialog(
    "Share",
    slowButton("Download the game as a page", savePage, { id: "studio-save-page", class: "primary" }),
    make("p", {}, "The page plays the game in any browser, with no network."),
    fragment
      ? linkRow({ label: "A link to this game", fragment })
      : make("p", {}, "This game is too large for a link."),
    fragment && linkAdvice(),
    button("Download the program", () => download(program, game.source), { id: "studio-download" }),
  );
}
