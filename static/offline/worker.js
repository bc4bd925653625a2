// When the server is down Word has no page to load, and shows an error of its own. This keeps one that explains.
// Nothing else is cached, and no request to the API passes through it.
const FILES = ["/static/offline/page.html", "/static/styles/base.css"];
const CACHE = "zhupi-offline";

/**
 * @typedef {{request: Request, waitUntil(work: Promise<unknown>): void, respondWith(answer: Promise<Response>): void}}
 *   WorkerEvent
 */
const on = /** @type {(type: string, listener: (event: WorkerEvent) => void) => void} */ (
  /** @type {unknown} */ (addEventListener)
);

on("install", (event) => event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES))));

on("fetch", (event) => {
  const path = event.request.mode === "navigate" ? FILES[0] : new URL(event.request.url).pathname;
  if (FILES.includes(path))
    event.respondWith(fetch(event.request).catch(async () => (await caches.match(path)) ?? Response.error()));
});
