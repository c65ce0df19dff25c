// Nothing is lost: to a second copy of a game, to storage that fails, or to a link.
import { makeBackup } from '#lib/formats/backup.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { parseBackup } from './support/backups.ts';
import {
  button,
  cell,
  downloaded,
  expect,
  expectCell,
  expectState,
  openGame,
  openMenu,
  pauseToThink,
  test,
  withSettings,
} from './support/browser.ts';
import { drawn, linkTo, playGame } from './support/games.ts';
import { storedRecords } from './support/stored.ts';
import { linkIn, sharedText } from './support/sharing.ts';

const board = drawn('.*.*.');
const gameOf = (...cells) => ({
  ...recordOf(
    playGame(
      { ...board, origin: { kind: 'random' } },
      cells.map((at) => ['reveal', at]),
    ),
  ),
  ...(cells.length === 1 && { time: 3000 }),
});

async function importBackup(page, game, settings = {}) {
  const [file] = await makeBackup(settings, [{ game }]);
  const buffer = Buffer.from(await file.arrayBuffer());
  await openMenu(page, 'Settings');
  await page
    .getByLabel('Import a backup')
    .setInputFiles({ name: 'b.tuanzi', mimeType: '', buffer });
  await expect(page.getByTestId('receipts')).toContainText('Added 1 game');
}

for (const resumes of [false, true]) {
  test(`a win imported over the game on the board stays${resumes ? ', after Resume too' : ''}`, async ({
    page,
  }) => {
    await withSettings(page, { lessonsDone: ['here'] });
    await openGame(page);
    await importBackup(page, gameOf(0));
    await openMenu(page, 'History');
    await button(page, 'Continue').click();
    await pauseToThink(page);
    if (resumes) await button(page, 'Resume').click();
    await importBackup(page, gameOf(0, 2, 4), { lessonsDone: ['there'] });
    await openMenu(page, 'Play');
    await button(page, 'New game').click();
    await expect(page.getByTestId('best')).toHaveText('0.50');
    expect(await storedRecords(page)).toEqual([gameOf(0, 2, 4)]);
    expect(await page.evaluate(() => localStorage['tuanzi.settings'])).toContain(
      '["here","there"]',
    );
  });
}

test('two tabs without locks that end one game differently keep both ends', async ({
  page,
  context,
}) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await openGame(page, linkTo(board));
  await cell(page, 1, 1).click();
  await expect.poll(() => storedRecords(page)).toHaveLength(1);
  const other = await context.newPage();
  await openGame(other);
  await button(other, 'Go back to it').click();
  await button(other, 'Resume').click();
  for (const column of [3, 5]) await cell(page, 1, column).click();
  await expectState(page, 'won');
  await pauseToThink(other);
  await cell(other, 1, 2).click();
  await openMenu(other, 'History');
  await expect(other.locator('tbody tr')).toHaveText([/Lost/, /Won/]);
});

test('while storage is full a backup holds the games, and the notice ends and returns with its cause', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...values) {
      if (window.isFull) throw new DOMException('full', 'QuotaExceededError');
      return put.apply(this, values);
    };
  });
  const notice = page.getByRole('alert').filter({ hasText: 'Storage is full' });
  async function winAnother() {
    await button(page, 'New game').click();
    await cell(page, 2, 2).click();
    await expectState(page, 'won');
  }
  await openGame(page, '?size=3x3&mines=8');
  await winAnother();
  await winAnother();
  await expect(notice).toBeVisible();
  await openMenu(page, 'Settings');
  const backup = await parseBackup(new Blob([await downloaded(page, 'Export a backup')]));
  expect(backup.games).toHaveLength(2);

  await openMenu(page, 'History');
  await expect(page.locator('tbody tr')).toHaveCount(2);
  await page.reload();
  await expect(page.locator('tbody tr')).toHaveCount(2);
  await expect(notice).toBeVisible();

  await page.evaluate(() => (window.isFull = false));
  await openMenu(page, 'Play');
  await winAnother();
  await openMenu(page, 'History');
  await expect(page.locator('tbody tr')).toHaveCount(3);
  await expect(notice).toBeHidden();
  await page.evaluate(() => (window.isFull = true));
  await openMenu(page, 'Play');
  await winAnother();
  await expect(notice).toBeVisible();
});

test('a game is dated by when it was played, and not by when its board appeared', async ({
  page,
}) => {
  await page.clock.setFixedTime(Date.UTC(2026, 0, 1));
  await openGame(page, '?size=3x3&mines=8');
  await page.clock.setFixedTime(Date.UTC(2026, 0, 5));
  await cell(page, 2, 2).click();
  await expect.poll(() => storedRecords(page)).toMatchObject([{ date: Date.UTC(2026, 0, 5) }]);
});

test('a game left for a link is one click away, also after a reload @sample', async ({ page }) => {
  await openGame(page, linkTo(board));
  await cell(page, 1, 1).click();
  await openGame(page, '?size=9x9&seed=other');
  await page.reload();
  await button(page, 'Go back to it').click();
  await expect(button(page, 'Go back to it')).toBeHidden();
  await page.reload();
  await button(page, 'Resume').click();
  await expectCell(page, 1, 1, '1');
  await expect(page.getByRole('gridcell')).toHaveCount(5);
});

test('a game in another tab is one click away once that tab has closed', async ({
  page,
  context,
}) => {
  await openGame(page, linkTo(board));
  await cell(page, 1, 1).click();
  await expect.poll(() => storedRecords(page)).toHaveLength(1);
  const other = await context.newPage();
  await openGame(other);
  await button(other, 'Go back to it').click();
  await expect(other.getByRole('alert')).toContainText('another tab');
  await page.close();
  await pauseToThink(other);
  await button(other, 'Go back to it').click();
  await button(other, 'Resume').click();
  await expectCell(other, 1, 1, '1');
  await expect(other.getByRole('alert')).toBeHidden();
});

test('a game that another tab has finished is no longer offered', async ({ page, context }) => {
  await openGame(page, linkTo(board));
  await cell(page, 1, 1).click();
  await expect.poll(() => storedRecords(page)).toHaveLength(1);
  const other = await context.newPage();
  await openGame(other);
  await expect(button(other, 'Go back to it')).toBeVisible();
  await cell(page, 1, 2).click();
  await expectState(page, 'lost');
  await expect(button(other, 'Go back to it')).toBeHidden();
});

test('Back and Forward between two links return to the game that each began', async ({ page }) => {
  await openGame(page, linkTo(board));
  await cell(page, 1, 1).click();
  await openGame(page, linkTo(drawn('.*.*..*')));
  await cell(page, 1, 3).click();
  await page.goBack();
  await button(page, 'Resume').click();
  await expectCell(page, 1, 1, '1');
  await page.goForward();
  await button(page, 'Resume').click();
  await expectCell(page, 1, 3, '2');
});

test('a challenge on a board that has been played here is a known board, and is shared as one', async ({
  page,
}) => {
  await openGame(page, linkTo(board));
  for (const column of [1, 3, 5]) await cell(page, 1, column).click();
  const link = linkIn(await sharedText(page));
  await page.goto(link);
  await expectState(page, 'idle');
  for (const column of [1, 3, 5]) await cell(page, 1, column).click();
  await expect(page.getByTestId('result')).toContainText('You (a known board)');
  expect(await sharedText(page)).toContain('(a known board)');
});
