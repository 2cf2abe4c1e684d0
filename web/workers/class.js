// Reads the files of a class, so that no zip can hold up the page or fill its memory. It answers one question.

import { messageOf } from "../dom.js";
import { call, startGo } from "../go.js";

/** Bytes. Go reads in small pieces, and each read of a file is slow. */
const BLOCK = 1 << 18;

/**
 * Returns the function behind marking.Disk, which gives the bytes from an offset to the end of their block.
 * @param {Map<number, Blob | ArrayBuffer>} files
 */
function diskOf(files) {
  const reader = new /** @type {any} */ (globalThis).FileReaderSync();
  let block = { number: -1, start: 0, bytes: new Uint8Array() };
  return (/** @type {number} */ number, /** @type {number} */ offset) => {
    const file = files.get(number) ?? new ArrayBuffer();
    if (file instanceof ArrayBuffer) return new Uint8Array(file).subarray(offset);
    const start = offset - (offset % BLOCK);
    try {
      if (number !== block.number || start !== block.start) {
        block = {
          number,
          start,
          bytes: new Uint8Array(reader.readAsArrayBuffer(file.slice(start, start + BLOCK))),
        };
      }
      return block.bytes.subarray(offset - start);
    } catch {
      return new Uint8Array();
    }
  };
}

onmessage = async ({ data: { program, files, name, question } }) => {
  try {
    Object.assign(globalThis, { kindlingDisk: diskOf(files) });
    await startGo(program);
    postMessage({ reply: call(name, question) });
  } catch (error) {
    postMessage({ error: messageOf(error) });
  }
};
