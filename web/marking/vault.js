// Where a class outlives a reload, but not its tab. The records are in IndexedDB, which has room for them. They are
// encrypted with a key that only the tab holds, so the next person at a shared computer can read nothing.

import { call } from "../go.js";

/** @typedef {{folder: string, key: JsonWebKey}} Ticket The names of a tab's records start with its folder. */

const CIPHER = { name: "AES-GCM", length: 256 };
/** Milliseconds after which a folder is taken to be that of a closed tab. */
const LIFETIME = 30 * 24 * 60 * 60 * 1000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @returns {Promise<Ticket>} */
async function newTicket() {
  const key = await crypto.subtle.generateKey(CIPHER, true, ["encrypt", "decrypt"]);
  const ticket = { folder: `${Date.now()}-${crypto.randomUUID()}/`, key: await crypto.subtle.exportKey("jwk", key) };
  call("marking.remember", "ticket", JSON.stringify(ticket));
  return ticket;
}

/** Opens this tab's records. It throws if the browser allows none. */
export async function openVault() {
  const opening = indexedDB.open("kindling-marking", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("records");
  const database = await resultOf(opening);
  const reader = () => database.transaction("records").objectStore("records");

  /** @param {(records: IDBObjectStore) => unknown} change */
  function write(change) {
    const transaction = database.transaction("records", "readwrite", { durability: "relaxed" });
    change(transaction.objectStore("records"));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }

  const held = call("marking.remembered", "ticket");
  if (!held) await write((records) => records.delete(IDBKeyRange.upperBound(String(Date.now() - LIFETIME))));
  /** @type {Ticket} */
  const { folder, key } = held ? JSON.parse(held) : await newTicket();
  const secret = await crypto.subtle.importKey("jwk", key, CIPHER, false, ["encrypt", "decrypt"]);
  const everything = IDBKeyRange.bound(folder, `${folder}\uffff`);

  return {
    /** @param {string} name */
    async get(name) {
      const record = await resultOf(reader().get(folder + name));
      return record ? crypto.subtle.decrypt({ ...CIPHER, iv: record.iv }, secret, record.sealed) : undefined;
    },
    /** @param {string} name @param {BufferSource} content */
    async put(name, content) {
      const iv = crypto.getRandomValues(new Uint8Array(12));
      const sealed = await crypto.subtle.encrypt({ ...CIPHER, iv }, secret, content);
      await write((records) => records.put({ iv, sealed }, folder + name));
    },
    async names() {
      const keys = await resultOf(reader().getAllKeys(everything));
      return new Set(keys.map((name) => String(name).slice(folder.length)));
    },
    clear: () => write((records) => records.delete(everything)),
  };
}
