import {
  button,
  cell,
  expect,
  expectCell,
  expectState,
  openGame,
  openMenu,
  pauseToThink,
  test,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { MOVES, storedGame, storeGames } from './support/histories.ts';
import { GAME, RACE } from './support/phrases.ts';

const link = linkTo(drawn('*....', '.....', '....*'));
const heard = (page, text) => expect(page.locator('.spoken')).toHaveText(text);

async function press(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a game is won by keyboard alone, and spoken @sample', async ({ page }) => {
  await openGame(page, link);
  await press(page, 'ArrowDown f');
  await heard(page, 'Flag placed, 1 mine left.');
  await press(page, 'PageDown End Home ArrowUp ArrowRight Space');
  await heard(page, 'Opened; it shows 1.');
  await expect(cell(page, 2, 2)).toBeFocused();
  await expect(cell(page, 2, 2)).toHaveAccessibleName('Row 2, column 2: 1');
  await expect(cell(page, 3, 5)).toHaveAccessibleName('Row 3, column 5: covered');
  await expect(page.locator('[role=gridcell][tabindex="0"]')).toHaveCount(1);
  await press(page, 'a');
  await heard(page, /^north-west flag; north covered;/);
  await press(page, 't');
  await heard(page, /seconds?, 1 mine left/);
  await press(page, 'End j');
  await expect(cell(page, 2, 2)).toBeFocused();
  await press(page, 'Enter');
  await expectState(page, 'won');
  await heard(page, /^You won in/);
  await press(page, 'ArrowDown End');
  await expect(cell(page, 3, 5)).toBeFocused();
  await press(page, 'F2');
  await expectState(page, 'idle');
});

test('a cascade is spoken as a count, in Chinese too', async ({ page }) => {
  await openGame(page, `${linkTo(drawn('...*.'))}&lang=zh`);
  await press(page, 'ArrowUp Space');
  await heard(page, '翻开了 3 格。');
});

test('a pause hides the board and stops the clock, and resuming makes no move @sample', async ({
  page,
}) => {
  await openGame(page, link);
  await press(page, 'ArrowUp ArrowRight Space ArrowRight p');
  await expect(page.getByRole('gridcell', { includeHidden: true })).toHaveCount(0);
  await expect(page.locator('canvas')).toBeHidden();
  await expect(button(page, 'Resume')).toBeFocused();
  const time = await page.getByTestId('time').textContent();
  await page.waitForTimeout(1200);
  await expect(page.getByTestId('time')).toHaveText(time);
  await page.keyboard.down('Enter');
  await expect(cell(page, 1, 3)).toBeFocused();
  await page.keyboard.down('Enter');
  await expectCell(page, 1, 3, 'covered');
});

test('hiding the tab pauses, and so does leaving the page', async ({ page }) => {
  await openGame(page, `${link}&rules=tuanzi`);
  await openMenu(page, 'How to play');
  await page.getByRole('heading', { name: 'How to play' }).waitFor();
  await page.goBack();
  await button(page, 'Resume').click();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(button(page, 'Resume')).toBeVisible();
});

test('? lists the keys, and the focus comes back', async ({ page }) => {
  await openGame(page);
  await press(page, 'ArrowUp ?');
  await expect(page.getByRole('dialog')).toContainText('Start a new game');
  await press(page, 'Escape');
  await expect(cell(page, 1, 1)).toBeFocused();
});

test('dig and flag can be rebound, and act at the pointer', async ({ page }) => {
  await page.goto('settings/', { waitUntil: 'networkidle' });
  await page.locator('summary', { hasText: 'Keyboard' }).click();
  await page.getByRole('button', { name: 'Flag key' }).click();
  await press(page, 'p');
  await expect(page.getByRole('alert')).toContainText('already has a job');
  await press(page, 'x');
  await page.getByLabel('act at the mouse pointer').check();
  await openGame(page, link);
  await cell(page, 3, 5).hover();
  await press(page, 'x');
  await expectCell(page, 3, 5, 'flag');
  await cell(page, 1, 2).hover();
  await press(page, 'Space');
  await expectCell(page, 1, 2, '1');
});

test('a screen reader’s bare click opens a cell', async ({ page }) => {
  await openGame(page, link);
  await cell(page, 1, 2).dispatchEvent('click');
  await expectCell(page, 1, 2, '1');
});

test('panning leaves the same picture as painting afresh', async ({ page }) => {
  await openGame(page, '?size=100x100&mines=700&seed=1');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await cell(page, 9, 20).click();
  for (const [dx, dy] of [
    [45, 13],
    [-7, 90],
    [130, -31],
  ])
    await page.mouse.wheel(dx, dy);
  const picture = async () => {
    await page.waitForTimeout(300);
    return page
      .locator('canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  };
  const panned = await picture();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await picture()).not.toBe(panned);
  await page.emulateMedia({ colorScheme: 'light' });
  expect(await picture()).toBe(panned);
});

test('a huge board scrolls by key, wheel and minimap, and zooms', async ({ page }) => {
  await openGame(page, '?size=1000x1000&mines=1&seed=1');
  await press(page, 'ArrowUp End');
  await expect(cell(page, 1, 1000)).toBeFocused();
  await expect(cell(page, 1, 1000)).toBeInViewport();
  await cell(page, 5, 990).hover();
  await page.mouse.wheel(0, 2800);
  await expect(cell(page, 105, 990)).toBeInViewport();
  await page.getByTestId('minimap').click();
  await expect(cell(page, 500, 500)).toBeInViewport();
  await button(page, 'Fit to screen').click();
  await expect(page.getByTestId('minimap')).toBeHidden();
  await page.mouse.click(640, 400);
  await page.mouse.click(640, 400);
  await expectState(page, 'idle');
  await pauseToThink(page);
  await page.mouse.click(640, 400);
  await expectState(page, 'won');
});

test('after a quick run of clicks the keys act at the last one, and the focus follows', async ({
  page,
}) => {
  await openGame(page, link);
  await cell(page, 1, 2).click();
  await cell(page, 3, 5).click({ button: 'right' });
  await press(page, 'f');
  await expectCell(page, 3, 5, 'covered');
  await cell(page, 2, 1).click();
  await expect(cell(page, 2, 1)).toBeFocused();
  await cell(page, 2, 2).click();
  await expect(cell(page, 2, 2)).toBeFocused();
  await expect(page.locator('[role=gridcell]:focus-visible')).toHaveCount(0);
  await cell(page, 1, 1).click({ button: 'right' });
  await button(page, 'Menu').focus();
  await page.waitForTimeout(300);
  await expect(button(page, 'Menu')).toBeFocused();
});

test("a click puts the keyboard's ring away, also on the cell that has it", async ({ page }) => {
  const ring = page.locator('[role=gridcell]:focus-visible');
  await openGame(page, link);
  await cell(page, 1, 2).click();
  for (const name of ['left', 'right']) {
    await press(page, 'Home');
    await press(page, 'ArrowRight');
    await expect(ring).toHaveCount(1);
    await cell(page, 1, 2).click({ button: name });
    await expect(cell(page, 1, 2)).toBeFocused();
    await expect(ring).toHaveCount(0);
  }
});

/** What is wrong with the focused element, or null once the focus has left the page. */
function faultsOfFocus() {
  const element = document.activeElement;
  if (element === document.body) return null;
  // A hidden field shows its ring on its label.
  const shown = [element, element.closest('label')].find(
    (one) => one?.offsetWidth > 1 && getComputedStyle(one).outlineStyle !== 'none',
  );
  const { x, y, width, height } = (shown ?? element).getClientRects()[0];
  const onTop = document.elementsFromPoint(x + width / 2, y + height / 2)[0];
  const isInSight = onTop && (onTop.contains(element) || (shown ?? element).contains(onTop));
  const faults = [!shown && 'no ring', !isInSight && 'out of sight', element.wasFocused && 'again'];
  element.wasFocused = true;
  return faults.filter(Boolean).map((fault) => `${fault}: ${element.outerHTML.slice(0, 120)}`);
}

for (const viewport of [
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
]) {
  test(`Tab shows each stop and leaves each page, ${viewport.width} wide`, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await storeGames(
      page,
      [1, 2, 3].map((index) => storedGame(MOVES.flagged, index)),
    );
    const screens = [
      [GAME, 'ArrowDown Space ArrowDown ArrowDown ArrowRight ArrowRight Space'],
      [RACE, 'ArrowDown Space Home Space End Space'],
      ...['train/', 'train/?theme=1-2', 'train/?mode=rush', 'learn/', 'daily/'].map((path) => [
        path,
      ]),
      ...['position/', 'stats/', 'stats/?details', 'history/', 'settings/'].map((path) => [path]),
    ];
    for (const [path, keys] of screens) {
      await page.goto(`./${path}`, { waitUntil: 'networkidle' });
      if (keys) await press(page, keys);
      if (keys) await page.getByTestId('result').waitFor();
      await page.locator('a:visible').first().focus();
      const faults = [];
      let stops = 0;
      for (; stops < 100; stops++) {
        await page.keyboard.press('Tab');
        const found = await page.evaluate(faultsOfFocus);
        if (!found) break;
        faults.push(...found);
      }
      expect.soft(stops, path).toBeGreaterThan(0);
      expect.soft(faults, path).toEqual([]);
    }
  });
}
