import { chromium } from '@playwright/test';
import {
  button,
  cell,
  expect,
  expectCell,
  expectState,
  openGame,
  openMenu,
  shownCells,
  test,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { LAUNCH } from './support/site.ts';
import { storedRecords } from './support/stored.ts';

const link = linkTo(drawn('*....', '.....', '....*'));

async function beginGame(page) {
  await openGame(page, link);
  await cell(page, 1, 2).click();
  await cell(page, 1, 1).click({ button: 'right' });
}

async function expectResumed(page) {
  await expectState(page, 'playing');
  await button(page, 'Resume').click();
  await expectCell(page, 1, 2, '1');
  await expectCell(page, 1, 1, 'flag');
}

test('a reload straight after a click resumes the game that the link began @sample', async ({
  page,
}) => {
  await beginGame(page);
  await page.reload();
  await expectResumed(page);
  await button(page, 'New game').click();
  await page.reload();
  await page.getByRole('gridcell').first().waitFor();
  expect(await shownCells(page)).toEqual(Array(15).fill('covered'));
});

test('the journal alone brings a game back when the last write is lost', async ({ page }) => {
  await beginGame(page);
  await page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('closing', 'InvalidStateError');
    };
  });
  await cell(page, 3, 5).click({ button: 'right' });
  await page.reload();
  await expectResumed(page);
  await expectCell(page, 3, 5, 'flag');
});

test('a game is kept when the network goes straight after the page has loaded', async ({
  page,
  context,
}) => {
  await openGame(page, '?size=3x3&mines=8');
  await context.setOffline(true);
  await cell(page, 1, 1).click();
  await expectState(page, 'won');
  await button(page, 'New game').click();
  await expect(page.getByRole('alert')).toContainText('Check your connection');
  await context.setOffline(false);
  await openGame(page, '?size=3x3&mines=8');
  await expect(page.getByTestId('best')).toHaveText('0.00');
});

test('flags placed before the first reveal come back too', async ({ page }) => {
  await openGame(page);
  await cell(page, 4, 4).click({ button: 'right' });
  await page.reload();
  await expectCell(page, 4, 4, 'flag');
  await expectState(page, 'idle');
});

test('a closed tab’s game comes back in the next one @sample', async ({ page, context }) => {
  await beginGame(page);
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);
  const next = await context.newPage();
  await next.goto('./');
  await expectResumed(next);
});

test('a killed browser loses at most the last second', async ({ site }, { outputDir }) => {
  const launch = () =>
    chromium.launchPersistentContext(outputDir, { ...LAUNCH, baseURL: site.url });
  const killed = await launch();
  const [page] = killed.pages();
  const devtools = await killed.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  await beginGame(page);
  await expect(page.getByTestId('time')).toHaveText('3');
  const closing = killed.waitForEvent('close');
  for (const { id } of processInfo) process.kill(id, 'SIGKILL');
  await closing;

  const revived = await launch();
  const next = await revived.newPage();
  await next.goto('./');
  await button(next, 'Resume').waitFor();
  expect(Number(await next.getByTestId('time').textContent())).toBeGreaterThanOrEqual(2);
  await expectResumed(next);
  await revived.close();
});

test('two tabs keep their own games, and neither can take the other’s', async ({
  page,
  context,
}) => {
  await beginGame(page);
  await expect.poll(async () => (await storedRecords(page)).length).toBe(1);
  const other = await context.newPage();
  await openGame(other);
  await expectState(other, 'idle');
  await openMenu(other, 'History');
  await button(other, 'Continue').click();
  await expect(other.getByRole('alert')).toContainText('open in another tab');
  await openGame(other);
  await cell(other, 5, 5).click({ button: 'right' });
  await Promise.all([page.reload(), other.reload()]);
  await expectResumed(page);
  await expectCell(other, 5, 5, 'flag');
  expect((await storedRecords(page)).map(({ width }) => width).sort()).toEqual([10, 5]);
});

test('another link keeps the game under way in the history, to be continued', async ({ page }) => {
  await beginGame(page);
  await openGame(page, '?size=9x9');
  await expect(page.getByRole('gridcell')).toHaveCount(81);
  await openMenu(page, 'History');
  await button(page, 'Continue').click();
  await expectResumed(page);
  await cell(page, 1, 2).click();
  await expectState(page, 'won');
  await openMenu(page, 'History');
  await expect(page.locator('tbody tr')).toHaveText([/Won/]);
});
