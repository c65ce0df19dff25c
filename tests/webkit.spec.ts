import { readFileSync } from 'node:fs';
import { DOUBLE_PRESS_MS } from '#lib/machine/aim.ts';
import { expect, test as base } from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { sevenZipOf } from './support/archives.ts';
import { REPLAYS } from './support/replay-files.ts';
import { serveSite, SUB_PATH } from './support/site.ts';
import { takeTour } from './support/tour.ts';
import { startWebKit } from './support/webkit.ts';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  webkit: async ({}, use) => {
    const webkit = await startWebKit(process.env.WEBKIT_PATH);
    await use(webkit);
    await webkit.stop();
  },
});

const link = linkTo(drawn('.*.*.'));
const cell = (column) => `[role=gridcell][aria-colindex="${column}"]`;
const textOf = (webkit, selector) =>
  webkit.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);

async function resumeAndWin(webkit, url) {
  await webkit.click('[data-testid=resume]');
  await new Promise((resolve) => setTimeout(resolve, DOUBLE_PRESS_MS + 50));
  await webkit.find(`${cell(1)}[data-cell="1"]`);
  for (const column of [3, 5]) await webkit.click(cell(column));
  await webkit.find('main[data-state=won]');
  await webkit.goto(`${url}history/`);
  await expect.poll(() => textOf(webkit, 'tbody')).toContain('Won');
}

test('a game is played, resumed after a reload, and won', async ({ webkit, site }) => {
  await webkit.goto(site.url + link);
  await webkit.click(cell(1));
  await webkit.send('/refresh');
  await resumeAndWin(webkit, site.url);
});

test('a running game left by a full navigation blocks no storage, and Back returns to it', async ({
  webkit,
  site,
}) => {
  await webkit.goto(site.url + link);
  await webkit.click(cell(1));
  await webkit.evaluate(() => (document.body.dataset.left = ''));
  await webkit.goto(`${site.url}history/`);
  await expect.poll(() => textOf(webkit, 'tbody')).toContain('Unfinished');
  await webkit.send('/back');
  await webkit.find('body:not([data-left]) [data-testid=resume]');
  await resumeAndWin(webkit, site.url);
});

test('a running game left in the middle of a write blocks no storage', async ({ webkit, site }) => {
  await webkit.goto(site.url + link);
  await webkit.find(cell(1));
  // Keeps the save going until the page has been left.
  await webkit.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      const linger = () => (this.count().onsuccess = linger);
      linger();
      document.body.dataset.writing = '';
      return put.apply(this, values);
    };
  });
  await webkit.click(cell(1));
  await webkit.find('[data-writing]');
  await webkit.goto(`${site.url}history/`);
  await expect.poll(() => textOf(webkit, 'main')).toMatch(/Unfinished|No games yet/);
  await webkit.goto(site.url);
  await resumeAndWin(webkit, site.url);
});

for (const [name, method] of [
  ['the upgrade', 'createIndex'],
  ['a read', 'get'],
]) {
  test(`a page left in the middle of ${name} blocks no storage`, async ({ webkit }) => {
    const lingering = `{
      const begin = IDBObjectStore.prototype.${method};
      IDBObjectStore.prototype.${method} = function (...values) {
        const linger = () => (this.count().onsuccess = linger);
        linger();
        document.body.dataset.lingering = '';
        return begin.apply(this, values);
      };
    }`;
    const html = readFileSync('build/index.html', 'utf8')
      .replace(/<meta http-equiv="content-security-policy".*?>/, '')
      .replace('<head>', `<head><script>${lingering}</script>`);
    const site = await serveSite('build', { [`${SUB_PATH}/?stuck`]: html });
    await webkit.goto(`${site.url}?stuck`);
    await webkit.find('[data-lingering]');
    await webkit.goto(site.url + link);
    await webkit.click(cell(1));
    await webkit.goto(`${site.url}history/`);
    await expect.poll(() => textOf(webkit, 'tbody')).toContain('Unfinished');
    site.stop();
  });
}

test('Back does not take a game that another tab has taken meanwhile', async ({ webkit, site }) => {
  await webkit.goto(site.url + link);
  await webkit.click(cell(1));
  await webkit.goto(`${site.url}help/`);
  const first = await webkit.send('/window', undefined, 'GET');
  const { handle } = await webkit.send('/window/new');
  await webkit.send('/window', { handle });
  await webkit.goto(site.url);
  await webkit.find('[data-testid=resume]');
  await webkit.send('/window', { handle: first });
  await webkit.send('/back');
  await expect.poll(() => textOf(webkit, 'main').catch(String)).toContain('another tab');
  expect(await textOf(webkit, '[data-testid=resume]')).toBe('');
});

test('checkboxes and radios stand out in High contrast, ticked or not', async ({
  webkit,
  site,
}) => {
  /** The share of an element's picture that is bright. */
  async function brightness(selector) {
    await webkit.find(selector);
    await webkit.nextFrame();
    const picture = await webkit.send('/screenshot', undefined, 'GET');
    return webkit.evaluate(
      async (base64, wanted) => {
        const { x, y, width, height } = document.querySelector(wanted).getBoundingClientRect();
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        const pen = document.createElement('canvas').getContext('2d');
        pen.drawImage(await createImageBitmap(new Blob([bytes])), -Math.round(x), -Math.round(y));
        const { data } = pen.getImageData(0, 0, width, height);
        return (4 * data.filter((green, at) => at % 4 === 1 && green > 200).length) / data.length;
      },
      picture,
      selector,
    );
  }
  // WebKit's screenshot is the last frame painted, which may be from before the element appeared.
  const expectClear = (type) =>
    expect(async () => {
      const [off, on] = [
        await brightness(`[type=${type}]:not(:checked)`),
        await brightness(`[type=${type}]:checked`),
      ];
      expect(off).toBeGreaterThan(0.12);
      expect(on).toBeGreaterThan(2 * off);
    }).toPass({ timeout: 10_000 });
  await webkit.goto(site.url);
  await webkit.find(cell(1));
  await webkit.evaluate(
    () => (localStorage['tuanzi.settings'] = '{"version":1,"theme":"contrast"}'),
  );
  await webkit.goto(`${site.url}settings/`);
  await webkit.find('[data-theme=contrast]');
  await expectClear('checkbox');
  await webkit.goto(site.url);
  await webkit.find(cell(1));
  await webkit.click('button.mode');
  await expectClear('radio');
});

test('an archive is unpacked under the content security policy', async ({ webkit, site }) => {
  await webkit.goto(`${site.url}history/`);
  await webkit.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'all.7z'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [...sevenZipOf({ 'a.avf': REPLAYS['game.avf'] })],
  );
  await webkit.find('tbody tr');
  expect(await webkit.evaluate(() => document.body.innerText)).toContain('all.7z/a.avf: Imported.');
});

test('Train, Daily, Analyse and a race work', async ({ webkit, site }) => {
  test.slow();
  await takeTour(webkit, site.url);
});
