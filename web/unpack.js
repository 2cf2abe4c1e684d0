/**
 * Reads the bytes that webbuild wrote into a script element, at seven bits a character.
 * @param {string} id
 */
export function bytesOf(id) {
  const text = document.getElementById(id)?.textContent ?? "";
  const bytes = new Uint8Array(Math.floor((text.length * 7) / 8));
  for (let i = 0, at = 0; i < bytes.length; i++, at++) {
    const used = i % 7; // bits of this character that went into the byte before
    if (used === 0 && i > 0) at++;
    bytes[i] = (text.charCodeAt(at) << (used + 1)) | ((text.charCodeAt(at + 1) & 127) >> (6 - used));
  }
  return bytes;
}

/**
 * Unpacks what webbuild.Pack wrote.
 * @param {string} id
 * @param {string} [type]
 */
export function unpack(id, type = "application/octet-stream") {
  const stream = new Response(bytesOf(id)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
