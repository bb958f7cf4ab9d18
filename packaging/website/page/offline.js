// The service worker. It keeps the site's files, so that the site works with no network.
// The build puts SITE above this: each file's hash, and those that can wait.

const { scope } = self.registration;
const opening = caches.open(`cardgen ${scope}`);
const ALL = Object.keys(SITE.hashes);
// A file is kept under its hash, so a new version fetches only what has changed.
const keyOf = (path) => `${scope}${path}?${SITE.hashes[path]}`;
const fetched = (path) => fetch(scope + path, { cache: "no-cache" });

// A download that is broken is never kept.
async function keep(path, response) {
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hash = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hash !== SITE.hashes[path]) throw new Error(`${path} is damaged.`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "", "Content-Security-Policy": SITE.policy };
  await (await opening).put(keyOf(path), new Response(bytes, { headers }));
  bytes.transfer?.(0); // it need not wait to be collected
}

async function keepAll(paths) {
  const cache = await opening;
  await Promise.all(paths.map(async (path) => (await cache.match(keyOf(path))) || keep(path, await fetched(path))));
}

// A first visit keeps only the page, and Python as it arrives. A new version takes over only once
// it has all that the old one had.
async function install() {
  const had = (await (await opening).keys()).map(({ url }) => url.slice(scope.length).split("?")[0]);
  await keepAll(ALL.filter((path) => had.includes(path) || ![...SITE.python, ...SITE.later].includes(path)));
}

async function activate() {
  const [cache, current] = [await opening, new Set(ALL.map(keyOf))];
  for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request);
  await self.clients.claim();
}

async function answer(event, path) {
  const kept = await (await opening).match(keyOf(path));
  if (kept) return kept;
  const response = await fetched(path);
  event.waitUntil(keep(path, response.clone()).catch(() => {}));
  return response;
}

self.oninstall = (event) => event.waitUntil(install());
self.onactivate = (event) => event.waitUntil(activate());
self.onmessage = (event) => event.waitUntil(event.data === "take over" ? self.skipWaiting() : keepAll(ALL).catch(() => {}));
self.onfetch = (event) => {
  const { url } = event.request;
  const path = url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  if (url.startsWith(scope) && Object.hasOwn(SITE.hashes, path)) event.respondWith(answer(event, path));
};
