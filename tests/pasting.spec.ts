import { expectAccessible } from './support/axe.ts';
import {
  button,
  cell,
  expect,
  expectCell,
  expectState,
  onScreen,
  openGame,
  pauseToThink,
  test,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { emojiOf, ROWS } from './support/shared-forms.ts';
import { makeBoardAddress } from '#lib/formats/board-link.ts';
import { linkIn, sharedText } from './support/sharing.ts';

const paste = (page, text) =>
  page.evaluate((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', content);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

test('a paste that is not understood says so, and leaves the game alone @sample', async ({
  page,
}) => {
  await openGame(page, linkTo(drawn('..*.')));
  await cell(page, 1, 1).click();
  await paste(page, 'milk and eggs');
  await expect(page.getByRole('alert')).toContainText(
    'The text was not opened. Its format is unknown',
  );
  await expectState(page, 'playing');
  await paste(page, 'Try this (https://example.test/?b=52&amp;m=0\n1).');
  await expect(page.getByRole('gridcell')).toHaveCount(10);
  await expect(page.getByRole('alert')).toBeHidden();
  await cell(page, 2, 5).click();
  await expectCell(page, 2, 5, 'exploded');
});

test('a cut-off link opens with a warning, from the address bar or a paste', async ({ page }) => {
  await openGame(page, '?b=43&m=g8&lang=zh');
  await expect(page.getByRole('alert')).toContainText('链接可能被截断');
  await button(page, '新游戏').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await paste(page, '?b=52&m=g');
  await expect(page.getByRole('gridcell')).toHaveCount(10);
  await expect(page.getByRole('alert')).toContainText('应有 2 个字符，只有 1 个');
});

test('a long board link opens from its fragment, and survives a reload', async ({ page }) => {
  const board = drawn(...Array(320).fill('.*'.repeat(160)));
  await openGame(page, makeBoardAddress(board, board.layout));
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '320');
  await expect(page.getByTestId('mines-left')).toContainText('51200');
  await page.reload();
  await expect(page.getByTestId('mines-left')).toContainText('51200');
});

test('a position with no total shows its certain cells, and asks for it', async ({ page }) => {
  await openGame(page);
  await paste(page, ROWS.map(emojiOf).join('\n'));
  await expect(cell(page, 3, 3)).toHaveAttribute('data-odds', '0');
  await expect(page.getByTestId('explanation')).toContainText('safe');
  await expect(cell(page, 1, 4)).not.toHaveAttribute('data-odds');
  await cell(page, 1, 4).click();
  await expect(page.getByTestId('explanation')).toContainText('numbers alone do not settle');
  await expectAccessible(page);
  await page.getByLabel('Total mines').fill('99');
  await button(page, 'Show odds').click();
  await expect(page.getByRole('alert')).toContainText('from 0 to 20');
  await page.getByLabel('Total mines').fill('3');
  await button(page, 'Show odds').click();
  await expect(cell(page, 1, 4)).toHaveAttribute('data-odds', '50');
});

test('a game finished in practice is shared as practice, and its message opens', async ({
  page,
}) => {
  await openGame(page, linkTo(drawn('..*.')));
  await cell(page, 1, 1).click();
  await cell(page, 1, 3).click();
  await button(page, 'Undo that move').click();
  await expectState(page, 'playing');
  await pauseToThink(page);
  await cell(page, 1, 4).click();
  const text = await sharedText(page);
  expect(text).toContain('Can you clear this board?');
  const link = linkIn(text);
  await paste(page, `“Can you clear this board?” ${link}.`);
  await expect(onScreen(page, 'The sender finished it (practice after a loss)')).toBeVisible();
});

test('the readers load only when something is opened', async ({ page }) => {
  const scripts = [];
  page.on('response', (response) => scripts.push(response.text().catch(() => '')));
  const hasDetector = async () =>
    (await Promise.all(scripts)).some((text) => /gb18030/i.test(text));
  await openGame(page, '?size=9x9&noguess=1');
  await cell(page, 5, 5).click();
  await expectCell(page, 5, 5, '0');
  expect(await hasDetector()).toBe(false);
  await paste(page, '?b=52&m=g0');
  await expect(page.getByRole('gridcell')).toHaveCount(10);
  expect(await hasDetector()).toBe(true);
});
