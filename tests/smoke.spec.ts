// The one file that also runs in Firefox, where FIREFOX_PATH names it.
import { cell, expect, expectCell, expectState, openGame, test } from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { rarOf } from './support/archives.ts';
import { drop } from './support/drop.ts';
import { REPLAYS } from './support/replay-files.ts';
import { driverOf, takeTour } from './support/tour.ts';

test('a game is drawn, played with mouse and keys, and won @sample', async ({ page }) => {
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
  await expect(page.getByTestId('result-time')).toHaveText(/^\d+\.\d\d$/);
});

test('an archive is unpacked under the content security policy', async ({ page }) => {
  await page.goto('history/');
  await drop(page, 'all.rar', rarOf({ 'a.avf': REPLAYS['game.avf'] }));
  await expect(page.getByTestId('receipts')).toContainText('all.rar/a.avf: Imported.');
});

test('Train, Daily, Analyse and a race work', async ({ page, site }) => {
  test.slow();
  await takeTour(driverOf(page), site.url);
});
