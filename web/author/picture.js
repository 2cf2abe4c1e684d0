// Pictures for a task's text. They are made small, since the pack carries them and the browser keeps the pack.

import { filePicker, make } from "../dom.js";
import { attempt } from "../messages.js";

const LONGEST_SIDE = 640;

/**
 * Asks for a picture's file.
 * @param {(file: File) => unknown} take
 */
export function pickPicture(take) {
  filePicker({ accept: "image/*" }, ([file]) => attempt(() => file && take(file))).click();
}

/**
 * Returns a picture as a data address, on white, in the format that is shorter for it.
 * @param {File} file
 */
export async function addressOf(file) {
  const image = make("img", { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Error(`${file.name} is no picture that this browser can read. Use a PNG or a JPEG.`);
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((side) => Math.ceil(side * scale));
  const canvas = make("canvas", { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  const [exact, photo] = [canvas.toDataURL("image/png"), canvas.toDataURL("image/jpeg", 0.8)];
  return exact.length < photo.length ? exact : photo;
}
