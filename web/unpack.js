// The bytes that a page carries in its script elements.

/**
 * Reads the bytes that webbuild wrote into a script element, at seven bits a character.
 * @param {string} id
 */
export function bytesOf(id) {
  const text = document.getElementById(id)?.textContent ?? "";
  const bytes = new Uint8Array(Math.floor((text.length * 7) / 8));
  for (let at = 0, i = 0, bits = 0, count = 0; at < text.length; at++) {
    bits = (bits << 7) | (text.charCodeAt(at) & 127);
    count += 7;
    if (count < 8) continue;
    count -= 8;
    bytes[i++] = bits >> count;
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
