// The parts that follow the core in the page's file. Each is unpacked on first use, and may still be on its way.
// internal/build/page/parts.go lists them.

import { afterPaint, breathe, byId, make } from "./dom.js";
import { unpackTight } from "./zstd.js";

/** The page as its file has it, as far as the core. No script has changed it yet, and the copy shares its strings. */
const original = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** The languages that this page is limited to. With none, it offers all. */
export const pageLanguages = byId("languages").textContent.split(" ").filter(Boolean);

/** @param {string} language */
const hasLanguage = (language) => pageLanguages.length === 0 || pageLanguages.includes(language);

/** @type {Map<string, object>} The core's modules that parts import, by path. */
const lent = new Map();
/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * Lets parts import a module of the core. The build writes the calls.
 * @param {string} path
 * @param {object} module
 */
export function lend(path, module) {
  lent.set(path, module);
}

/**
 * Waits until the browser has read so far into the file.
 * @param {() => unknown} isThere
 */
async function readUntil(isThere) {
  while (!isThere()) {
    if (document.readyState !== "loading")
      throw new Error("Part of this page is missing. Load it again, or ask for a whole copy of its file.");
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

/** Waits for the end of the file. */
export const wholePage = () => readUntil(() => byId("part-end"));

/**
 * Unpacks a part.
 * @param {string} name
 * @param {string} [type] Its media type.
 */
export async function unpackPart(name, type = "application/octet-stream") {
  await afterPaint();
  await readUntil(() => byId(`part-${name}`)?.nextSibling);
  return new Response(await unpackTight(`part-${name}`), { headers: { "Content-Type": type } });
}

/**
 * Runs a part that is a module, once, and returns what its main.js exports.
 * @param {string} name
 * @returns {Promise<any>}
 */
export function loadPart(name) {
  const loading = loaded.get(name) ?? run(name);
  loaded.set(name, loading);
  return loading;
}

/** Waits until the modules that have been asked for are loaded, or have failed. */
export const partsLoaded = () => Promise.allSettled(loaded.values());

/**
 * Compiling a large part, running it and first using it each take a slow machine a while, so keys are heard in between.
 * @param {string} name
 */
async function run(name) {
  const { script, style } = await (await unpackPart(name)).json();
  const define = new Function("module", "require", script);
  await breathe();
  document.head.append(make("style", {}, style));
  const module = { exports: {} };
  define(module, (/** @type {string} */ path) => lent.get(path));
  await breathe();
  return module.exports;
}

/**
 * Returns the text of a page like this one, with another pack.
 * @param {string} pack As JSON that is safe in a script element.
 * @param {string[]} wanted The languages that it is to offer. With none, it offers those of this page.
 * @param {string} [game] A game of the studio for it to play, in the same form as the pack.
 */
export async function copyPage(pack, wanted, game = "") {
  const languages = wanted.length > 0 ? wanted.filter(hasLanguage) : pageLanguages;
  if (wanted.length > 0 && languages.length === 0)
    throw new Error(`This page was made without ${wanted.join(" or ")}. Open the pack in the whole Kindling page.`);
  await wholePage();
  const copy = /** @type {HTMLElement} */ (original.cloneNode(true));
  const find = (/** @type {string} */ id) => /** @type {Element} */ (copy.querySelector(`#${id}`));
  find("parts").replaceWith(byId("parts").cloneNode(true));
  find("pack").textContent = pack;
  find("shared-game").textContent = game;
  find("languages").textContent = languages.join(" ");
  for (const part of copy.querySelectorAll("#parts > [data-language]")) {
    if (languages.length > 0 && !languages.includes(part.getAttribute("data-language") ?? "")) part.remove();
  }
  return `\ufeff<!doctype html>\n${copy.outerHTML}\n`;
}
