import { expect, test } from './support/browser.ts';
import { MOVES, storedGame, storeGames } from './support/histories.ts';

const PAGES = {
  history: 'tbody tr',
  stats: '[data-testid=priorities] a',
  settings: 'select',
  daily: 'ol',
  train: '[data-testid=next-step]',
  help: 'canvas',
  files: 'textarea',
  console: '[role=log] div',
};

/** The controls that a finger could miss. A label takes the press for the box inside it. */
function smallControls() {
  const controls = document.querySelectorAll(
    'main :is(a, button, input, select, textarea, summary)',
  );
  return [...controls]
    .filter((control) => control.getClientRects().length > 0)
    .map((control) =>
      control.matches('[type=checkbox], [type=file]') ? control.closest('label') : control,
    )
    .filter((control) => {
      const { width, height, right } = control.getBoundingClientRect();
      return width < 43.9 || height < 43.9 || right > document.documentElement.clientWidth;
    })
    .map((control) => control.outerHTML.slice(0, 120));
}

test.use({ hasTouch: true });

for (const language of ['en', 'zh']) {
  test(
    `every page fits a phone and a finger (${language})`,
    { tag: language === 'en' ? '@sample' : [] },
    async ({ page }) => {
      const origin = { kind: 'import', format: 'evf', player: 'W'.repeat(60), claims: {} };
      await storeGames(page, [
        ...Object.values(MOVES).map((moves, index) => storedGame(moves, index)),
        storedGame(
          [
            ['reveal', 0],
            ['flag', 1],
          ],
          8,
        ),
        storedGame(MOVES.lost, 9, { origin }),
      ]);
      for (const [name, ready] of Object.entries(PAGES)) {
        await page.goto(`${name}/?lang=${language}`, { waitUntil: 'networkidle' });
        await page.locator(ready).first().waitFor();
        if (name === 'history')
          for (const fold of await page.locator('main [aria-expanded]').all()) await fold.click();
        for (const [width, height] of [
          [360, 640],
          [390, 844],
          [640, 360],
          [844, 390],
          [1024, 768],
        ]) {
          await page.setViewportSize({ width, height });
          const where = `${name} at ${width}x${height}`;
          await expect
            .poll(() => page.evaluate(() => document.documentElement.scrollWidth), where)
            .toBe(width);
          expect.soft(await page.evaluate(smallControls), where).toEqual([]);
        }
      }
    },
  );
}
