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
  openMenu,
  pauseToThink,
  test,
  withSettings,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { recordsSoFar } from './support/stored.ts';

const link = linkTo(drawn('.*.*.', '.....'));
const stored = (page) => page.evaluate(() => JSON.parse(localStorage['tuanzi.settings']));
const cellWidth = async (page) => (await boxOf(cell(page, 1, 1))).width;

async function openSettings(page) {
  await page.goto('settings/', { waitUntil: 'networkidle' });
  await page.locator('main details').evaluateAll((all) => all.forEach((one) => (one.open = true)));
}

/** Each game is opened by a new page load, so what takes effect was also remembered. */
async function switchTo(page, label, isOn) {
  await openSettings(page);
  await page.getByLabel(label).setChecked(isOn);
}

test('a fixed cell size holds on every board and screen, until it is switched off', async ({
  page,
}) => {
  await openGame(page, '?size=9x9');
  const fitted = await cellWidth(page);
  await switchTo(page, 'Fixed cell size', true);
  for (const size of [16, 37, 64]) {
    await openSettings(page);
    await page.getByLabel('Size of a cell').fill(String(size));
    for (const board of ['9x9', '30x16']) {
      await openGame(page, `?size=${board}`);
      expect((await boxOf(page.getByRole('gridcell').first())).width).toBe(size);
    }
  }
  await switchTo(page, 'Fixed cell size', false);
  await openGame(page, '?size=9x9');
  expect(await cellWidth(page)).toBe(fitted);
});

test('a plain flag changes the picture of a flag and of nothing else', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  async function pictures() {
    await page.getByRole('gridcell').first().waitFor();
    await page.mouse.move(0, 0);
    await page.waitForLoadState('networkidle');
    return [await cell(page, 1, 2).screenshot(), await cell(page, 1, 5).screenshot()];
  }
  async function flagAnew(query) {
    await openGame(page, query);
    await cell(page, 1, 2).click({ button: 'right' });
    await expectCell(page, 1, 2, 'flag');
    return pictures();
  }
  const [unicorn, covered] = await flagAnew('?size=5x5&mines=3');
  await switchTo(page, 'Plain flag', true);
  const [plain, coveredToo] = await flagAnew('?size=5x5&mines=4');
  expect([plain.equals(unicorn), plain.equals(covered), coveredToo.equals(covered)]).toEqual([
    false,
    false,
    true,
  ]);
});

test('quick flags are named, outlast a reload, and finish a number, which dims', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await switchTo(page, 'Quick flags', true);
  await page.getByRole('switch', { name: 'Dim finished numbers' }).check();
  await openGame(page, linkTo(drawn('.*.*.*.')));
  await expect(page.getByRole('main')).toContainText('Quick flags');
  await cell(page, 1, 1).click();
  await cell(page, 1, 3).click();
  const bright = await cell(page, 1, 1).screenshot();
  await cell(page, 1, 3).click();
  await expectCell(page, 1, 4, 'flag');
  await expect.poll(async () => bright.equals(await cell(page, 1, 1).screenshot())).toBe(false);
  await page.reload();
  await button(page, 'Resume').first().click();
  await pauseToThink(page);
  await cell(page, 1, 5).click();
  await cell(page, 1, 5).click();
  await expectCell(page, 1, 6, 'flag');
});

test('true black is black before the app has started', async ({ page }) => {
  await switchTo(page, 'True black', true);
  await page.route('**/entry/*.js', () => undefined);
  await page.goto('./', { waitUntil: 'commit' });
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
});

test('a link to a topic of Help opens it', async ({ page }) => {
  await page.goto('help/#figures');
  await expect(onScreen(page, 'The median of your latest wins on that board')).toBeInViewport();
});

test('without animations nothing moves on a win', async ({ page }) => {
  await page.addInitScript(() => {
    window.moved = 0;
    addEventListener(
      'animationstart',
      ({ target }) => target.closest('.arriving') || window.moved++,
    );
  });
  async function win(query) {
    await openGame(page, query);
    await cell(page, 1, 1).click();
    await page.getByTestId('result').waitFor();
    await pauseToThink(page);
    return page.evaluate(() => window.moved);
  }
  expect(await win('?size=5x5&mines=0')).toBeGreaterThan(0);
  await switchTo(page, 'Animations', false);
  expect(await win('?size=6x6&mines=0')).toBe(0);
});

test('live figures count clicks and solved 3BV', async ({ page }) => {
  await openGame(page);
  await expect(page.getByTestId('live')).toBeHidden();
  await switchTo(page, 'Live figures', true);
  await openGame(page, link);
  await cell(page, 1, 1).click();
  await cell(page, 1, 2).click({ button: 'right' });
  await expect(page.getByTestId('live').locator('dd')).toHaveText(['2', '1', /\d/]);
});

test('a loss restarts at once on a random board, and is kept; a given board waits', async ({
  page,
}) => {
  await switchTo(page, 'Restart at once', true);
  await openGame(page, link);
  await cell(page, 1, 2).click();
  await expectState(page, 'lost');
  await openGame(page, '?size=30x16&mines=470');
  await cell(page, 1, 1).click();
  await expectState(page, 'playing');
  // Nine safe cells are left among 479, so a mine comes within ten clicks.
  for (
    let column = 3;
    (await page.locator('main').getAttribute('data-state')) === 'playing';
    column++
  ) {
    await cell(page, 9, column).click();
  }
  await expectState(page, 'idle');
  await expectCell(page, 1, 1, 'covered');
  expect(await recordsSoFar(page)).toHaveLength(2);
});

test('Desktop classic sets it all, and the way back outlasts a reload @sample', async ({
  page,
}) => {
  const mine = { theme: 'dark', cellSize: 40, questionMarks: true, sound: true };
  await withSettings(page, mine);
  await openSettings(page);
  await expect(button(page, 'Restore my settings')).toBeDisabled();
  await expect(button(page, 'Desktop classic')).toHaveAccessibleDescription(/24 px cells/);
  await button(page, 'Desktop classic').click();
  await button(page, 'Desktop classic').click();
  await expectAccessible(page);
  await openGame(page);
  expect(await cellWidth(page)).toBe(24);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'classic');
  await expect(page.getByTestId('live')).toBeVisible();
  await openSettings(page);
  await expect(button(page, 'Desktop classic')).toHaveAttribute('aria-pressed', 'true');
  await page.getByLabel('Restart at once on a loss').uncheck();
  await button(page, 'Desktop classic').click();
  await page.getByLabel('Sounds').uncheck();
  await button(page, 'Restore my settings').click();
  expect(await stored(page)).toEqual({ version: 1, ...mine, sound: false });
  await expect(button(page, 'Desktop classic')).toHaveAttribute('aria-pressed', 'false');
});

test('1, 2 and 3 start the levels, unless the player has bound one', async ({ page }) => {
  await openGame(page);
  for (const [key, count] of [
    ['3', 480],
    ['2', 256],
    ['1', 81],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('gridcell')).toHaveCount(count);
  }
  await openMenu(page, 'Settings');
  await page.locator('summary', { hasText: 'Keyboard' }).click();
  await page.getByRole('button', { name: 'Flag key' }).click();
  await page.keyboard.press('2');
  await openGame(page);
  await cell(page, 1, 1).focus();
  await page.keyboard.press('2');
  await expectCell(page, 1, 1, 'flag');
  await expect(page.getByRole('gridcell')).toHaveCount(81);
  await page.keyboard.press('3');
  await expect(page.getByRole('gridcell')).toHaveCount(480);
});

test('a refused key is told the true reason', async ({ page }) => {
  await openSettings(page);
  await page.getByRole('button', { name: 'Dig key' }).click();
  for (const [key, reason] of [
    ['F5', 'F5 types no character'],
    ['F2', 'F2 already has a job: it starts a new game'],
    ['f', 'F already has a job: it is the flag key'],
    ['Control+x', 'Press one key alone'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('alert')).toContainText(reason);
  }
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alert')).toBeHidden();
  await expect(button(page, 'Dig key: Space')).toBeVisible();
});

test('one button flags with Alt, or with the switch, which acts only while shown', async ({
  page,
}) => {
  await openGame(page, link);
  await expect(button(page, 'Flag')).toBeHidden();
  await cell(page, 1, 2).click({ modifiers: ['Alt'] });
  await expectCell(page, 1, 2, 'flag');
  await switchTo(page, 'Dig/Flag switch', true);
  await openGame(page, '?size=9x9');
  await button(page, 'Flag').click();
  await cell(page, 1, 4).click();
  await expectCell(page, 1, 4, 'flag');
  await switchTo(page, 'Dig/Flag switch', false);
  await openGame(page, '?size=8x8');
  await cell(page, 1, 4).click();
  await expectCell(page, 1, 4, /\d/);
});

test('typing in the custom form replaces the width', async ({ page }) => {
  await openGame(page);
  await button(page, 'Custom').click();
  await expect(page.getByLabel('Width')).toBeFocused();
  await page.keyboard.type('7');
  await expect(page.getByLabel('Width')).toHaveValue('7');
});
