// Messages at the top of the page, for what does not belong to a game.

import { byId, fill, make, messageOf } from "./dom.js";

/**
 * Shows a message until it is closed or another takes its place.
 * @param {string} text
 * @param {Record<string, () => unknown>} [actions] Buttons, by their label.
 */
export function showMessage(text, actions = {}) {
  const buttons = Object.entries({ ...actions, Close() {} }).map(([label, action]) => {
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

/** Notes that the user has acted since the message came. */
export function ageMessage() {
  byId("messages").firstElementChild?.classList.add("old");
}

/** Takes away a message from before the user's last action. */
export function clearOldMessage() {
  if (byId("messages").querySelector(".old")) clearMessage();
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
