// Messages at the top of the page, for what does not belong to a game.

import { byId, fill, make, messageOf } from "./dom.js";

/**
 * Shows a message until it is dismissed or another takes its place.
 * @param {string} text
 * @param {Record<string, () => unknown>} [actions] Buttons, by their label.
 */
export function showMessage(text, actions = {}) {
  const buttons = Object.entries({ ...actions, Dismiss() {} }).map(([label, action]) => {
    const click = () => {
      fill(byId("messages"));
      attempt(action);
    };
    return make("button", { onclick: click }, label);
  });
  fill(
    byId("messages"),
    make("div", { class: "message" }, make("p", {}, text), make("div", { class: "row" }, ...buttons)),
  );
}

/** Takes away a message that no longer holds. One that offers something to do stays. */
export function clearMessage() {
  if (byId("messages").querySelectorAll("button").length === 1) fill(byId("messages"));
}

/**
 * Runs a function, and shows its error as a message.
 * @param {() => unknown} work
 */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    showMessage(messageOf(error));
  }
}
