import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export const SUB_PATH = '/games/tuanzi';

// The address bar's pop-ups cost a second of CPU for each test. This list replaces Playwright's
// own, so it repeats those of its entries that touch input or the network.
const UNUSED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'DialMediaRouteProvider',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'Translate',
];

export const LAUNCH = {
  executablePath: process.env.CHROMIUM_PATH,
  args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNUSED_FEATURES.join()}`],
};

/** As on a real host, a file with its hash in its name is fetched and compiled once. */
function setHeaders(response: ServerResponse, path: string) {
  if (path.includes('/immutable/')) response.setHeader('cache-control', 'max-age=3600, immutable');
}

/** A plain file server with the built site under a sub-path, on a free port. */
export async function serveSite(folder = 'build', pages: Record<string, string> = {}) {
  const files = sirv(folder, { dev: true, setHeaders });
  const server = createServer((request, response) => {
    const { url = '' } = request;
    if (url in pages) {
      return response.setHeader('content-type', 'text/html').end(pages[url]);
    }
    if (!url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = url.slice(SUB_PATH.length);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin, url: `${origin}${SUB_PATH}/`, stop };
}
