// The one file that also runs in Firefox, where FIREFOX_PATH names it.
import { cell, expect, expectCell, expectState, openGame, test } from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';

test('a game is drawn, played with mouse and keys, and won', async ({ page }) => {
  await openGame(page, linkTo(drawn('*....', '.....', '....*')));
  await cell(page, 1, 1).click({ button: 'right' });
  await expectCell(page, 1, 1, 'flag');
  const whitePixels = () =>
    page.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, 50, 50);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffffffff).length;
    });
  await expect.poll(whitePixels).toBeGreaterThan(100);
  await cell(page, 2, 2).click();
  await page.keyboard.press('Enter');
  await expectState(page, 'won');
  await expect(page.getByTestId('result')).toContainText('3BV');
});
