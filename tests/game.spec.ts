import {
  boxOf,
  button,
  cell,
  chooseMode,
  expect,
  expectCell,
  expectState,
  onScreen,
  openGame,
  openMenu,
  shownCells,
  test,
  withSettings,
} from './support/browser.ts';
import { storedRecords } from './support/stored.ts';
import { drawn, linkTo } from './support/games.ts';
import { layMines } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';

const board = drawn('...*.', '.....', '...*.');

test('the first screen is a centred 10x10 game @sample', async ({ page }) => {
  await openGame(page);
  await expectState(page, 'idle');
  expect(await shownCells(page)).toEqual(Array(100).fill('covered'));
  await expect(page.getByTestId('mines-left')).toHaveText('10');
  await expect(page.getByTestId('best')).toHaveText('–');
  const canvas = await page.locator('canvas').first().boundingBox();
  expect(canvas).toMatchObject({ x: 390, width: 500, height: 500 });
  const last = { x: canvas.x + 450, y: canvas.y + 450, width: 50, height: 50 };
  expect(await boxOf(cell(page, 10, 10))).toEqual(last);
});

test('Classic: a seeded game is won by opening every safe cell @sample', async ({ page }) => {
  const layout = layMines({ width: 10, height: 10, mines: 10 }, seededRandom('a'), [44]);
  await openGame(page, '?seed=a');
  await cell(page, 5, 5).click();
  await expectState(page, 'playing');
  for (const [index, under] of layout.entries()) {
    const target = page.getByRole('gridcell').nth(index);
    if (under <= 8 && (await target.getAttribute('data-cell')) === 'covered') await target.click();
  }
  await expectState(page, 'won');
  await expect(page.getByTestId('result')).toContainText(/You win!.*\d\.\d\d s.*Known board/s);
  await expect(page.getByTestId('mines-left')).toHaveText('0');
  await expect(page.getByTestId('best')).toHaveText('–');
});

test('Classic: a loss shows every mine and wrong flag, and the face starts afresh @sample', async ({
  page,
}) => {
  await openGame(page, linkTo(board));
  await cell(page, 1, 5).click({ button: 'right' });
  await cell(page, 1, 4).click();
  await expectState(page, 'lost');
  await expectCell(page, 1, 4, 'exploded');
  await expectCell(page, 3, 4, 'mine');
  await expectCell(page, 1, 5, 'wrong-flag');
  await expect(page.locator('[data-mood]')).toHaveAttribute('data-mood', 'crying');
  await button(page, 'New game').click();
  await expectState(page, 'idle');
  expect(new URL(page.url()).search).toBe('');
  expect(await shownCells(page)).toEqual(Array(15).fill('covered'));
});

for (const [column, state] of [
  [4, 'won'],
  [5, 'lost'],
]) {
  test(`Tuanzi: the last flag decides that the game is ${state} @sample`, async ({ page }) => {
    await openGame(page, `${linkTo(board)}&rules=tuanzi`);
    await expectState(page, 'playing');
    await expect(onScreen(page, 'Flag every mine to win')).toBeVisible();
    await expect(page.getByTestId('time')).not.toHaveText('0');
    await cell(page, 1, 4).click({ button: 'right' });
    await cell(page, 3, column).click({ button: 'right' });
    await expectState(page, state);
  });
}

test('a best time is announced once, kept, and not replaced by an equal one @sample', async ({
  page,
}) => {
  await openGame(page, '?size=3x3&mines=8');
  await cell(page, 2, 2).click();
  await expect(page.getByTestId('result').getByText('New best!')).toBeVisible();
  await button(page, 'New game').click();
  await expect(page.getByTestId('best')).toHaveText('0.00');
  await openGame(page, '?size=3x3&mines=8');
  await expect(page.getByTestId('best')).toHaveText('0.00');
  await cell(page, 2, 2).click();
  await expect(onScreen(page, 'You win!')).toBeVisible();
  await expect(page.getByTestId('result').getByText('New best!')).toBeHidden();
});

test('the size and rules are one click away, and remembered @sample', async ({ page }) => {
  await openGame(page);
  await button(page, 'Expert').click();
  await chooseMode(page, 'Tuanzi rules');
  await openGame(page);
  await expect(page.getByRole('gridcell')).toHaveCount(480);
  await expectState(page, 'playing');
});

test('the custom form names the limit, and keeps what was typed', async ({ page }) => {
  await openGame(page);
  await button(page, 'Custom').click();
  await page.getByLabel('Width').fill('4');
  await page.getByLabel('Height').fill('3');
  await page.getByLabel('Mines', { exact: true }).fill('12');
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('at most 11');
  await page.getByLabel('Mines', { exact: true }).fill('2');
  await button(page, 'Start').click();
  await expect(page.getByRole('gridcell')).toHaveCount(12);
});

test('a bad link gets a message, as text, and a playable game', async ({ page }) => {
  await openGame(page, '?size=<b>5000');
  await expect(page.getByRole('alert')).toContainText('“<b>5000” is not a size');
  await cell(page, 1, 1).click();
  await expectCell(page, 1, 1, /\d/);
});

test('settings reach a game in which no move has been made', async ({ page }) => {
  await openGame(page);
  await openMenu(page, 'Settings');
  await page.getByLabel('Question marks').check();
  await page.goBack();
  await cell(page, 1, 1).click({ button: 'right', clickCount: 2 });
  await expectCell(page, 1, 1, 'question');
  await cell(page, 5, 5).click();
  await expectCell(page, 5, 5, '0');
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('the switch of language keeps the game and is remembered @sample', async ({ page }) => {
    await openGame(page, linkTo(board));
    await expect(page).toHaveTitle(/扫雷/);
    await expect(page.getByRole('term')).toHaveText(['剩余雷数', '最佳', '用时']);
    await cell(page, 1, 1).click();
    await button(page, 'English').click();
    await expectCell(page, 1, 1, '0');
    await page.goto('help/');
    await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
    await page.goto('help/?lang=zh');
    await expect(page.getByRole('heading', { name: '玩法说明' })).toBeVisible();
  });
});

test('with storage blocked the game plays on, and says that it is not saving', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await openGame(page, '?size=3x3&mines=8');
  await cell(page, 2, 2).click();
  await expectState(page, 'won');
  await expect(page.getByRole('alert')).toContainText('not saving');
});

test('with storage full the game plays on, and says so', async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await openGame(page, '?size=3x3&mines=8');
  await cell(page, 2, 2).click();
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  await button(page, 'New game').click();
  await expectState(page, 'idle');
});

test('a newcomer starts with an opening, and a best time set without one stays in sight', async ({
  page,
}) => {
  const firstClick = async (name) => {
    await button(page, 'Mode: Classic').click();
    await expect(page.getByRole('radio', { name })).toBeChecked();
    await page.keyboard.press('Escape');
  };
  await openGame(page);
  await firstClick('An opening');
  await cell(page, 5, 5).click();
  await expectCell(page, 5, 5, '0');

  await withSettings(page, { board: { width: 10, height: 10, mines: 0 } });
  await openGame(page, '?size=10x10&mines=0');
  await cell(page, 1, 1).click();
  await expect.poll(() => storedRecords(page)).toHaveLength(2);
  await openGame(page);
  await expect(page.getByTestId('best')).toHaveText('0.00');
  await firstClick('Only safe');
  await chooseMode(page, 'An opening');
  await expect(page.getByTestId('best')).toHaveText('–');
  await page.reload();
  await firstClick('An opening');
});
