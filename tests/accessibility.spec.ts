import { expectAccessible } from './support/axe.ts';
import { button, cell, expect, openGame, test, withSettings } from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { PAGES } from './support/pages.ts';
import { THEMES } from '#lib/formats/settings.ts';

for (const theme of THEMES) {
  test(
    `axe finds nothing on any page in the ${theme} theme`,
    { tag: theme === 'light' ? '@sample' : [] },
    async ({ page }) => {
      await withSettings(page, { theme });
      await openGame(page, `${linkTo(drawn('..*.*', '.....'))}&inspect`);
      await cell(page, 1, 1).click();
      await button(page, 'Pause').click();
      await expectAccessible(page);
      await button(page, 'Resume').click();
      await cell(page, 1, 3).click();
      await page.getByTestId('result').waitFor();
      await button(page, 'Menu').click();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await button(page, 'Custom').click();
      await page.getByRole('dialog').waitFor();
      await expectAccessible(page);
      await openGame(page, linkTo(drawn('.*...*.')));
      for (const column of [1, 3]) await cell(page, 1, column).click();
      await button(page, 'Hint').click({ clickCount: 3 });
      await button(page, 'Show odds').click();
      await page.getByTestId('odds-legend').waitFor();
      await expectAccessible(page);
      await button(page, 'Mode: Classic').click();
      await page.getByRole('dialog').waitFor();
      await expectAccessible(page);
      for (const name of PAGES) {
        await page.goto(`${name}/`, { waitUntil: 'networkidle' });
        await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
        await expectAccessible(page);
      }
    },
  );
}

test('the theme follows the system at first, and forced colours @sample', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await openGame(page);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.emulateMedia({ forcedColors: 'active' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'contrast');
});

test('at 200% zoom the whole board shows, and no page scrolls sideways', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await openGame(page);
  await expect(cell(page, 10, 10)).toBeInViewport({ ratio: 1 });
  for (const name of ['.', ...PAGES]) {
    await page.goto(`${name}/`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(640);
  }
});

test('sounds are off until they are switched on', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => undefined;
  });
  for (const sound of [false, true]) {
    await openGame(page);
    await page.evaluate((on) => (localStorage['tuanzi.settings'] = `{"sound":${on}}`), sound);
    await openGame(page, '?size=2x2&mines=3');
    await cell(page, 1, 1).click();
    await expect(page.locator('.spoken')).toContainText('You won');
    await expect.poll(() => page.evaluate(() => window.notes > 0)).toBe(sound);
  }
});
