/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
// One cache holds one whole version of the site, and a page is served from one cache alone.
import { base, build, files, prerendered, version } from '$service-worker';

const worker = self as unknown as ServiceWorkerGlobalScope;
/** Other copies of the game may share this origin. */
const FAMILY = `tuanzi ${base}/ `;
const CACHE = FAMILY + version;

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  // Built files have their hash in their name; the rest must not come from the HTTP cache.
  const unhashed = [...files, ...prerendered].map((path) => new Request(path, { cache: 'reload' }));
  await cache.addAll([...build, ...unhashed]);
  const response = await fetch(`${base}/_app/version.json`, { cache: 'reload' });
  const deployed: { version: string } = await response.json();
  if (deployed.version === version) return;
  await caches.delete(CACHE);
  throw new Error('The site was deployed again while it was being stored.');
}

async function isAlone(): Promise<boolean> {
  const pages = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return pages.filter(({ url }) => url.startsWith(worker.registration.scope)).length <= 1;
}

/** A page runs this version. Older ones go once it is the only page, as any other may run on one. */
async function settleIn(): Promise<void> {
  const { installing, waiting } = worker.registration;
  if (installing ?? waiting) return worker.skipWaiting();
  // In the order in which they were made.
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  // The one before this stays, for a page in the back-forward cache, which is no client.
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE) - 1));
  if (await isAlone()) await Promise.all(older.map((name) => caches.delete(name)));
}

async function respond(request: Request): Promise<Response> {
  const { pathname, search } = new URL(request.url);
  const cacheName = pathname.includes('/_app/immutable/') ? undefined : CACHE;
  const find = (path: string): Promise<Response | undefined> =>
    caches.match(path, { cacheName, ignoreVary: true });
  const stored = await find(pathname.replace(/\/index\.html$/, '/'));
  if (stored) return stored;
  if (request.mode !== 'navigate') return fetch(request);
  // A page's links are relative, so it cannot be served without its slash.
  if (await find(`${pathname}/`)) return Response.redirect(`${pathname}/${search}`);
  return fetch(request).catch(() => Response.redirect(`${base}/not-found/`));
}

/** A page asks soon after it opens. Another tab may be in mid-game, and then the update waits. */
async function takeOverIfAlone(): Promise<void> {
  if (await isAlone()) await worker.skipWaiting();
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => {
  if (event.data === version) event.waitUntil(settleIn());
  else if (event.data === 'take over') event.waitUntil(takeOverIfAlone());
});
worker.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(worker.registration.scope)) {
    event.respondWith(respond(event.request));
  }
});
