// The font of text in pictures, which the rest of the page does without.

import { loadFont } from "../../play/painter.js";
import { unpackPart } from "../parts.js";

/** @type {Promise<ArrayBuffer> | undefined} */
let loading;

async function load() {
  const file = await (await unpackPart("font")).arrayBuffer();
  await loadFont(file);
  return file;
}

/** Loads it, once, and returns its file. */
export const fontLoaded = () => (loading ??= load());
