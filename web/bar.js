// The bar at the top: Play, Learn, Make and Teach, and the tabs within them. It shows what the address says.

import { rapidButton } from "./button.js";
import { byId, fill, whenChanged } from "./dom.js";
import { goTo, onAddress } from "./fragment.js";
import { call } from "./go.js";
import { act, holdFrame, onFrame } from "./loop.js";
import { closePanel, isOpen, openPanel } from "./panels.js";

/** The buttons that lead to a panel. Each stands in its area, or is that area's own. */
const ways = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".top [data-opens]")]);

/** @param {URLSearchParams} fields */
function areaOf(fields) {
  const panel = fields.get("panel") ?? (fields.has("exercise") ? "course" : "");
  return ways.find((way) => way.dataset.opens === panel)?.dataset.area ?? "play";
}

/**
 * @param {string} selector
 * @param {(button: HTMLElement) => boolean} isCurrent
 */
function markCurrent(selector, isCurrent) {
  for (const button of document.querySelectorAll(selector)) {
    button.ariaCurrent = String(isCurrent(/** @type {HTMLElement} */ (button)));
  }
}

/** Names the browser's tab, and so the entries of its history. */
function showTitle() {
  const current = (/** @type {string} */ selector) => document.querySelector(`${selector} > [aria-current=true]`);
  const tab = current(`.within[data-area=${document.body.dataset.area}] .tabs`) ?? current("#areas");
  if (tab) document.title = `${tab.textContent} · Kindling`;
}

/** @param {URLSearchParams} fields */
function showPlace(fields) {
  const [area, panel] = [areaOf(fields), fields.get("panel")];
  document.body.dataset.area = area;
  markCurrent("#areas button", (button) => button.dataset.area === area);
  markCurrent(".within [data-opens]", (button) => button.dataset.opens === panel);
  byId("code-button").ariaExpanded = String(panel === "code");
  showTitle();
}

/** @param {string} game */
function showGame(game) {
  markCurrent("#games button", (button) => button.dataset.game === game);
  showTitle();
}

/** Makes the games' tabs, and keeps the bar true. */
export function startBar() {
  const follow = whenChanged(showGame);
  const select = (/** @type {string} */ game) => {
    act("selectGame", game);
    follow(game);
    holdFrame();
  };
  const tabs = call("games").map(({ id, name }) => rapidButton(name, () => select(id), { "data-game": id }));
  fill(byId("games"), ...tabs);
  for (const way of ways) {
    way.addEventListener("click", () => {
      goTo(`panel=${way.dataset.opens}`);
      holdFrame();
    });
  }
  byId("play-button").addEventListener("click", closePanel);
  byId("code-button").addEventListener("click", () => (isOpen("code") ? closePanel() : openPanel("code")));

  onFrame((screen) => follow(screen.game));
  onAddress(showPlace);
}
