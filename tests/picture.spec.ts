import { PNG } from 'pngjs';
import { expectAccessible } from './support/axe.ts';
import {
  boxOf,
  button,
  cell,
  expect,
  expectCell,
  expectState,
  onScreen,
  openGame,
  pauseToThink,
  shownCells,
  spotOf,
  test,
} from './support/browser.ts';
import { tuanzi } from './support/command.ts';
import { drop } from './support/drop.ts';
import { drawn, linkTo } from './support/games.ts';
import { pastePicture } from './support/paste.ts';
import { serveSite } from './support/site.ts';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

const MINES = [
  '.....*...',
  '.......*.',
  '.....*...',
  '.....*..*',
  '.........',
  '......*..',
  '*..*.....',
  '.....*...',
  '.*.......',
];
const BOARD = drawn(...MINES);

async function startGame(page) {
  await openGame(page, linkTo(BOARD));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await cell(page, 1, 1).tap();
  await expectState(page, 'playing');
  await pauseToThink(page);
}

function blankPicture(width, height) {
  const png = new PNG({ width, height });
  png.data.fill(200);
  return PNG.sync.write(png);
}

test('a pasted screenshot is read, corrected and explained @sample', async ({ page }) => {
  await startGame(page);
  const cells = await shownCells(page);
  // A blank is painted over with a 2, which nothing beyond a side could explain.
  const png = PNG.sync.read(await page.screenshot());
  const [from, to] = [await boxOf(cell(page, 3, 5)), await boxOf(cell(page, 3, 2))];
  const place = [from.x, from.y, from.width, from.height, to.x, to.y].map(Math.round);
  PNG.bitblt(png, png, ...place);
  await pastePicture(page, PNG.sync.write(png));

  await expect(page.getByTestId('screenshot')).toBeVisible();
  await expect(page.getByTestId('explanation')).toContainText('impossible');
  await expect(page.getByTestId('doubt')).toContainText('may be misread');
  expect(tuanzi(['analyse', '-'], PNG.sync.write(png))).toMatchObject({
    output: expect.arrayContaining([expect.stringContaining('may have been misread')]),
  });
  await expect(page.getByTestId('question')).toContainText('Read as 2');
  await expect(cell(page, 3, 2)).toHaveAttribute('data-doubt', 'checking');
  await expectAccessible(page);
  await button(page, '0').tap();
  await expect(page.getByTestId('question')).toContainText('more cells look like it');
  await button(page, 'No').tap();
  expect(await shownCells(page)).toEqual(cells);
  await expect(page.getByTestId('explanation')).toContainText('safe');
  await expect(page.getByTestId('explanation')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('[data-hint=safe]').first()).toBeInViewport();

  await button(page, 'Adjust the grid').tap();
  await pauseToThink(page);
  await button(page, 'Read the board').tap();
  await expect(page.getByTestId('explanation')).toContainText('safe');
  expect(await shownCells(page)).toEqual(cells);

  await page.reload();
  await expect.poll(() => shownCells(page)).toEqual(cells);
  await expect(page.getByTestId('screenshot')).toBeHidden();
});

test('a pasted crop is explained with no other press, and a tap closes a side @sample', async ({
  page,
}) => {
  await startGame(page);
  const { x, y, width: side } = await boxOf(cell(page, 2, 3));
  const clip = { x: x - side / 4, y: y - side / 4, width: side * 6.5, height: side * 7.5 };
  await pastePicture(page, await page.screenshot({ clip }));
  await expect(page.getByTestId('explanation')).toContainText('is safe');
  await expect(page.getByTestId('explanation')).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('gridcell')).toHaveCount(42);
  await expect(page.locator('[data-side][aria-pressed=true]')).toHaveCount(4);
  await expect(page.getByTestId('part')).toContainText('Odds need all of it');
  const safe = page.locator('[data-hint=safe]').first();
  await expect(safe).toBeInViewport();
  const [row, column] = await safe.evaluate((one) =>
    [one.ariaRowIndex, one.ariaColIndex].map(Number),
  );
  // The crop begins at row 2, column 3.
  expect(MINES[row][column + 1]).toBe('.');
  await pauseToThink(page);
  await button(page, 'Open at the right').tap();
  await expect(button(page, 'Open at the right')).toHaveAttribute('aria-pressed', 'false');
});

test('the total is asked for, and a frame can be mended by keys', async ({ page }) => {
  await startGame(page);
  const cells = await shownCells(page);
  await pastePicture(page, await page.screenshot());
  await expect(page.getByTestId('explanation')).toContainText('safe');
  // The total counts only once every side is known to be a wall.
  for (const side of await page.locator('[data-side]').all())
    if ((await side.getAttribute('aria-pressed')) === 'true') await side.tap();
  await expect(page.getByLabel('Total mines')).toHaveValue('10');
  await expect(page.getByTestId('screenshot')).toBeHidden();
  await expect(cell(page, 6, 6)).toHaveAttribute('data-odds', '0');
  await expect(cell(page, 9, 9)).not.toHaveAttribute('data-odds');
  await button(page, 'Picture').tap();
  await button(page, 'Show odds').tap();
  await expect(page.getByTestId('screenshot')).toBeHidden();
  await expect(cell(page, 9, 9)).toHaveAttribute('data-odds');

  const side = (await boxOf(cell(page, 1, 1))).width;
  await button(page, 'Adjust the grid').tap();
  await button(page, 'Bottom right corner').focus();
  for (let moved = 0; moved < side - 5; moved += 10) await page.keyboard.press('Shift+ArrowUp');
  await page.getByLabel('Rows').fill('8');
  await page.keyboard.press('Enter');
  await expect.poll(() => shownCells(page)).toEqual(cells.slice(0, 72));
});

test('where no board is found, the player places the grid', async ({ page }) => {
  await page.goto('position/', { waitUntil: 'networkidle' });
  await page.getByLabel('Choose a screenshot').setInputFiles({
    name: 'wall.png',
    mimeType: 'image/png',
    buffer: blankPicture(400, 300),
  });
  await expect(page.getByRole('alert')).toContainText('No Minesweeper board was found');
  await expectAccessible(page);
  const corner = button(page, 'Top left corner');
  const [x, y] = await spotOf(corner);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 30, y + 20);
  await page.mouse.up();
  expect((await spotOf(corner))[0]).toBeCloseTo(x - 30, -0.5);
  await page.getByLabel('Columns').fill('0');
  await button(page, 'Read the board').tap();
  await expect(onScreen(page, 'Columns must be from 1')).toBeVisible();
  await page.getByLabel('Columns').fill('500');
  await button(page, 'Read the board').tap();
  await expect(onScreen(page, 'under 5 pixels')).toBeVisible();
  await page.getByLabel('Columns').fill('4');
  await button(page, 'Read the board').tap();
  await expect(page.getByRole('gridcell')).toHaveCount(36);
});

test('cut-off and oversized pictures are refused, and the game stays', async ({ page }) => {
  await startGame(page);
  const whole = blankPicture(64, 64);
  await drop(page, 'cut.png', whole.subarray(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut.png: It is cut off');
  const huge = Buffer.from(whole);
  for (const at of [16, 20]) huge.writeUInt32BE(20_000, at);
  await drop(page, 'huge.png', huge);
  await expect(page.getByRole('alert')).toContainText('20000×20000, and the limit is 40 million');
  await page.evaluate(
    (start) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(start), new Uint8Array(2 ** 25)], 'a.png'));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...whole],
  );
  await expect(page.getByRole('alert')).toContainText('32 MB');
  await expectCell(page, 1, 1, '0');
  await expectState(page, 'playing');

  await drop(page, 'damaged.png', Buffer.from(whole).fill(0, 29, 60));
  await expect(page.getByRole('alert')).toContainText('could not be decoded');
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a screenshot is read with the server gone', async ({ page }) => {
    const site = await serveSite('build');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(site.url + linkTo(BOARD));
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
    site.stop();
    await cell(page, 1, 1).tap();
    await pauseToThink(page);
    await pastePicture(page, await page.screenshot());
    await expect(button(page, 'Picture')).toBeVisible();
    await expect(page.getByTestId('explanation')).toContainText('safe');
  });
});

test('a picture of a finished game is refused, and the position on show stays', async ({
  page,
}) => {
  await startGame(page);
  const [cells, playing] = [await shownCells(page), await page.screenshot()];
  for (const [index, under] of [...MINES.join('')].entries()) {
    const at = page.getByRole('gridcell').nth(index);
    if (under === '.' && (await at.getAttribute('data-cell')) === 'covered') await at.tap();
  }
  await expectState(page, 'won');
  await expect(page.getByTestId('share')).toBeVisible();
  const won = await page.screenshot();
  await pastePicture(page, playing);
  await expect(page.getByTestId('explanation')).toContainText('is safe');
  await pastePicture(page, won);
  await expect(page.getByRole('alert')).toContainText('The game in this picture is finished');
  await expect.poll(() => shownCells(page)).toEqual(cells);
});
