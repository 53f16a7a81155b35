// Serves the page from a cache that holds one version whole, so that it works offline and never mixes two.
// It also isolates the page, which lets the engine use every core.
export {};

declare const self: ServiceWorkerGlobalScope;
/** From `scripts/offline.js`: each file's address with its hash, and a name for them all. */
declare const BUILD: { version: string; files: Record<string, string> };

/** Other copies of the page may share the host. */
const PREFIX = `lockon ${self.registration.scope} `;
const CACHE = PREFIX + BUILD.version;

/** It fails, and the old version stays, unless every file arrives and is this version's. */
async function install() {
  const cache = await caches.open(CACHE);
  const files = Object.entries(BUILD.files);
  await cache.addAll(files.map(([url, integrity]) => new Request(url, { integrity, cache: "no-cache" })));
}

/** The version before this one stays, for the tabs that still run it. */
async function prune() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const sizes = await Promise.all(others.map(async (name) => (await (await caches.open(name)).keys()).length));
  const previous = others.findLast((_, index) => sizes[index]);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** With these a page may share memory between its workers. Few static hosts can be told to send them. */
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

function isolated(response: Response): Response {
  const headers = new Headers(response.headers);
  for (const [name, value] of Object.entries(ISOLATION)) headers.set(name, value);
  return new Response(response.body, { headers });
}

async function serve(request: Request): Promise<Response> {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  const loosely = { ignoreSearch: true, ignoreVary: true };
  const kept = (await caches.match(url, { ...loosely, cacheName: CACHE })) ?? (await caches.match(url, loosely));
  return kept ? isolated(kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(prune()));
self.addEventListener("message", () => void self.skipWaiting());
self.addEventListener("fetch", (event) => {
  // The feed of `lockon watch` outlives this worker.
  if (event.request.headers.get("Accept") !== "text/event-stream") event.respondWith(serve(event.request));
});
