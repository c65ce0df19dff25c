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

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  // The latest of them stays, for a page that is still running on it.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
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
  const pages = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(worker.registration.scope));
  if (ours.length <= 1) await worker.skipWaiting();
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', (event) => {
  // A page that runs this version already has upgraded the database, which older ones cannot open.
  if (event.data === version) event.waitUntil(worker.skipWaiting());
  else if (event.data === 'take over') event.waitUntil(takeOverIfAlone());
});
worker.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(worker.registration.scope)) {
    event.respondWith(respond(event.request));
  }
});
