import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { openFile } from '#lib/importer/open-file.ts';
import { sevenZipOf } from './support/archives.ts';
import { expectAccessible } from './support/axe.ts';
import {
  button,
  cell,
  expect,
  expectState,
  openGame,
  openMenu,
  pauseToThink,
  test,
  withSettings,
} from './support/browser.ts';
import { drop } from './support/drop.ts';
import { drawn, linkTo } from './support/games.ts';
import { backupOf, MOVES, storedGame, storeGames } from './support/histories.ts';
import { rawvfText, REPLAYS } from './support/replay-files.ts';

const upload = (name, content) => ({ name, mimeType: '', buffer: Buffer.from(content) });
const receipts = (page) => page.getByTestId('receipts');

test('replays picked on History join its list, with their receipts there alone', async ({
  page,
}) => {
  await page.goto('history/', { waitUntil: 'networkidle' });
  await page.getByLabel('Import replays').setInputFiles(upload('a.avf', REPLAYS['game.avf']));
  await expect(receipts(page)).toContainText('a.avf: Imported.');
  await expect(page.locator('tbody tr')).toHaveCount(1);
  await button(page, 'Import and export').click();
  await page
    .getByLabel('Import replays')
    .setInputFiles([upload('b.txt', rawvfText('Bo')), upload('c.txt', 'milk')]);
  await expect(receipts(page)).toContainText('Read 2 of 2 files, 1 refused');
  await expect(page.locator('tbody tr')).toHaveCount(2);
  await expectAccessible(page);
  await expect(receipts(page).getByText('c.txt')).toBeVisible();
  await expect(receipts(page).getByText('b.txt')).toBeHidden();
  await receipts(page).getByText('1 game', { exact: true }).click();
  await pauseToThink(page);
  await button(page, 'Open').click();
  await page.getByRole('slider').waitFor();
  await openMenu(page, 'Settings');
  await page.getByLabel('Theme').waitFor();
  await expect(receipts(page)).toBeHidden();
  await openMenu(page, 'History');
  await receipts(page).getByRole('button', { name: 'Close' }).click();
  await expect(receipts(page)).toBeHidden();
});

test('an import asks one question, and one press claims its names and opens their board', async ({
  page,
}) => {
  await storeGames(
    page,
    [0, 1, 2].map((at) => storedGame(MOVES.flagged, at)),
  );
  await page.goto('history/');
  await button(page, 'Import and export').click();
  await page
    .getByLabel('Import replays')
    .setInputFiles(['Al', 'Bo'].map((name) => upload(`${name}.txt`, rawvfText(name))));
  await expect(receipts(page).getByRole('heading')).toHaveText('2 games. Yours?');
  await button(page, 'These are my games').click();
  await expect(page.getByLabel('Board and rules')).toHaveValue('8x8/10 classic');
  await expect(page.getByTestId('headline')).toContainText(/Wins\s*2/);
  await page.goBack();
  await expect(button(page, 'See your progress')).toBeVisible();
});

test('a dropped file that is refused leaves the game alone @sample', async ({ page }) => {
  await openGame(page, linkTo(drawn('..*.')));
  await cell(page, 1, 1).click();
  await drop(page, 'list.txt', Buffer.from('milk'));
  await expect(page.getByRole('alert')).toContainText('list.txt: Its format is unknown');
  await expectState(page, 'playing');
  await expect(cell(page, 1, 1)).toBeVisible();
});

test('a dropped backup goes to Settings, and its best time shows on the board', async ({
  page,
}) => {
  const row = `.*.*.${'.'.repeat(15)}`;
  const moves = [0, 2, 19].map((at) => ['reveal', at]);
  await withSettings(page, { board: { width: 20, height: 1, mines: 2 } });
  await openGame(page);
  await drop(page, 'mine.tuanzi', (await backupOf([storedGame(moves, 0, { row })])).buffer);
  await expect(receipts(page)).toContainText('Added 1 game');
  await expect(receipts(page)).toBeInViewport();
  await expect(page).toHaveURL(/settings\/$/);
  await openMenu(page, 'Play');
  // The best was set without an opening, which a newcomer's board would have had.
  await expect(page.getByTestId('best')).toContainText('0.5');
});

test('a backup shows how far it has come, on the page that took it', async ({ page }) => {
  const game = storedGame(MOVES.flagged, 0);
  // Random bytes keep the file from packing into one slice.
  const games = Array.from({ length: 3000 }, (_, id) => ({
    ...game,
    id: String(id),
    original: randomBytes(600).toString('base64url'),
  }));
  await storeGames(page, [game]);
  // A transaction that will not end holds the restore at its first batch.
  await page.evaluate(() => {
    window.isHeld = true;
    indexedDB.open('tuanzi').onsuccess = ({ target }) => {
      const store = target.result.transaction('games', 'readwrite').objectStore('games');
      const hold = () => (window.isHeld ? (store.count().onsuccess = hold) : target.result.close());
      hold();
    };
  });
  await page.getByLabel('Import a backup').setInputFiles(await backupOf(games));
  const bar = page.getByRole('progressbar');
  const share = () => bar.evaluate(({ position }) => position);
  await expect(bar).toBeInViewport();
  await expect.poll(share).toBeGreaterThan(0.3);
  expect(await share()).toBeLessThan(1);
  await page.evaluate(() => (window.isHeld = false));
  await receipts(page).getByText('Added 3,000 games').waitFor({ timeout: 60_000 });
  await expect(bar).toBeHidden();
  await expect(page).toHaveURL(/settings\/$/);
});

test('a file picked before the page has loaded is not lost', async ({ page }) => {
  let load;
  const held = new Promise((resolve) => (load = resolve));
  await page.route('**/entry/*.js', (route) => held.then(() => route.continue()));
  await page.goto('history/', { waitUntil: 'commit' });
  await page.getByLabel('Import replays').setInputFiles(upload('a.avf', REPLAYS['game.avf']));
  load();
  await expect(receipts(page)).toContainText('a.avf: Imported.');
});

for (const isEarly of [false, true]) {
  test(`a folder is read at any depth, dropped ${isEarly ? 'before' : 'after'} the app starts`, async ({
    page,
    context,
    browserName,
  }, { outputDir }) => {
    test.skip(browserName !== 'chromium', 'Only its protocol can drop a real folder.');
    const folder = `${outputDir}/录像`;
    mkdirSync(`${folder}/old`, { recursive: true });
    writeFileSync(`${folder}/a.rawvf`, rawvfText('Al'));
    writeFileSync(`${folder}/.DS_Store`, 'clutter');
    writeFileSync(`${folder}/old/b.7z`, sevenZipOf({ 'b.rawvf': Buffer.from(rawvfText('Bo')) }));
    let start;
    const started = new Promise((resolve) => (start = resolve));
    if (isEarly)
      await page.route('**/_app/**/*.js', (route) => started.then(() => route.continue()));
    await page.goto('history/', { waitUntil: isEarly ? 'domcontentloaded' : 'networkidle' });
    const browser = await context.newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await browser.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
    start();
    await expect(receipts(page)).toContainText('录像/old/b.7z/b.rawvf: Imported.');
    await expect(receipts(page)).toContainText('Read 2 of 2 files');
    await expect(page.locator('tbody tr')).toContainText(['Undated', 'Undated']);
  });
}

test('an older release’s import of a cheat is corrected when History opens', async ({ page }) => {
  const { record } = openFile('a.rawvf', Buffer.from(`Mode: Cheat\n${rawvfText()}`), 1.7e12);
  const { kind, format, player, claims } = record.origin;
  await storeGames(page, [{ ...record, origin: { kind, format, player, claims } }]);
  await page.goto('history/');
  await expect(page.locator('tbody tr')).toContainText([/Undated.*Cheat mode/s]);
});
