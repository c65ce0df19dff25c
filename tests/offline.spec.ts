import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { rarOf } from './support/archives.ts';
import { cell, expect, expectState, test } from './support/browser.ts';
import { drop } from './support/drop.ts';
import { PAGES } from './support/pages.ts';
import { REPLAYS } from './support/replay-files.ts';
import { serveSite } from './support/site.ts';

test.use({ serviceWorkers: 'allow' });

const checkForUpdate = (page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

async function visit(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  // Outlasts the page's own check, which must not be reading the script as a test rewrites it.
  await checkForUpdate(page);
}

test('after one visit every page and the worker load, and a game is won, with the server stopped @sample', async ({
  page,
}) => {
  const site = await serveSite();
  await visit(page, site.url);
  const manifest = await (await page.request.get(`${site.url}manifest.webmanifest`)).json();
  for (const { src } of manifest.icons)
    await expect(await page.request.get(site.url + src)).toBeOK();
  site.stop();
  for (const name of PAGES) {
    await page.goto(`${site.url}${name}/?lang=zh`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(/\p{Script=Han}/u);
  }
  await page.goto(`${site.url}history?lang=zh`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('进步');
  await drop(page, 'all.rar', rarOf({ 'a.avf': REPLAYS['game.avf'] }));
  await expect(page.locator('tbody tr')).toHaveCount(1);
  await page.goto(`${site.url}no/such/page`);
  await expect(page.getByRole('main')).toContainText('There is no such page.');
  await page.goto(`${site.url}index.html?noguess=1`);
  await cell(page, 5, 5).click();
  await expect(cell(page, 5, 5)).toHaveAttribute('data-cell', '0');
  await page.goto(`${site.url}?size=3x3&mines=8&inspect`);
  await cell(page, 1, 1).click();
  await expect(page.getByTestId('result')).toContainText('You win!');
  await expect(page.locator('[data-node=won]')).toHaveAttribute('data-active', 'true');
});

test('a new version waits for the game, then takes over whole', async ({ page }, { outputDir }) => {
  cpSync('build', outputDir, { recursive: true });
  const site = await serveSite(outputDir);
  await visit(page, `${site.url}?rules=tuanzi`);
  await page.evaluate(() => (window.isSamePage = true));

  const { version } = JSON.parse(readFileSync('build/_app/version.json', 'utf8'));
  const edit = (file, from, to) =>
    writeFileSync(
      `${outputDir}/${file}`,
      readFileSync(`build/${file}`, 'utf8').replaceAll(from, to),
    );
  edit('service-worker.js', version, 'next');
  edit('_app/version.json', version, 'next');
  for (const file of ['index.html', 'help/index.html']) edit(file, '<body', '<body data-next');
  await checkForUpdate(page);
  await expect
    .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))
    .toBe(true);

  const other = await page.context().newPage();
  await other.goto(`${site.url}help/`, { waitUntil: 'networkidle' });
  await expect(other.locator('[data-next]')).toHaveCount(0);
  await other.close();
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  await expectState(page, 'playing');

  await page.reload();
  await expect(page.locator('[data-next]')).toHaveCount(1);
  site.stop();
});

test('once a page runs the new version, a reload of any other tab gets it too', async ({ page }, {
  outputDir,
}) => {
  cpSync('build', outputDir, { recursive: true });
  const { version } = JSON.parse(readFileSync('build/_app/version.json', 'utf8'));
  const older = {
    'service-worker.js': [version, 'older'],
    '_app/version.json': [version, 'older'],
    'index.html': ['<body', '<body data-older'],
  };
  for (const [file, [from, to]] of Object.entries(older))
    writeFileSync(
      `${outputDir}/${file}`,
      readFileSync(`build/${file}`, 'utf8').replaceAll(from, to),
    );
  const site = await serveSite(outputDir);
  await visit(page, site.url);
  await cell(page, 1, 1).click();

  cpSync('build', outputDir, { recursive: true });
  const other = await page.context().newPage();
  await other.goto(`${site.url}help/`);
  await page.evaluate(() =>
    new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve)).then(
      () => null,
    ),
  );
  await expect(page.locator('[data-older]')).toHaveCount(1);
  await page.reload();
  await expect(page.locator('[data-older]')).toHaveCount(0);
  site.stop();
});

/** Deploys the build under another version's name, and waits until that is stored. */
async function deploy(page, folder, name) {
  const { version } = JSON.parse(readFileSync('build/_app/version.json', 'utf8'));
  for (const file of ['service-worker.js', '_app/version.json'])
    writeFileSync(
      `${folder}/${file}`,
      readFileSync(`build/${file}`, 'utf8').replaceAll(version, name),
    );
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const { installing } = registration;
    if (installing) await new Promise((resolve) => (installing.onstatechange = resolve));
  });
}

/** Tells the newest worker what a page of this version would, and waits until it has taken over. */
const takeOver = (page, name) =>
  page.evaluate(async (version) => {
    (await navigator.serviceWorker.ready).waiting.postMessage(version);
    await new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    navigator.serviceWorker.controller.postMessage(version);
  }, name);

test('older versions stay stored for as long as another page is open', async ({ page }, {
  outputDir,
}) => {
  cpSync('build', outputDir, { recursive: true });
  const site = await serveSite(outputDir);
  await visit(page, site.url);
  const other = await page.context().newPage();
  await other.goto(`${site.url}manifest.webmanifest`, { waitUntil: 'commit' });
  const stored = () =>
    other.evaluate(async () => (await caches.keys()).map((name) => name.split(' ')[2]));
  const [first] = await stored();
  for (const name of ['second', 'third']) {
    await deploy(page, outputDir, name);
    await takeOver(other, name);
  }
  await deploy(page, outputDir, 'fourth');
  expect(await stored()).toEqual([first, 'second', 'third', 'fourth']);
  await page.close();
  await takeOver(other, 'fourth');
  await expect.poll(stored).toEqual(['third', 'fourth']);
  site.stop();
});

test('an update does not reload a page on which a file was dropped before the app started', async ({
  page,
}, { outputDir }) => {
  cpSync('build', outputDir, { recursive: true });
  const site = await serveSite(outputDir);
  await visit(page, `${site.url}history/`);
  await deploy(page, outputDir, 'next');
  await page.addInitScript(() => {
    window.updated = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener('controllerchange', () => resolve(null)),
    );
    navigation.onnavigate = ({ navigationType }) =>
      (window.isReloading ||= navigationType === 'reload');
    document.addEventListener(
      'readystatechange',
      () => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['PK'], 'games.zip'));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      },
      { once: true },
    );
  });
  await page.reload();
  await page.evaluate(() => window.updated);
  expect(await page.evaluate(() => Boolean(window.isReloading))).toBe(false);
  await expect(page.getByTestId('receipts')).toContainText('games.zip');
  site.stop();
});
