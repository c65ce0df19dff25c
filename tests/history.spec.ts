import { expectAccessible } from './support/axe.ts';
import {
  button,
  cell,
  downloaded,
  expect,
  expectCell,
  expectState,
  onScreen,
  openGame,
  openMenu,
  test,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { inDatabase, storedRecords } from './support/stored.ts';
import { copiedBy, linkIn, sharedText } from './support/sharing.ts';

const link = linkTo(drawn('..*.'));
const rows = (page) => page.locator('tbody tr');

async function play(page, query, ...columns) {
  await openGame(page, query);
  for (const column of columns) await cell(page, 1, column).click({ delay: 40 });
  await page.getByTestId('result').waitFor();
}

/** Two unassisted wins and an assisted loss. */
async function playThree(page) {
  await play(page, '?size=2x2&mines=3', 1);
  await play(page, '?size=2x2&mines=3', 2);
  await play(page, link, 1, 3);
}

test('history filters, sorts, exports, and asks before deleting', async ({ page }) => {
  await playThree(page);
  await openMenu(page, 'History');
  await expect(rows(page)).toHaveText([/Lost/, /Won/, /Won/]);
  await expectAccessible(page);
  await button(page, 'Time').click();
  await expect(rows(page)).toHaveText([/Won/, /Won/, /Lost/]);
  await button(page, 'Filter').click();
  await page.getByLabel('How played').selectOption('Known board');
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'Import and export').click();
  expect(String(await downloaded(page, 'Export CSV'))).toMatch(
    /^\ufeffDate,Width.*\r\n[\d-]+ [\d:]+,4,1,1,Classic,Lost,Yes,/,
  );
  await button(page, 'Delete').click();
  await button(page, 'Cancel').click();
  await button(page, 'Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(onScreen(page, 'No game matches')).toBeVisible();
  await button(page, 'Clear the filters').click();
  await expect(rows(page)).toHaveCount(2);
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
});

test('statistics start empty, then chart the wins', async ({ page }) => {
  await page.goto('stats/');
  await expect(onScreen(page, 'Finish a game, and')).toBeVisible();
  await playThree(page);
  await openMenu(page, 'Statistics');
  await expect(page.getByTestId('headline')).toContainText(/Wins\s*2\s*Win rate\s*100%/);
  await expect(
    page.getByRole('img', { name: /Your first win took [\d.]+ s, and your latest/ }),
  ).toContainText(/\d s/);
  const times = page.getByTestId('times');
  await times.getByText('Show as a table').press('Enter');
  await expect(rows(times)).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Details' }).click();
  await expect(page.getByTestId('totals')).toContainText(/Finished games\s*2\s*Winning streak\s*2/);
});

test('a replay steps, scrubs and plays, and its board can be played again', async ({ page }) => {
  await play(page, link, 1, 4);
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await expect(onScreen(page, 'Move 2 of 2')).toBeVisible();
  await expect(page.getByTestId('pointer').locator('.press')).not.toHaveCount(0);
  await page.keyboard.press('ArrowLeft');
  await expectCell(page, 1, 4, 'covered');
  await page.keyboard.press('ArrowLeft');
  await expectCell(page, 1, 1, 'covered');
  await page.getByRole('slider').fill('1');
  await expectCell(page, 1, 1, '0');
  await button(page, 'Play back').click();
  await expectCell(page, 1, 4, '1');
  await expectAccessible(page);
  await button(page, 'Play this board again').click();
  await expectState(page, 'idle');
  await expect(cell(page, 1, 1)).toHaveAttribute('data-start');
  await cell(page, 1, 3).click();
  await expect(page.getByTestId('result')).toContainText('Known board');
});

test('shared links open for someone else, and a cut one changes nothing', async ({
  page,
  browser,
}) => {
  await play(page, link, 1, 4);
  const challenge = linkIn(await sharedText(page));
  await button(page, 'More').click();
  const replay = await copiedBy(page, button(page, 'Copy replay link'));
  const friend = await browser.newPage();
  await friend.goto(replay);
  await expect(onScreen(friend, 'Move 2 of 2')).toBeVisible();
  await friend.goto(challenge);
  await expect(onScreen(friend, /Challenge: beat \d+\.\d\d s/)).toBeVisible();
  await cell(friend, 1, 1).click();
  await friend.reload();
  await button(friend, 'Resume').click();
  await friend.goto(challenge.slice(0, -9));
  await expect(friend.getByRole('alert')).toContainText('cut off');
  await cell(friend, 1, 4).click();
  await expect(friend.getByTestId('rival')).toContainText(/[\d.]+ s faster|A draw/);
  expect(await storedRecords(friend)).toHaveLength(1);
  await friend.close();
});

test('a game too long for a link is offered as a file, which opens', async ({ page }) => {
  await play(
    page,
    '?size=600x600&mines=120000&seed=1&rules=tuanzi',
    1,
    2,
    3,
    4,
    5,
    6,
    7,
    8,
    9,
    10,
    11,
    12,
  );
  await button(page, 'Share').click();
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the replay as a file').click(),
  ]);
  await page.goto('files/', { waitUntil: 'networkidle' });
  await page.getByLabel('Import a backup').setInputFiles(await file.path());
  await expect(onScreen(page, /Move \d+ of/)).toBeVisible();
});

test('a backup restores into an empty profile, once, and a cut one not at all @sample', async ({
  page,
  browser,
  site,
}) => {
  await playThree(page);
  await openMenu(page, 'Settings');
  await page.getByLabel('Tuanzi dark').check();
  const buffer = await downloaded(page, 'Export a backup');
  const fresh = await browser.newPage();
  await fresh.goto(`${site.url}settings/`, { waitUntil: 'networkidle' });
  for (const [bytes, receipt] of [
    [buffer.subarray(0, -1), 'mine.tuanzi: It is cut off'],
    [buffer, 'Added 3 games'],
    [buffer, 'Added 0 games; 3 already here'],
  ]) {
    await fresh
      .getByLabel('Import a backup')
      .setInputFiles({ name: 'mine.tuanzi', mimeType: '', buffer: bytes });
    await expect(fresh.getByTestId('receipts')).toContainText(receipt);
  }
  expect(await storedRecords(fresh)).toEqual(await storedRecords(page));
  await expect(fresh.locator('html')).toHaveAttribute('data-theme', 'dark');
  await fresh.close();
});

test('an unreadable record is set aside, a newer one left, and lost summaries rebuilt', async ({
  page,
}) => {
  await playThree(page);
  await page.goto('history/');
  await expect(rows(page)).toHaveCount(3);
  await inDatabase(page, 'summaries', 'clear');
  await inDatabase(page, 'games', 'put', [{ record: { version: 1, log: 'torn' } }, 'torn']);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('set aside');
  await expect(rows(page)).toHaveCount(3);
  expect(await inDatabase(page, 'setAside', 'getAll')).toEqual([
    { record: { version: 1, log: 'torn' } },
  ]);
  await inDatabase(page, 'games', 'put', [{ record: { version: 99 } }, 'newer']);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('newer version');
  expect(await storedRecords(page)).toContainEqual({ version: 99 });
});

test('settings from a newer version are left as they are', async ({ page }) => {
  const newer = '{"version":2,"theme":"aurora"}';
  await page.addInitScript((stored) => (localStorage['tuanzi.settings'] ??= stored), newer);
  await openGame(page);
  await expect(page.getByRole('alert')).toContainText('newer version');
  await button(page, 'Expert').click();
  expect(await page.evaluate(() => localStorage['tuanzi.settings'])).toBe(newer);
});
