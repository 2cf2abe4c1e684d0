// The font of text in pictures, which the rest of the page does without.

import { loadFont } from "../../play/painter.js";
import { unpackPart } from "../parts.js";

/** @type {Promise<void> | undefined} */
let loading;

const load = async () => loadFont(await (await unpackPart("font")).arrayBuffer());

/** Loads it, once. */
export const fontLoaded = () => (loading ??= load());
