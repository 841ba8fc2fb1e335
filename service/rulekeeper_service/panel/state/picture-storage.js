/** Maps' pictures by name, in IndexedDB, since each is more than `localStorage` holds in all. */

/** @import {Picture} from "./map-types.js" */

const [DATABASE, STORE] = ["rulekeeper.panel", "pictures"];
/** Another tab stores a picture first, and then the fight that uses it. */
const IMPORT_MS = 5 * 60_000;

/** @type {Map<string, Picture>} Those that this tab has met. They serve if storage is refused. */
const held = new Map();

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T | undefined>} Undefined if storage is full or forbidden.
 */
const transact = (mode, work) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result);
  })
    .then((/** @type {IDBDatabase} */ database) => {
      const transaction = database.transaction(STORE, mode);
      database.close();
      const request = work(transaction.objectStore(STORE));
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = reject;
      });
    })
    .catch(() => undefined);

/**
 * @param {string} name
 * @param {Picture} picture
 * @returns {Promise<boolean>} Whether it will outlast this tab.
 */
export async function keepPicture(name, picture) {
  held.set(name, picture);
  // Safari's private windows store bytes, but no Blob.
  const record = { ...picture, blob: await picture.blob.arrayBuffer(), storedAt: Date.now() };
  return (await transact("readwrite", (store) => store.put(record, name))) === name;
}

/** @param {string} name */
export async function recallPicture(name) {
  const record = !held.has(name) && (await transact("readonly", (store) => store.get(name)));
  if (record && !held.has(name))
    held.set(name, { blob: blobOf(record.blob), width: record.width, height: record.height });
  return held.get(name) ?? null;
}

/** @param {BlobPart} bytes With this type a browser draws PNG, WebP or JPEG, and never SVG. */
export const blobOf = (bytes) => new Blob([bytes], { type: "application/octet-stream" });

/** @param {(name: string) => boolean} isUsed */
export async function forgetPictures(isUsed) {
  const names = (await transact("readonly", (store) => store.getAllKeys())) ?? [];
  for (const name of names.map(String).filter((one) => !isUsed(one))) {
    const record = !held.has(name) && (await transact("readonly", (store) => store.get(name)));
    if ((record && Date.now() - record.storedAt < IMPORT_MS) || isUsed(name)) continue;
    held.delete(name);
    await transact("readwrite", (store) => store.delete(name));
  }
}
