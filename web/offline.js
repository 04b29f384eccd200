// The service worker. The build puts `release` before it: a version, and all the files of that version.
/* global release */

// Copies in other folders of one host keep caches of their own.
const prefix = `dwemthy ${self.registration.scope} `;
const current = prefix + release.version;

// A release is taken up only once all of it has arrived.
self.addEventListener("install", (event) => {
  const fresh = release.files.map((file) => new Request(file, { cache: "reload" }));
  event.waitUntil(
    caches
      .open(current)
      .then((cache) => cache.addAll(fresh))
      .then(() => self.skipWaiting()),
  );
});

// The release before stays, for a tab that is still loading it.
self.addEventListener("activate", (event) => {
  event.waitUntil(
    caches.keys().then((names) => {
      const older = names.filter((name) => name.startsWith(prefix) && name !== current).slice(0, -1);
      return Promise.all([self.clients.claim(), ...older.map((name) => caches.delete(name))]);
    }),
  );
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const isThePage = (origin + pathname).replace(/index\.html$/, "") === self.registration.scope;
  const kept = isThePage ? caches.match("./", { cacheName: current }) : caches.match(request);
  const isWhole = request.url === `${self.registration.scope}dwemthy.html`;
  event.respondWith(isWhole ? keptOnceFetched(request) : kept.then((response) => response ?? fetch(request)));
});

/** The one-file form is as large as all the rest, and only the workshop wants it. */
async function keptOnceFetched(request) {
  const cache = await caches.open(current);
  if (!(await cache.match(request))) await cache.add(new Request(request.url, { cache: "reload" }));
  return cache.match(request);
}
