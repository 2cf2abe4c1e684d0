// Reads the status that follows the frame in a view. See Show in internal/driver.

/** @typedef {Record<string, string>} Status */

/** @param {Uint8Array} view */
export function readStatus(view) {
  const [frameWords] = new Uint32Array(view.buffer, view.byteOffset, 1);
  const fields = new TextDecoder().decode(view.subarray(frameWords * 4)).split("\0");
  /** @type {Status} */
  const status = {};
  for (let i = 0; i + 1 < fields.length; i += 2) status[fields[i]] = fields[i + 1];
  return status;
}
