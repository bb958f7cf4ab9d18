// Keep the work in this browser, where it outlasts a reload and a restart of the studio.

const NAME = "work";
const asked = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let stopped = false;
const opening = (async () => {
  const request = indexedDB.open("cardgen");
  request.onupgradeneeded = () => request.result.createObjectStore(NAME);
  return asked(request);
})();

async function use(mode, act) {
  try {
    const transaction = (await opening).transaction(NAME, mode);
    const result = asked(act(transaction.objectStore(NAME)));
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
    });
    transaction.commit();
    return (await Promise.all([result, ended]))[0];
  } catch {
    document.querySelector(".unkept").hidden = false; // a private window, or a full disk
  }
}

export const kept = (key) => use("readonly", (store) => store.get(key));
export const keep = (key, value) => stopped || use("readwrite", (store) => store.put(value, key));
export const drop = (key) => use("readwrite", (store) => store.delete(key));

// Each photo, class and result has a key of its own, so that two tabs never undo each other.
export async function keptUnder(prefix) {
  const range = IDBKeyRange.bound(`${prefix}:`, `${prefix};`);
  return (await use("readonly", (store) => store.getAll(range))) ?? [];
}

// In the order of their making.
let last = 0;
export const newKey = (prefix) => `${prefix}:${(last = Math.max(last + 1, Date.now()))}`;

const tabs = new BroadcastChannel("forget");
tabs.onmessage = () => {
  stopped = true;
  location.reload();
};

export async function forgetAll() {
  stopped = true;
  tabs.postMessage("");
  await use("readwrite", (store) => store.clear());
}
