// Features in combination.
import {
  button,
  cell,
  expect,
  expectCell,
  expectState,
  openGame,
  openMenu,
  test,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';

const link = linkTo(drawn('.*...*.'));

async function type(page, ...lines) {
  for (const line of lines) {
    await page.getByLabel('Command').fill(line);
    await page.keyboard.press('Enter');
  }
}

test('going back to an old link keeps the game under way, and the chosen language', async ({
  page,
}) => {
  await openGame(page, `${link}&lang=zh`);
  await button(page, 'English').click();
  await openMenu(page, 'How to play');
  await page.getByRole('heading', { name: 'How to play' }).waitFor();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await button(page, 'Beginner').click();
  await cell(page, 9, 9).click({ button: 'right' });
  await page.goBack();
  await page.getByRole('heading', { name: 'How to play' }).waitFor();
  await page.goBack();
  await expect(page).toHaveURL(/tuanzi\/$/);
  await expect(cell(page, 9, 9)).toHaveAccessibleName('Row 9, column 9: flag');
});

test('the console drops its link for a new game, and says when it is paused', async ({ page }) => {
  await page.goto(`console/${link}&rules=tuanzi`);
  await type(page, 'new');
  await expect(page).toHaveURL(/console\/$/);
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await expect(page.getByRole('log')).toContainText('Type p to resume');
  await expect(page.locator('.cells:visible')).toHaveCount(0);
  await type(page, 'p', 'h');
  await expect(page.getByRole('log')).toContainText('Nothing is provably safe');
});

test('the daily board survives a reload before its first move, and stays hidden while unfinished @sample', async ({
  page,
}) => {
  await page.clock.setFixedTime('2027-01-01T12:00');
  await page.goto('daily/');
  await button(page, 'Play today’s board').click();
  await page.locator('[data-start]').waitFor();
  await page.reload();
  await page.locator('[data-start]').click();
  await openMenu(page, 'History');
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(button(page, 'Mark it as assisted')).toBeVisible();
  await expect(page.getByRole('gridcell')).toHaveCount(0);
});

test('a reload while dealing leaves a game that deals again', async ({ page }) => {
  await openGame(page, '?size=100x100&mines=7000&noguess=1&rules=tuanzi');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.reload();
  await button(page, 'Cancel').click();
  await button(page, 'Try 3000 mines').click();
  await expect(page.locator('[data-start]')).toBeInViewport({ timeout: 40_000 });
  await expectState(page, 'playing');
});

test('1000x1000 resumes, and gives a hint with the inspector open', async ({ page }) => {
  await openGame(page, '?size=1000x1000&mines=120000&seed=1&inspect');
  await cell(page, 5, 5).click();
  await page.reload();
  await button(page, 'Resume').click();
  await expectCell(page, 5, 5, /\d/);
  await button(page, 'Hint').click({ clickCount: 3 });
  await expect(page.locator('[data-hint=safe], [data-hint=guess]')).toBeInViewport();
  await expect(page.getByTestId('events').getByRole('button', { name: /^hint/ })).toBeVisible();
});

test('an undo is spoken', async ({ page }) => {
  await openGame(page, link);
  await cell(page, 1, 2).click();
  await button(page, 'Undo that move').click();
  await cell(page, 1, 2).click();
  await expect(page.locator('.spoken')).toContainText('A forced guess');
  await button(page, 'Undo that move').click();
  await expect(page.locator('.spoken')).toHaveText('Move undone.');
});
