// What the DOM can show of the faults that `npm run test:ear` listens for.
import { dailySetup } from '#lib/coach/daily.ts';
import { MINE } from '#lib/core/cell.ts';
import {
  button,
  cell,
  expect,
  openGame,
  pauseToThink,
  test,
  withSettings,
} from './support/browser.ts';
import {
  ANSWER,
  BOARD,
  CHALLENGE,
  FLAG_TASK,
  GAME,
  HINTS,
  LOSS,
  NEW_GAME,
  POSITION,
  PROOF,
  RACE,
  RACE_WON,
  VERDICT,
} from './support/phrases.ts';
import { storeGames, storedGame, MOVES } from './support/histories.ts';

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    Object.assign(window, { said: [], focused: [] });
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (target.dataset?.testid !== 'voice') continue;
        for (const line of addedNodes)
          if (line instanceof Element) window.said.push(line.textContent.trim());
      }
    }).observe(document, { childList: true, subtree: true });
    addEventListener('focusin', ({ target }) => window.focused.push(target.role ?? target.id));
  }),
);

/** The keys bring these words and no others. */
async function hears(page, keys, words) {
  await page.evaluate(() => (window.said = []));
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  const said = expect.poll(() => page.evaluate(() => window.said.join(' ')));
  await (typeof words === 'string' ? said.toBe(words) : said.toMatch(words));
}

async function begin(page) {
  await openGame(page, GAME);
  await hears(page, 'ArrowDown Space', 'Opened 14 cells.');
}

const TO_MINE = 'ArrowDown ArrowDown ArrowRight ArrowRight Space';

test('the board names its keys, and a cell its place once', async ({ page }) => {
  await openGame(page, GAME);
  await expect(page.getByRole('grid')).toHaveAccessibleName(BOARD);
  const named = page.locator('[role=row][aria-label]');
  await expect(named).toHaveAttribute('aria-label', 'Row 1, column 1: covered');
  await hears(page, 'ArrowDown ArrowDown ArrowLeft', 'Edge of the board.');
  await expect(named).toHaveCount(0);
  await expect(cell(page, 2, 1)).toHaveAttribute('aria-rowindextext', '\u00a0');
  await expect(cell(page, 2, 1)).toHaveAttribute('aria-colindextext', '\u00a0');
  await page.keyboard.press('Tab');
  await expect(named).toHaveAttribute('aria-label', 'Row 2, column 1: covered');
});

test('each press of H is one line, from the only live region @sample', async ({ page }) => {
  await begin(page);
  for (const hint of HINTS) await hears(page, 'h', hint);
  await hears(page, 'h', HINTS[3].replace('Step 2 of 2. ', ''));
  await expect(page.locator('main :is([role=status], [aria-live])')).toHaveCount(0);
});

test('a button that goes hands the focus on', async ({ page }) => {
  await begin(page);
  await hears(page, 'h', HINTS[0]);
  await button(page, 'Show where').focus();
  await hears(page, 'Enter', HINTS[1]);
  await hears(page, 'Enter', HINTS[2]);
  await expect(button(page, 'Next step')).toBeFocused();
});

test('a loss, its verdict and its proof come once each, and New board by way of the stop @sample', async ({
  page,
}) => {
  await begin(page);
  await hears(page, TO_MINE, `${LOSS} ${VERDICT}`);
  await button(page, 'Show why').focus();
  await hears(page, 'Enter', PROOF);
  await expect(button(page, 'Next step')).toBeFocused();
  await hears(page, 'Shift+Tab Enter', VERDICT);
  await expect(button(page, 'Show why')).toBeFocused();
  await hears(page, 'Tab Tab Enter', NEW_GAME);
  expect(await page.evaluate(() => window.focused.slice(-2))).toEqual(['focus-stop', 'gridcell']);
  await expect(page.locator('#svelte-announcer')).toBeHidden();
});

test('a key that comes while the focus is on its way acts on the board', async ({ page }) => {
  await begin(page);
  await hears(page, TO_MINE, `${LOSS} ${VERDICT}`);
  await button(page, 'New board').focus();
  await hears(page, 'Enter f', /Flag placed, 2 mines left\.$/);
});

test('a loss is said before the game that replaces it', async ({ page }) => {
  await withSettings(page, { restartsOnLoss: true });
  await openGame(page, '?size=9x9&mines=70');
  await hears(page, 'ArrowDown Space', /^Opened/);
  // At most seven safe cells are left, so one in this column is a mine.
  for (let row = 1; row <= 9 && (await page.locator('main[data-state=playing]').count()); row++) {
    await cell(page, row, 9).focus();
    await hears(page, 'Space', /^(Opened|You lost)/);
  }
  await expect(page.getByTestId('voice')).toContainText(/You lost.*column 9\.\s+New game: 9 rows/);
});

test('the key list describes its dialog, and leaves out a level key that is rebound', async ({
  page,
}) => {
  await withSettings(page, { flagKey: '2' });
  await begin(page);
  await hears(page, 'h h', /Look at the numbers/);
  await page.keyboard.press('j');
  const lettered = await cell(page, 2, 2).elementHandle();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toHaveAccessibleDescription(
    /1, 3 Start Beginner or Expert\. Question mark List/,
  );
  await expect(page.getByTestId('voice')).toBeEmpty();
  expect(await lettered.evaluate((element) => element.isConnected)).toBe(false);
  await page.keyboard.press('Escape');
  await expect(cell(page, 2, 2)).toBeFocused();
});

test('games dealt behind the mode dialog are said once, as it closes', async ({ page }) => {
  await openGame(page, '?size=9x9');
  await page.getByRole('button', { name: /^Mode/ }).press('Enter');
  await expect(page.getByRole('radio', { name: 'Classic' })).toBeFocused();
  await hears(page, 'ArrowDown ArrowUp Escape', /^New game: 9 rows, 9 columns, \d+ mines\.$/);
});

test('a step that moves a large board under the focus is said', async ({ page }) => {
  await openGame(page, '?size=100x100&mines=700&seed=1');
  for (const key of ['ArrowDown', 'End', 'PageDown']) await page.keyboard.press(key);
  const row = Number(await page.locator(':focus').getAttribute('aria-rowindex'));
  await hears(page, 'ArrowDown', new RegExp(`Row ${row + 1}, column 100: covered\\.$`));
});

test('a lesson names the player’s own key, lists the keys, and leads on to the next', async ({
  page,
}) => {
  await withSettings(page, { flagKey: 'x', lessonsDone: ['numbers'] });
  await page.goto('learn/?lesson=numbers');
  await expect(page.locator('.spoken')).toContainText(FLAG_TASK.replace('press F', 'press X'));
  await button(page, 'Show the answer').press('Enter');
  await page.locator('[data-hint=mine]').first().focus();
  await hears(page, 'x', /Right! The \d at/);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Put a flag on or off');
  await expect(page.getByRole('dialog')).not.toContainText('new game');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Next lesson' }).focus();
  await hears(
    page,
    'Enter',
    /^Lessons · Tuanzi Minesweeper\. Flags show what is safe\..* left\. Open a cell .* press Space on it\.$/,
  );
  await expect(cell(page, 1, 1)).toBeFocused();
});

test('a grid other than squares is named by the board and by a new game', async ({ page }) => {
  for (const [grid, name] of [
    ['hex', 'Hexagons'],
    ['wrap', 'No edges'],
  ]) {
    await openGame(page, `?size=5x4&mines=3&grid=${grid}`);
    await expect(page.getByRole('grid')).toHaveAccessibleName(`${name}. ${BOARD}`);
    await hears(page, 'n', new RegExp(`New game: ${name}, 4 rows, 5 columns, 3 mines\\.$`));
  }
});

test('a race says who challenges, begins on its start, and tells its result apart', async ({
  page,
}) => {
  await openGame(page, RACE);
  await expect(page.getByTestId('voice')).toContainText(CHALLENGE);
  await expect(page.locator('[role=row][aria-label]')).toHaveAccessibleName(/column 3.*start here/);
  await hears(page, 'ArrowDown Space', 'Opened; it shows 2.');
  await hears(page, 'Home Space End Space', RACE_WON);
  await button(page, 'More').press('Enter');
  await expect(button(page, 'Copy challenge link')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'More')).toBeFocused();
  await button(page, 'Rematch').focus();
  await hears(page, 'Enter', /Rematch\. You go first/);
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
});

test('the daily board takes the focus on its start, and a win tells the streak', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-31T12:00');
  await page.goto('daily/');
  await expect(button(page, 'Play today’s board')).toBeEnabled();
  await button(page, 'Play today’s board').press('Enter');
  await expect(page.locator('[data-start]')).toBeFocused();
  await hears(page, 'Space', /Opened \d+ cells\.$/);
  const safe = [...dailySetup('2026-12-31').layout].map((under) => under !== MINE);
  await page.getByRole('gridcell').evaluateAll(async (cells, isSafe) => {
    for (const [index, one] of cells.entries())
      if (isSafe[index] && one.dataset.cell === 'covered') await one.click();
  }, safe);
  await expect(page.getByTestId('voice')).toContainText(/You won in.*Streak: 1 day\./s);
  await page.evaluate(() => (navigator.clipboard.writeText = async () => {}));
  await expect(button(page, 'Share')).toBeEnabled();
  await button(page, 'Share').focus();
  await hears(page, 'Enter', 'Copied. Paste it to a friend.');
  await expect(page.locator('[data-testid=copied]:not([role], [aria-live])')).toBeVisible();
});

test('what is chosen in Train takes the focus, and a rush reads its clock', async ({ page }) => {
  await page.goto('train/');
  await page.getByRole('link', { name: /^Puzzles/ }).press('Enter');
  await expect(page.locator('[role=gridcell]:focus')).toHaveCount(1);
  await page.goBack();
  await page.getByRole('link', { name: /^Rush/ }).press('Enter');
  await expect(button(page, 'Start')).toBeFocused();
  await expect(button(page, 'Start')).toHaveAccessibleDescription(/three minutes.*T reads/);
  await pauseToThink(page);
  await hears(page, 'Enter', /Space on it\.$/);
  await hears(page, 't', /^1\d\d seconds left, 0 solved, 0 missed\.$/);
});

test('Analyse says its answer in sentences, and that editing began', async ({ page }) => {
  await page.goto('position/');
  await button(page, 'Type a position').press('Enter');
  await page.getByRole('textbox').fill(POSITION);
  await hears(page, 'Tab Enter', ANSWER);
  await expect(page.getByRole('group', { name: 'Analyse a position' })).toBeFocused();
  await button(page, 'Edit').focus();
  await hears(page, 'Enter', /^Editing\./);
});

test('a tab of Progress is named, or keeps the focus on its own page', async ({ page }) => {
  await storeGames(page, [storedGame(MOVES.flagged, 1)]);
  await page.goto('stats/');
  await page.getByRole('link', { name: 'Details' }).focus();
  await hears(page, 'Enter', /Details\./);
  await hears(page, 'Tab Enter', /^Progress/);
  await expect(page.getByRole('link', { name: 'Games', exact: true })).toBeFocused();
});
