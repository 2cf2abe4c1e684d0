// Has the browser decode a project's pictures, so that the page's Go needs no decoder.

import { make } from "../dom.js";
import { base64Of, fromBase64 } from "../files.js";

/** @import { projects, studio } from "../calls.js" */

/** In pixels, for the pictures of a project together. */
const MOST_PIXELS = 2_000_000;

/**
 * Reports whether a file's name is that of a sound.
 * @param {string} name
 */
export const isSound = (name) => /\.(wav|mp3|ogg)$/i.test(name);

/**
 * Reports whether a file's name is that of a picture.
 * @param {string} name
 */
export const isPicture = (name) => /\.(png|jpe?g|gif|webp)$/i.test(name);

/** @type {{key: string, files: studio.File[]} | undefined} */
let last;

/**
 * Returns the files as a worker takes them. The same files give the same array.
 * @param {projects.File[]} files
 */
export async function decodeFiles(files) {
  const key = JSON.stringify(files);
  if (last?.key === key) return last.files;
  const decoded = [];
  let pixels = 0;
  for (const { name, data } of files) {
    const bitmap = isSound(name) ? undefined : await bitmapOf(name, data);
    pixels += bitmap ? bitmap.width * bitmap.height : 0;
    if (pixels > MOST_PIXELS) {
      throw new Error(`${name} is too large. A project’s pictures may have two million pixels together.`);
    }
    decoded.push({ name, width: bitmap?.width ?? 0, data: bitmap ? await base64Of(pixelsOf(bitmap)) : data });
  }
  last = { key, files: decoded };
  return decoded;
}

/** @param {string} name @param {string} data */
async function bitmapOf(name, data) {
  try {
    return await createImageBitmap(new Blob([fromBase64(data)]), { colorSpaceConversion: "none" });
  } catch {
    throw new Error(`${name} is damaged, or is not a picture.`);
  }
}

/** @param {ImageBitmap} bitmap */
function pixelsOf(bitmap) {
  const { width, height } = bitmap;
  const context = /** @type {CanvasRenderingContext2D} */ (make("canvas", { width, height }).getContext("2d"));
  context.drawImage(bitmap, 0, 0);
  return new File([context.getImageData(0, 0, width, height).data], "pixels");
}
