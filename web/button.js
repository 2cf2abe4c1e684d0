// Buttons and menus. What a button's action throws is shown as a message.

import { afterPaint, make } from "./dom.js";
import { icon } from "./icon.js";
import { attempt } from "./messages.js";

/** @import { Child } from "./dom.js" */
/** @import { Icon } from "./icon.js" */
/** @typedef {Child | Child[]} Label */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * Makes a button that a double click presses once.
 * @param {Label} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes) {
  const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && attempt(action);
  return make("button", { type: "button", onclick, ...attributes }, ...[label].flat());
}

/**
 * Makes a button whose action takes a slow machine a while. The page shows the press first.
 * @param {Label} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function slowButton(label, action, attributes) {
  return button(label, () => afterPaint().then(action), attributes);
}

/**
 * Makes a button that people press many times running, such as Undo or Step, so every click counts.
 * @param {Label} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function rapidButton(label, action, attributes) {
  return make("button", { type: "button", onclick: () => attempt(action), ...attributes }, ...[label].flat());
}

/**
 * Makes a rapidButton that shows only an icon.
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, action, attributes) {
  return rapidButton(icon(name), action, { class: "icon", "aria-label": label, title: label, ...attributes });
}

/**
 * Makes a large button for one of a dialog's choices, with a line that says more about it.
 * @param {string} title
 * @param {string} about
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function choiceCard(title, about, action, attributes) {
  return button([title, make("small", {}, about)], action, { class: "choice-card", ...attributes });
}

/**
 * Makes a menu, and the button that it hangs from. Pressing one of its own buttons closes it.
 * @param {string} id Of the menu. The button's has "-button" after it.
 * @param {string} label
 * @param {...Child} entries
 */
export function dropDown(id, label, ...entries) {
  const opener = make("button", { id: `${id}-button`, class: "opener", popovertarget: id }, label);
  const menu = make("div", { id, class: "menu hanging", popover: true }, ...entries);
  const close = (/** @type {Event} */ { target }) => {
    if (target instanceof HTMLButtonElement && target.parentNode === menu) menu.hidePopover();
  };
  menu.addEventListener("click", close, { capture: true });
  menu.addEventListener("beforetoggle", () => {
    const { bottom, right } = opener.getBoundingClientRect();
    menu.style.setProperty("--top", `${bottom + 4}px`);
    menu.style.right = `${document.documentElement.clientWidth - right}px`;
  });
  return [opener, menu];
}
