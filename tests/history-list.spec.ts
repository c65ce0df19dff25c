import {
  button,
  cell,
  downloaded,
  expect,
  onScreen,
  openGame,
  openMenu,
  pauseToThink,
  test,
} from './support/browser.ts';
import { MOVES, storedGame, storeGames } from './support/histories.ts';
import { storedRecords } from './support/stored.ts';

const rows = (page) => page.locator('tbody tr');
const gamesOf = (...kinds) => kinds.map((kind, index) => storedGame(MOVES[kind], index));

async function deleteFirst(page) {
  await button(page, 'Delete').first().click();
  await pauseToThink(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
}

test('filters, order, length and place come back with Back, and after a reload @sample', async ({
  page,
}) => {
  await storeGames(page, gamesOf('lost', ...Array(40).fill('flagless'), 'flagged'));
  await openMenu(page, 'History');
  await button(page, 'Filter').click();
  await page.getByLabel('Result').selectOption('Won');
  await button(page, 'Time').click();
  await button(page, 'Show more').click();
  await page.getByRole('link', { name: 'Review' }).last().click();
  await page.getByRole('slider').waitFor();
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(rows(page)).toHaveCount(41);
    await expect(page.getByLabel('Result')).toHaveValue('won');
    await expect(rows(page).first()).toContainText('0.50 s');
    await expect(rows(page).last()).toBeInViewport();
  }
});

test('a filter lapses with the last game of its board or player', async ({ page }) => {
  const origin = { kind: 'import', format: 'evf', player: 'Ann', claims: {} };
  await storeGames(page, [
    ...gamesOf('flagged'),
    storedGame(MOVES.lost, 1, { row: '.*.*..' }),
    storedGame(MOVES.lost, 2, { origin }),
  ]);
  await openMenu(page, 'History');
  await button(page, 'Filter').click();
  for (const [label, option, left] of [
    ['Board', '6x1/2', 2],
    ['Player', 'Ann', 1],
  ]) {
    await page.getByLabel(label, { exact: true }).selectOption(option);
    await expect(rows(page)).toHaveText([/Lost/]);
    await deleteFirst(page);
    await expect(rows(page).first()).toContainText('Won');
    await expect(rows(page)).toHaveCount(left);
  }
});

test('one-click restarts are folded away, but not the game on the board, and none is lost', async ({
  page,
}) => {
  await storeGames(page, gamesOf('restart', 'lost', 'restart', 'restart'));
  await openGame(page, '?size=30x16');
  await cell(page, 8, 8).click();
  await openMenu(page, 'History');
  await expect(rows(page)).toHaveText([/Expert.*Unfinished/s, /Lost/]);
  await button(page, 'Import and export').click();
  expect(String(await downloaded(page, 'Export CSV')).match(/Unfinished/g)).toHaveLength(4);
  await button(page, 'Filter').click();
  await page.getByLabel('Show 3 one-click restarts').check();
  await expect(rows(page)).toHaveCount(5);
  expect(await storedRecords(page)).toHaveLength(5);
});

test('the best time without flags stands beside the best of all', async ({ page }) => {
  await storeGames(page, gamesOf('flagged', 'flagless', 'lost'));
  await openMenu(page, 'History');
  await expect(page.getByTestId('bests').getByRole('link')).toHaveText([
    /0\.50 s/,
    /No flags\s*1\.00 s/,
  ]);
  await button(page, 'Filter').click();
  await page.getByLabel('How played').selectOption('No flags');
  await expect(rows(page)).toHaveText([/1\.00 s/]);
  await openMenu(page, 'Statistics');
  await expect(page.getByTestId('headline')).toContainText(/Best\s*0\.50/);
  await page.getByRole('link', { name: 'Details' }).click();
  await expect(page.getByTestId('totals')).toContainText(
    /Best, no flags\s*1\.00 s\s*Wins, no flags\s*1/s,
  );
});

test('Statistics keeps its board on Back', async ({ page }) => {
  await storeGames(page, [
    ...gamesOf('flagged', 'lost'),
    storedGame(MOVES.lost, 2, { row: '.*.*..' }),
  ]);
  await openMenu(page, 'Statistics');
  await page.getByLabel('Board and rules').selectOption({ index: 1 });
  await openMenu(page, 'History');
  await rows(page).first().waitFor();
  await page.goBack();
  await expect(page.getByLabel('Board and rules')).toHaveValue(/^6x1/);
});

test('replay keys work wherever the mouse has clicked, and Tab gives them back', async ({
  page,
}) => {
  await storeGames(page, gamesOf('flagless'));
  await page.goto('replay/?id=game-0');
  const speed = page.getByRole('combobox');
  for (const click of [
    () => cell(page, 1, 3).click(),
    () => page.getByRole('button', { name: /^Next/ }).first().click(),
    () => page.getByRole('slider').click(),
    () => speed.click().then(() => page.keyboard.press('Escape')),
  ]) {
    await click();
    await page.keyboard.press('Home');
    await page.keyboard.press('ArrowRight');
    await expect(onScreen(page, 'Move 1 of 5')).toBeVisible();
  }
  await expect(speed).toHaveValue('1');
  await page
    .getByRole('button', { name: /^Previous/ })
    .first()
    .click();
  await page.keyboard.press('Space');
  await expect(onScreen(page, 'Move 5 of 5')).toBeVisible();
  await page.keyboard.press('Tab');
  await cell(page, 1, 3).focus();
  await page.keyboard.press('ArrowLeft');
  await expect(cell(page, 1, 2)).toBeFocused();
  await expect(onScreen(page, 'Move 5 of 5')).toBeVisible();
});
