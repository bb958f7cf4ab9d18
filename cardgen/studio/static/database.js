// The browser's database, in which the work outlasts a reload and a restart of the studio.

import { fromVersion1 } from "./migrate.js";
import { blobsIn, newSeed } from "./things.js";

const VERSION = 2;
const [THINGS, BLOBS, OLD] = ["things", "blobs", "work"];

const asked = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function everything(store) {
  const [keys, values] = await Promise.all([asked(store.getAllKeys()), asked(store.getAll())]);
  return Object.fromEntries(keys.map((key, n) => [key, values[n]]));
}

// It is one transaction, so an upgrade that fails leaves the old work as it was.
async function upgrade(database, transaction) {
  const [things, blobs] = [THINGS, BLOBS].map((name) => database.createObjectStore(name));
  things.put({ now: newSeed() }, "shuffle/");
  if (!database.objectStoreNames.contains(OLD)) return;
  const work = fromVersion1(await everything(transaction.objectStore(OLD)), (id, blob) => blobs.put(blob, id));
  for (const [key, value] of Object.entries(work)) things.put(value, key);
  database.deleteObjectStore(OLD);
}

let opening;

function opened() {
  const open = async () => {
    const request = indexedDB.open("cardgen", VERSION);
    request.onupgradeneeded = () => upgrade(request.result, request.transaction).catch(() => request.transaction.abort());
    request.onblocked = () => (document.querySelector(".blocked").hidden = false);
    const database = await asked(request);
    document.querySelector(".blocked").hidden = true;
    database.onversionchange = () => (database.close(), location.reload());
    database.onclose = () => (opening = null);
    return database;
  };
  return (opening ??= open());
}

export const readBlob = async (id) => asked((await opened()).transaction(BLOBS).objectStore(BLOBS).get(id));
export const readThings = async () => everything((await opened()).transaction(THINGS).objectStore(THINGS));

// Replaces the things by what `edit` makes of them as they are now, and returns the result.
// Bytes that nothing names any more are deleted, and new ones are taken from `atHand`.
export async function rewrite(edit, atHand) {
  const transaction = (await opened()).transaction([THINGS, BLOBS], "readwrite");
  const [things, blobs] = [THINGS, BLOBS].map((name) => transaction.objectStore(name));
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const write = async () => {
    const [before, kept] = await Promise.all([everything(things), asked(blobs.getAllKeys())]);
    const after = edit(before);
    const named = blobsIn(after);
    for (const key of Object.keys(before)) if (!(key in after)) things.delete(key);
    for (const [key, value] of Object.entries(after)) if (value !== before[key]) things.put(value, key);
    for (const id of kept) if (!named.delete(id)) blobs.delete(id);
    for (const id of named) if (atHand.has(id)) blobs.put(atHand.get(id), id);
    return after;
  };
  const written = write();
  written.catch(() => transaction.abort());
  return (await Promise.all([written, ended]))[0];
}
