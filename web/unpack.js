/**
 * Unpacks what webbuild.Pack wrote into a script element.
 * @param {string} id
 * @param {string} [type]
 */
export function unpack(id, type = "application/octet-stream") {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}
