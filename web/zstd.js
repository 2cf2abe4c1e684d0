// Unpacks what webbuild's PackTight wrote.

import { bytesOf, unpack } from "./unpack.js";

const decoder = WebAssembly.compileStreaming(unpack("zstd", "application/wasm"));

/**
 * @param {string} id Of a script element.
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function unpackTight(id) {
  const packed = bytesOf(id);
  const env = { emscripten_notify_memory_growth() {} };
  const zstd = /** @type {any} */ (new WebAssembly.Instance(await decoder, { env }).exports);
  const source = zstd.malloc(packed.length);
  new Uint8Array(zstd.memory.buffer).set(packed, source);
  const size = Number(zstd.ZSTD_findDecompressedSize(source, packed.length));
  const target = zstd.malloc(size);
  if (size < 0 || zstd.ZSTD_decompress(target, size, source, packed.length) !== size)
    throw new Error("This page's file is damaged. Ask for another copy of it.");
  return new Uint8Array(zstd.memory.buffer, target, size);
}
