// Two tabs, of one release or of two, and imports that a closing page cuts short.
import { makeBackup } from '#lib/formats/backup.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { cell, expect, expectState, openGame, pauseToThink, test } from './support/browser.ts';
import { drop } from './support/drop.ts';
import { drawn, linkTo, playGame } from './support/games.ts';
import { expectPuzzle, solvePuzzle } from './support/puzzles.ts';
import { rawvfText } from './support/replay-files.ts';
import { inDatabase, storedRecords } from './support/stored.ts';

const board = drawn('.*.*.');
const win = recordOf(
  playGame(
    { ...board, origin: { kind: 'random' } },
    [0, 2, 4].map((at) => ['reveal', at]),
  ),
);
const rating = (page) => page.getByTestId('rating');
const rows = (page) => page.locator('tbody tr');

async function backupBytes(...games) {
  const [file] = await makeBackup(
    {},
    games.map((game) => ({ game })),
  );
  return new Uint8Array(await file.arrayBuffer());
}

async function openTab(context, path) {
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

async function playToWin(page) {
  await pauseToThink(page);
  for (const column of [1, 3, 5]) await cell(page, 1, column).click();
  await expectState(page, 'won');
}

/** A page with no app, which holds the database as a tab of another release would. */
async function openOtherRelease(context, version) {
  const page = await openTab(context, '/inspector');
  await page.evaluate((wanted) => {
    const connect = () =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open('tuanzi', wanted);
        request.onupgradeneeded = ({ oldVersion }) => {
          if (oldVersion > 0) return;
          request.result.createObjectStore('games').createIndex('rank', 'rank');
          for (const name of ['summaries', 'setAside', 'meta'])
            request.result.createObjectStore(name);
        };
        request.onsuccess = () => {
          request.result.onversionchange = () => request.result.close();
          resolve(request.result.version);
        };
        request.onerror = () => reject(request.error.name);
      });
    return (window.connect = connect)();
  }, version);
  return page;
}

test('a tab of the first release can still save after Train has been used beside it', async ({
  context,
}) => {
  const older = await openOtherRelease(context, 1);
  const page = await openTab(context, 'train/?theme=1-2');
  await expectPuzzle(page, 'asking');
  await solvePuzzle(page);
  const raised = await rating(page).textContent();
  await page.reload();
  await expect(rating(page)).toHaveText(raised);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await older.evaluate(() => window.connect())).toBe(1);
});

test('a tab that a later release cuts off keeps every game and answer in its journal @sample', async ({
  page,
  context,
}) => {
  await openGame(page, '?size=3x3&mines=8');
  const train = await openTab(context, 'train/?theme=1-2');
  await expectPuzzle(train, 'asking');
  const later = await openOtherRelease(context, 4);
  await solvePuzzle(train);
  const raised = await rating(train).textContent();
  for (let game = 0; game < 3; game++) {
    await pauseToThink(page);
    await cell(page, 1, 1).click();
    await expectState(page, 'won');
    await page.keyboard.press('n');
  }
  const journal = () =>
    later.evaluate(() =>
      Object.keys(localStorage)
        .flatMap((key) => key.match(/journal|training/) ?? [])
        .sort(),
    );
  await expect.poll(journal).toEqual(['journal', 'journal', 'journal', 'training']);

  // The next page that can write moves them on.
  await Promise.all([page.close(), train.close()]);
  await later.evaluate(
    () =>
      new Promise(
        (resolve) => (indexedDB.deleteDatabase('tuanzi').onsuccess = () => resolve(null)),
      ),
  );
  const next = await openTab(context, 'train/?theme=1-2');
  await expect(rating(next)).toHaveText(raised);
  await expect.poll(journal).toEqual([]);
  expect(await storedRecords(next)).toHaveLength(3);
});

test('a list follows the games that another tab wins and deletes', async ({ page, context }) => {
  const history = await openTab(context, 'history/');
  await openGame(page, linkTo(board));
  await playToWin(page);
  await expect(rows(history).filter({ hasText: 'Won' })).toHaveCount(1);
  await page.close();
  const other = await openTab(context, 'history/');
  await other.getByRole('button', { name: /^Delete/ }).click();
  await pauseToThink(other);
  await other
    .getByRole('dialog')
    .getByRole('button', { name: /^Delete/ })
    .click();
  await expect(rows(history)).toHaveCount(0);
});

test('a best time from another tab is shown, and a win that does not beat it is no new best', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await openGame(tab, '?size=3x3&mines=8');
  await cell(other, 1, 1).click();
  await expect(other.getByTestId('result')).toContainText('New best');
  await expect(page.getByTestId('best')).toHaveText(await other.getByTestId('best').textContent());
  await cell(page, 1, 1).click();
  await expect(page.getByTestId('result')).toContainText('You win!');
  await expect(page.getByTestId('result')).not.toContainText('New best');
});

test('a puzzle that two tabs show is rated once', async ({ context }) => {
  const tabs = [
    await openTab(context, 'train/?theme=1-2'),
    await openTab(context, 'train/?theme=1-2'),
  ];
  for (const tab of tabs) await expectPuzzle(tab, 'asking');
  await solvePuzzle(tabs[0]);
  const raised = await rating(tabs[0]).textContent();
  await expect(rating(tabs[1])).toHaveText(raised);
  await solvePuzzle(tabs[1]);
  await expect(rating(tabs[1])).toHaveText(raised);
  expect(await inDatabase(tabs[1], 'training', 'count')).toBe(1);
});

test('an import that is cut short says so at every visit, until it is made again', async ({
  page,
  context,
}) => {
  const bytes = await backupBytes(win);
  await page.goto('settings/', { waitUntil: 'networkidle' });
  await context.route(/workers\/worker/, () => undefined);
  await drop(page, 'b.tuanzi', bytes);
  await expect(page.getByRole('progressbar')).toBeVisible();
  const other = await context.newPage();
  await other.goto('settings/', { waitUntil: 'networkidle' });
  await expect(other.getByRole('alert')).toHaveCount(0);
  await page.close();
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  const said = 'b.tuanzi was still being imported';
  await expect(other.getByRole('alert')).toContainText(said);
  await other.reload();
  await expect(other.getByRole('alert')).toContainText(said);
  await drop(other, 'b.tuanzi', bytes);
  await expect(other.getByTestId('receipts')).toContainText('Added 1 game');
  await other.reload({ waitUntil: 'networkidle' });
  await expect(other.getByRole('alert')).toHaveCount(0);
});

test('a restore that the second release was making is told of, until that is dismissed', async ({
  page,
}) => {
  await page.goto('help/');
  await page.evaluate(() => (sessionStorage['tuanzi.restoring'] = 'true'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('A backup was still being imported');
  await page.getByRole('alert').getByRole('button').click();
  await page.reload({ waitUntil: 'networkidle' });
  await expect(page.getByRole('alert')).toHaveCount(0);
});

for (const [name, read] of [
  ['b.tuanzi', () => backupBytes(win)],
  ['game.rawvf', () => Buffer.from(rawvfText('Bo'))],
]) {
  test(`importing ${name} asks for persistent storage, which a mere visit does not`, async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked > 0;
    });
    await page.goto('history/', { waitUntil: 'networkidle' });
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await drop(page, name, await read());
    await page.waitForFunction(() => window.asked === 1);
  });
}
