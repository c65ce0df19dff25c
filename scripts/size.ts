// Prints what a new visitor downloads before the first move, each file gzipped, in each language.
// The typeface is left out, as no move waits for it.
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { LAUNCH, serveSite } from '../tests/support/site.ts';

const site = await serveSite();
const browser = await chromium.launch(LAUNCH);
for (const locale of ['en-US', 'zh-CN']) {
  const page = await browser.newPage({ locale, serviceWorkers: 'block' });
  const fetched: Promise<[string, number]>[] = [];
  page.on(
    'response',
    (response) =>
      response.request().resourceType() !== 'font' &&
      fetched.push(response.body().then((body) => [response.url(), gzipSync(body).length])),
  );
  await page.goto(site.url, { waitUntil: 'networkidle' });
  await page.locator('[role=gridcell]').first().waitFor();
  const files = (await Promise.all(fetched)).sort(([, a], [, b]) => b - a);
  const total = files.reduce((sum, [, bytes]) => sum + bytes, 0);
  console.log(`${locale}: ${(total / 1000).toFixed(1)} kB`);
  for (const [url, bytes] of files) {
    console.log(`${String(bytes).padStart(8)}  ${url.replace(site.url, './')}`);
  }
}
await browser.close();
site.stop();
