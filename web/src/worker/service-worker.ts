/** Serves the site offline. A release is stored whole or not at all, so no page meets another's files. */

declare const self: ServiceWorkerGlobalScope;
/** Written in by the build. `script` is the page's own, and `assets` gives the digest of each file. */
declare const RELEASE: { id: string; script: string; assets: Record<string, string> };

const HOME = self.registration.scope;
// Other sites may share the origin, and so the list of caches.
const PREFIX = `euchre-logs ${HOME} `;
const CACHE = PREFIX + RELEASE.id;
const PATIENCE_MS = 3000;

self.addEventListener("install", (event) => event.waitUntil(store().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(prune().then(() => self.clients.claim())));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (address === HOME || address === `${HOME}index.html`) event.respondWith(newestPage(event.request));
  else if (address.startsWith(`${HOME}assets/`)) event.respondWith(asset(event.request));
});

async function store(): Promise<void> {
  // Not every host serves a folder's index, and some redirect to the folder. Only the text is kept.
  const page = await (await fetch(`${HOME}index.html`, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE.script)) throw new Error("The page is of another release");
  const files = await Promise.all(
    Object.entries(RELEASE.assets).map(async ([name, integrity]) => {
      const request = new Request(HOME + name, { integrity });
      return { request, response: await asset(request) };
    }),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ request, response }) => cache.put(request, response)));
  await cache.put(HOME, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** The release before this one is kept, since a tab may still be open on it. */
async function prune(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** An asset is named by its content, so any stored copy is right. */
async function asset(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function newestPage(request: Request): Promise<Response> {
  const stored = await caches.match(HOME, { cacheName: CACHE, ignoreVary: true });
  if (!stored) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status >= 400 ? stored : response),
    () => stored,
  );
  const tooLate = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, stored));
  return Promise.race([fresh, tooLate]);
}

export {};
