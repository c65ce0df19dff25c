import {
  boxOf,
  button,
  cell,
  expect,
  expectCell,
  expectState,
  openGame,
  pauseToThink,
  test,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';

test('a win shows its time, and its longest wait leads to that moment @sample', async ({
  page,
}) => {
  await openGame(page, linkTo(drawn('.*..', '....')));
  for (const [row, column] of [
    [1, 4],
    [1, 1],
    [2, 1],
  ])
    await cell(page, row, column).click();
  await page.waitForTimeout(2500);
  await cell(page, 2, 2).click();
  await expect(page.getByTestId('result-time')).toHaveText(/^\d+\.\d\d$/);
  await expect(page.getByTestId('moment')).toContainText(
    /Your longest wait was [2-9]\.\d s, before a guess\./,
  );
  await expect(page.getByTestId('result')).not.toContainText('3BV');
  await page.getByRole('link', { name: 'Show me' }).click();
  await page.waitForURL(/replay/);
  await expectCell(page, 2, 2, 'covered');
  await expectCell(page, 2, 1, '1');
});

test('the gap to the usual time comes with the fourth win, and figures with a larger board', async ({
  page,
}) => {
  await openGame(page, '?size=16x16&mines=0');
  for (let win = 1; win <= 4; win++) {
    await cell(page, 1, 1).click();
    await expect(page.getByTestId('result')).toContainText(/3BV.*3BV\/s.*Efficiency/s);
    await expect(page.getByTestId('usual')).toHaveText(win < 4 ? [] : ['Right on your usual time']);
    await button(page, 'New board').click();
  }
});

test('after a loss, Same board begins it afresh @sample', async ({ page }) => {
  await openGame(page, linkTo(drawn('.*..', '....')));
  for (const column of [1, 2]) await cell(page, 1, column).click();
  await button(page, 'Same board').click();
  await expectState(page, 'idle');
  for (const column of [1, 2]) await cell(page, 1, column).click();
  await expectCell(page, 1, 2, 'exploded');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the bar chooses the size and no guessing, and names another mode', async ({ page }) => {
    await openGame(page, '?guesses=strict');
    await expect(button(page, 'Mode: Strict')).toHaveText('Strict');
    await page.getByRole('combobox', { name: 'Board' }).selectOption('Expert');
    await page.getByRole('switch', { name: 'No guessing' }).tap();
    await expect(button(page, 'Mode: No-guess')).toBeVisible();
    await expect(page.getByTestId('mines-left')).toHaveText('99');
    await button(page, 'Menu').tap();
    await expect(page.getByRole('link', { name: 'Train' })).toBeVisible();
  });

  test('a verdict about a far cell keeps its digits readable, and steps to it', async ({
    page,
  }) => {
    const rows = Array.from({ length: 44 }, () => '.'.repeat(16));
    for (const row of [0, 42]) rows[row] = '.*'.padEnd(16, '.');
    rows[1] = '*'.repeat(16);
    await openGame(page, linkTo(drawn(...rows)));
    for (const [row, column] of [
      [30, 10],
      [1, 2],
    ])
      await cell(page, row, column).press('Space');
    await expect(page.getByTestId('verdict')).toContainText('needless guess');
    await expect(cell(page, 1, 2)).toBeInViewport();
    await pauseToThink(page);
    await page.getByRole('button', { name: /^Next place/ }).tap();
    const safe = page.locator('[data-hint=safe]');
    await expect(safe).toBeInViewport();
    expect((await boxOf(safe)).width).toBeGreaterThanOrEqual(18);
  });
});
