// Small helpers for building the page. Strings always go in as text, never as HTML.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * Makes an element. An attribute that starts with "on" is a listener; false and undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces what is in an element.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * Returns an element of index.html.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Wraps a function so that it runs only when its argument differs from the last.
 * @template T
 * @param {(value: T) => void} update
 * @returns {(value: T) => void}
 */
export function whenChanged(update) {
  /** @type {string | undefined} */
  let last;
  return (value) => {
    const now = JSON.stringify(value);
    if (now === last) return;
    last = now;
    update(value);
  };
}

/**
 * Makes a hidden place for text such as a program's output, which the keyboard can scroll.
 * @param {string} id
 * @param {string} label
 */
export function listing(id, label) {
  return make("pre", { id, class: "listing", tabindex: 0, role: "group", "aria-label": label, hidden: true });
}

/**
 * Scrolls a list, but not the page, until an entry is in its middle.
 * @param {HTMLElement} list
 * @param {HTMLElement} entry
 */
export function centre(list, entry) {
  list.scrollTop = entry.offsetTop - (list.clientHeight - entry.offsetHeight) / 2;
}

/**
 * Returns the words of whatever was thrown.
 * @param {unknown} error
 */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Returns the words of a Go error as a sentence.
 * @param {unknown} error
 */
export function sentenceOf(error) {
  const words = messageOf(error);
  return `${words[0].toUpperCase()}${words.slice(1)}.`;
}

/**
 * Makes an input that asks for files when it is clicked. The same file may be chosen twice running.
 * @param {Record<string, string | boolean | undefined>} attributes
 * @param {(files: File[]) => unknown} take
 */
export function filePicker(attributes, take) {
  const picker = make("input", { type: "file", ...attributes });
  picker.addEventListener("change", () => {
    take([...(picker.files ?? [])]);
    picker.value = "";
  });
  return picker;
}

/**
 * Hands the browser a file to download.
 * @param {string} name
 * @param {string | Uint8Array<ArrayBuffer>} content
 */
export function download(name, content) {
  const url = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
  dispatchEvent(new CustomEvent("download", { detail: { name, content } }));
}

/** Waits until the browser has painted, so that slow work does not hold up the answer to a key or a click. */
export function afterPaint() {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100); // A hidden tab paints nothing.
  });
}

const turns = new MessageChannel();
/** @type {((_?: unknown) => void)[]} */
const awaitingTurn = [];
turns.port1.onmessage = () => awaitingTurn.shift()?.();

/** Gives the page a turn to draw and to hear keys. A timer would crawl in a hidden tab. */
export function breathe() {
  turns.port2.postMessage(0);
  return new Promise((resolve) => awaitingTurn.push(resolve));
}
