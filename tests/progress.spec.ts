import { zipSync } from 'fflate';
import { drop } from './support/drop.ts';
import { WRITERS } from '#lib/formats/files/write.ts';
import { expectAccessible } from './support/axe.ts';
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
  withSettings,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { MOVES, storedGame, storeGames } from './support/histories.ts';
import { scriptedGame } from './support/scripted-player.ts';
import { inDatabase } from './support/stored.ts';
import { THEMES } from '#lib/formats/settings.ts';

const DAY = 86_400_000;
const SPRINT = /mode=sprint&focus=1-2&size=30x16&mines=99$/;
const NAME = '<b>Ann</b>';
const importedBy = (player) => ({ kind: 'import', format: 'evf', player, claims: {} });
const [searching, slowOnPattern] = ['looking', '1-2'].map(
  (weakness) => scriptedGame('b', weakness, { deft: true }).record,
);

/** On one board: ten wins with long searches, then ten with only a slow 1-2. */
const career = (changes = {}, count = 20) =>
  Array.from({ length: count }, (_, index) => ({
    ...(index < 10 ? searching : slowOnPattern),
    id: `win-${index}`,
    date: Date.UTC(2025, 5, 1) + index * DAY,
    ...changes,
  }));

const priorities = (page) => page.getByTestId('priorities');
const findings = (page) => page.getByTestId('findings');
const openDetails = (page) => page.getByRole('link', { name: 'Details' }).click();
const reviewed = (page) =>
  expect(findings(page)).toHaveAttribute('aria-busy', 'false', { timeout: 30_000 });
const cached = async (page) => (await inDatabase(page, 'insights', 'getAll')).flat();

async function openProgress(page, games) {
  await storeGames(page, games);
  await openMenu(page, 'Statistics');
}

test('imported games count once claimed, join those played here, and can be given back', async ({
  page,
}) => {
  await page.goto('stats/');
  await expect(onScreen(page, 'Import replays')).toBeVisible();
  await openProgress(page, [
    storedGame(MOVES.flagged, 0, { origin: importedBy(NAME) }),
    storedGame(MOVES.lost, 1, { origin: importedBy(NAME) }),
    storedGame(MOVES.flagless, 2, { origin: importedBy('Bob') }),
  ]);
  await expect(page.getByRole('heading', { name: '3 games. Yours?' })).toBeVisible();
  await onScreen(page, `${NAME} and 1 more name`).click();
  await pauseToThink(page);
  await page.getByRole('checkbox', { name: 'Bob' }).uncheck();
  await pauseToThink(page);
  await button(page, 'These are my games').click();
  await expect(page.getByTestId('headline')).toContainText(
    /Best\s*0\.50\s*Wins\s*1\s*Win rate\s*50%/,
  );
  await expect(priorities(page)).toContainText('Win 2 more games');
  await expect(page.getByTestId('headline')).not.toContainText('more to see');
  await pauseToThink(page);
  await openDetails(page);
  await expect(page.getByTestId('totals')).toContainText(/Finished games\s*2/);
  await expect(page.getByTestId('record-efficiency')).toContainText('75%');
  await expect(page.getByTestId('losses')).toContainText('1 loss');

  await storeGames(page, [storedGame(MOVES.flagless, 3)]);
  await openMenu(page, 'History');
  await expect(page.getByTestId('bests').getByRole('listitem')).toHaveText([
    /5×1\/2.*1\.00 s/s,
    /5×1\/2\s*Imported.*0\.50 s/s,
  ]);
  await openMenu(page, 'Statistics');
  const headline = page.getByTestId('headline');
  await expect(page.getByLabel('Board and rules').getByRole('option')).toHaveText(['5×1/2']);
  await expect(headline).toContainText(/Best here\s*1\.00\s*Best imported\s*0\.50\s*Wins\s*2/);
  await page.getByLabel('Where played').selectOption('Imported');
  await expect(headline).toContainText(/Best\s*0\.50\s*Wins\s*1/);
  await openMenu(page, 'History');
  await button(page, 'Import and export').click();
  await button(page, 'My names').click();
  await pauseToThink(page);
  await page.getByRole('switch', { name: NAME }).uncheck();
  await page.keyboard.press('Escape');
  await pauseToThink(page);
  await openMenu(page, 'Statistics');
  await expect(headline).toContainText(/Your first win.*1\.00/s);
});

test('several names are claimed at once, and travel in a backup with the latest goal', async ({
  page,
  browser,
  site,
}) => {
  await openProgress(
    page,
    ['Ann', ''].map((name, at) => storedGame(MOVES.flagged, at, { origin: importedBy(name) })),
  );
  await button(page, 'These are my games').click();
  for (const seconds of ['0.4', '0.3']) {
    await pauseToThink(page);
    await page.getByTestId('goal').click();
    await page.getByLabel('Seconds').fill(seconds);
    await page.keyboard.press('Enter');
  }
  await pauseToThink(page);
  await openMenu(page, 'Settings');
  const buffer = await downloaded(page, 'Export a backup');
  const fresh = await browser.newPage();
  await fresh.goto(`${site.url}settings/`, { waitUntil: 'networkidle' });
  await fresh
    .getByLabel('Import a backup')
    .setInputFiles({ name: 'mine.tuanzi', mimeType: '', buffer });
  await expect(fresh.getByTestId('receipts')).toContainText('Added 2 games');
  await openMenu(fresh, 'Statistics');
  await expect(fresh.getByTestId('headline')).toContainText(/Wins\s*2/);
  await expect(fresh.getByTestId('goal')).toHaveText('Goal 0.3 s');
  await expect(fresh.getByTestId('times').locator('.goal line')).toHaveCount(1);
  await fresh.close();
});

test('Progress names the weakness, explains the change, and needs no worker the next time', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openProgress(page, career());
  await reviewed(page);
  await expect(priorities(page)).toHaveAttribute('data-weakness', 'looking');
  await expect(page.getByTestId('spending').locator('[data-tone=lit]')).toContainText(
    'Finding the next move',
  );
  await page.getByTestId('times').getByRole('img').locator('svg').waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(800);
  await openDetails(page);
  const change = page.getByTestId('change');
  await expect(change).toContainText(/You gained most in finding the next move/);
  await expect(change).toContainText(/You lost most in reading/);
  await expect(page.getByTestId('readings')).toContainText(
    /The 1-2 pattern\s*\d+ times\s*4\.\d\d\s*0\.\d\d\s*8\.\d\d/,
  );
  await expect(page.getByTestId('calendar').getByRole('img')).toHaveAccessibleName(
    /In 2025 you finished 20 games on 20 days/,
  );
  await expect(page.getByRole('main').getByRole('img').locator('svg')).toHaveCount(5);

  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await page.reload();
  await expect(change).toContainText('You gained most');
  expect(workers).toEqual([]);
});

test('dropped games lead to a fitting sprint in two presses, and every page names it', async ({
  page,
}) => {
  const records = ['a', 'b', 'c'].map((seed) => scriptedGame(seed, '1-2', { deft: true }).record);
  const files = records.map((record) => [
    `${record.id}.evf`,
    WRITERS.evf({ kind: 'game', record }),
  ]);
  await openGame(page);
  await drop(page, 'mine.zip', zipSync(Object.fromEntries(files)));
  await page.getByTestId('claims').waitFor();
  await pauseToThink(page);
  await button(page, 'These are my games').click();
  await expect(priorities(page)).toContainText('Read a 1-2 at a glance');
  await expect(page.getByTestId('spending')).toContainText(/Beside players \d+ s faster/);
  await pauseToThink(page);
  await priorities(page).getByRole('link', { name: 'Start' }).click();
  await expect(page).toHaveURL(SPRINT);

  await page.goto('train/');
  await expect(page.getByTestId('next-step').getByRole('link')).toHaveAttribute('href', SPRINT);
  await page.goto('history/');
  await page.locator('tbody a').first().click();
  await expect(page.getByTestId('advice')).toHaveText(
    /^The 1-2 pattern ×\d+ took .* Faster players need/,
  );
  await expect(page.getByRole('link', { name: 'Practise' })).toHaveAttribute('href', SPRINT);
});

test('a win names the advice with its own figure @sample', async ({ page }) => {
  const row = '.*.*.';
  const idle = Array(4).fill(['reveal', 0]);
  const games = [MOVES.flagless, [...idle, ...MOVES.flagless], [...idle, ...MOVES.flagless]];
  await storeGames(
    page,
    games.map((moves, at) => storedGame(moves, at, { row })),
  );
  await openGame(page, linkTo(drawn(row)));
  for (const column of [1, 3, 5]) await cell(page, 1, column).click();
  const moment = page.getByTestId('moment');
  await expect(moment).toContainText('Wasted clicks took 0.0 s. That meets your aim of 0.5.');
  await expect(moment.getByRole('link')).toHaveAttribute('href', /focus=empty&size=5x1&mines=2$/);
});

test('insights of another version are made again', async ({ page }) => {
  await openProgress(page, career({}, 1));
  await reviewed(page);
  const [insight] = await cached(page);
  const [key] = await inDatabase(page, 'insights', 'getAllKeys');
  await inDatabase(page, 'insights', 'put', [[{ ...insight, version: 0 }], key]);
  await page.reload();
  await expect.poll(() => cached(page)).toEqual([insight]);
});

test('games without a pointer path are kept apart, and the page says so', async ({ page }) => {
  await openProgress(
    page,
    career({}, 13).map((game, at) => (at < 3 ? { ...game, trace: undefined } : game)),
  );
  await reviewed(page);
  await expect(priorities(page)).toHaveAttribute('data-weakness', 'looking');
  await page.getByLabel('Time is split for').selectOption('Touch and key games (3)');
  await expect(findings(page)).toContainText(/Beside your better games.*for the mouse only/s);
});

test('a worker that fails is told of, and a retry finishes the review', async ({ page }) => {
  await storeGames(page, career({}, 10));
  await page.addInitScript(() => {
    const { Worker } = window;
    window.mend = () => (window.Worker = Worker);
    window.Worker = function () {
      throw new Error('No worker');
    };
  });
  await page.goto('stats/');
  await expect(page.getByRole('alert')).toContainText('The review of your games stopped');
  await page.evaluate(() => window.mend());
  await page.getByRole('alert').getByRole('button').click();
  await expect(priorities(page)).toHaveAttribute('data-weakness', 'looking');
});

test('nothing is reviewed behind another tab, or on the game’s page', async ({ page }) => {
  await storeGames(page, career({}, 2));
  await openGame(page, '?size=30x16');
  await cell(page, 1, 1).click();
  await page.evaluate(() =>
    Object.defineProperty(document, 'hidden', { value: true, configurable: true }),
  );
  await pauseToThink(page);
  await openMenu(page, 'Statistics');
  await expect(findings(page)).toContainText('Reviewing your games: 0 of 2');
  await page.waitForTimeout(1000);
  expect(await cached(page)).toEqual([]);
  await page.evaluate(
    () => delete document.hidden && document.dispatchEvent(new Event('visibilitychange')),
  );
  await reviewed(page);
  expect(await cached(page)).toHaveLength(2);
});

test('a board too large to review is skipped, and the page says so', async ({ page }) => {
  await openGame(page, '?size=101x100&mines=10099');
  await cell(page, 1, 1).click();
  await page.getByTestId('result').waitFor();
  await pauseToThink(page);
  await openMenu(page, 'Statistics');
  await expect(priorities(page)).toContainText('more than 10,000 cells are not reviewed');
  expect(await cached(page)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('after one game it shows that game’s board, in 80 words at most @sample', async ({
    page,
  }) => {
    const left = [1, 2].map((at) => storedGame(MOVES.restart, at, { row: '.*.*..' }));
    await openProgress(page, [...career({}, 1), ...left]);
    await expect(page.getByTestId('headline')).toContainText('Your first win');
    await page.getByTestId('spending').waitFor();
    const words = (await page.locator('body').innerText()).trim().split(/\s+/);
    expect(words.length).toBeLessThanOrEqual(80);
  });

  for (const [index, theme] of THEMES.entries()) {
    test(
      `a full page is accessible and fits, in the ${theme} theme`,
      { tag: theme === 'dark' ? '@sample' : [] },
      async ({ page }) => {
        const player = 'W'.repeat(60);
        await withSettings(page, { theme, claimedNames: [player] });
        const games = career({ origin: importedBy(player) }, 21);
        await storeGames(page, [{ ...games[0], trace: undefined }, ...games.slice(1)]);
        await page.goto(`stats/?lang=${index % 2 ? 'zh' : 'en'}`);
        await reviewed(page);
        for (const [tab, chart] of ['times', 'calendar'].entries()) {
          await page.getByRole('main').getByRole('navigation').getByRole('link').nth(tab).click();
          await page.getByTestId(chart).locator('svg').waitFor();
          await page
            .locator('details')
            .evaluateAll((all) => all.forEach((one) => (one.open = true)));
          await expectAccessible(page);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
          const heights = await page
            .locator('main :is(a, button, select, summary)')
            .evaluateAll((controls) => controls.map(({ offsetHeight }) => offsetHeight));
          expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
        }
      },
    );
  }
});

for (const hours of [0.01, 20, 30, 60, 84]) {
  test(`the trend's labels differ, for wins ${hours} hours apart`, async ({ page }) => {
    const wins = [0, 1].map((at) => ({
      ...storedGame(MOVES.flagged, at),
      date: Date.UTC(2025, 5, 1, 9) + (at * hours * DAY) / 24,
    }));
    await openProgress(page, wins);
    const labels = page.getByTestId('times').locator('[aria-label="x-axis tick label"] text');
    await labels.first().waitFor();
    const shown = await labels.allTextContents();
    expect(shown).toEqual([...new Set(shown)]);
  });
}

test('wins with hints do not lead to advice, and the page says so', async ({ page }) => {
  const wins = [0, 1, 2].map((at) => storedGame(MOVES.flagged, at));
  await openProgress(
    page,
    wins.map((win) => ({
      ...win,
      log: [win.log[0], { type: 'hint', time: win.log[0].time }, ...win.log.slice(1)],
    })),
  );
  await expect(page.getByTestId('headline')).toContainText(/Wins\s*3/);
  await expect(priorities(page)).toContainText('Win 3 more games without hints');
});
