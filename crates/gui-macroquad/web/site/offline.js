// The service worker. It keeps a copy of the site, so that it opens with no network.
// The browser fetches this file again at each visit, and installs it if it names another version.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Other sites may share the host, and so its caches. */
const PREFIX = `inarow ${service.registration.scope} `;
const CACHE = `${PREFIX}{{program}}`;
const FILES = "{{files}}".split(" ");

async function install() {
  const cache = await caches.open(CACHE);
  // A file in the program's folder never changes, so the page's own download serves again.
  const request = (/** @type {string} */ file) =>
    new Request(file, { cache: file.startsWith("{{program}}/") ? "force-cache" : "reload" });
  await cache.addAll(FILES.map(request));
  await service.skipWaiting();
}

/** The version before this one stays, since a page may be loading it just now. */
async function forgetOldVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const newest = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return newest ?? (await caches.match(address, { ignoreVary: true })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(install()));
service.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([forgetOldVersions(), service.clients.claim()]));
});
service.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
