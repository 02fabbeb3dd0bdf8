// Pages come from the server whenever it answers, so a reload always brings the newest release. Files are named
// by their content, so any release's cache may serve them. A new worker can therefore take over at once.
import type { CacheRequest, ReleaseManifest } from "./release.ts";

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: ReleaseManifest;

const CACHE = `downworld-${RELEASE.id}`;
/** A network that neither answers nor fails is given this long. */
const PAGE_TIMEOUT_MS = 4000;
/** The cached page lacks the server's headers. Older Safaris do not count a socket as `'self'`. */
const CONTENT_SECURITY_POLICY =
  "default-src 'self'; connect-src 'self' ws: wss:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/**
 * One at a time, to leave bandwidth for the game. What an earlier release or the browser has cached is not fetched
 * again.
 */
async function cacheFiles(paths: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const path of paths) {
    if (await cache.match(path)) continue;
    const response = (await caches.match(path)) ?? (await fetch(path, { priority: "low" }));
    if (!response.ok) throw new Error(`${path} could not be kept: ${response.status}`);
    await cache.put(path, response);
  }
}

/** While another tab is open, it may be running an earlier release, whose files the server no longer has. */
async function dropEarlierReleases(sender: string): Promise<void> {
  const { installing, waiting } = self.registration;
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ id }) => id !== sender) || installing || waiting) return;
  const oldestFirst = await caches.keys();
  for (const name of oldestFirst.slice(0, oldestFirst.indexOf(CACHE))) await caches.delete(name);
}

let lastJob = Promise.resolve();
/** Two jobs at once would each fetch the same files. */
const enqueue = (job: () => Promise<void>): Promise<void> => (lastJob = lastJob.then(job, job));

async function handleCacheRequest({ release, hasPlayed }: CacheRequest, sender: string): Promise<void> {
  if (release !== RELEASE.id) return;
  await cacheFiles(hasPlayed ? [...RELEASE.shell, ...RELEASE.matches] : RELEASE.shell);
  await dropEarlierReleases(sender);
}

function respondWithPage(request: Request): Promise<Response> {
  const kept = () =>
    new Response(RELEASE.html.replace("<html", "<html data-kept"), {
      headers: { "Content-Type": "text/html", "Content-Security-Policy": CONTENT_SECURITY_POLICY },
    });
  // A proxy answers 502 for a server that is down.
  const fresh = fetch(request).then((response) => (response.status >= 500 ? kept() : response), kept);
  // Whoever reloads wants the new release, however long it takes.
  if (request.cache === "no-cache" || request.cache === "reload") return fresh;
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS)).then(kept)]);
}

/** Storage may fail, as when it is full or cleared. The server is still there. */
const respondWithAsset = async (request: Request): Promise<Response> =>
  (await caches.match(request.url).catch(() => undefined)) ?? fetch(request);

self.addEventListener("install", (event) =>
  event.waitUntil(enqueue(() => cacheFiles(RELEASE.shell)).then(() => self.skipWaiting())),
);
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) =>
  event.waitUntil(enqueue(() => handleCacheRequest(event.data as CacheRequest, (event.source as Client).id))),
);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith("/assets/")) event.respondWith(respondWithAsset(request));
  else if (request.mode === "navigate" && !/^\/(api|healthz)|\./.test(pathname))
    event.respondWith(respondWithPage(request));
});
