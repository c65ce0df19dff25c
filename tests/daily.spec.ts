import { dailySetup } from '#lib/coach/daily.ts';
import { expectAccessible } from './support/axe.ts';
import {
  boxOf,
  button,
  cell,
  expect,
  expectState,
  onScreen,
  openGame,
  pauseToThink,
  test,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { recordsSoFar } from './support/stored.ts';
import { sharedText } from './support/sharing.ts';

const [EVE, NEW_YEAR] = ['2026-12-31', '2027-01-01'];
const heading = (page) => page.getByRole('heading', { level: 2 }).first();
const dayButton = (page, day) => page.locator(`[data-day="${day}"]`);
const toDaily = (page) => page.getByRole('link', { name: 'Daily', exact: true }).click();

const openCalendar = (page) => page.getByRole('button', { name: /^Earlier boards/ }).click();

async function begin(page, name) {
  await button(page, name).click();
  await page.locator('[data-start]').waitFor();
  await pauseToThink(page);
  await page.locator('[data-start]').click();
  await expectState(page, 'playing');
}

async function clear(page, day) {
  const { layout } = dailySetup(day);
  const box = await boxOf(cell(page, 1, 1));
  const cells = await page.getByRole('gridcell').all();
  for (const index of [...layout.keys()].filter((candidate) => layout[candidate] <= 8)) {
    if ((await cells[index].getAttribute('data-cell')) !== 'covered') continue;
    await page.mouse.click(
      box.x + ((index % 16) + 0.5) * box.width,
      box.y + ((index >> 4) + 0.5) * box.width,
    );
  }
  await expectState(page, 'won');
}

test('a try goes on across midnight, keeps the streak, and is shared with nothing given away @sample', async ({
  page,
  baseURL,
}) => {
  await page.clock.install({ time: `${EVE}T23:50` });
  await page.goto('daily/');
  await begin(page, 'Play today’s board');
  await toDaily(page);
  await expect(button(page, 'Continue today’s board')).toBeVisible();
  await page.clock.fastForward('15:00');
  await expect(heading(page)).toHaveText('Jan 1, 2027');
  await expect(button(page, 'Play today’s board')).toBeVisible();
  await expect(onScreen(page, /Clear it before 1:00\sAM/)).toBeVisible();
  await button(page, 'Continue yesterday’s board').click();
  await pauseToThink(page);
  await button(page, 'Resume').click();
  await pauseToThink(page);
  await clear(page, EVE);
  await expect(page.getByTestId('daily-result')).toHaveText('Streak: 1 day · Daily best');

  const shared = new RegExp(
    `^Tuanzi daily ${EVE}: cleared in [\\d.]+ s on try 1, no hints\\. Streak: 1 day\\.\\n(🟩|🟨|🟥){10}\\n${baseURL}daily/\\?day=${EVE}$`,
  );
  expect(await sharedText(page)).toMatch(shared);
  await page.goto('daily/');
  await button(page, 'Show result').click();
  await expect(page.getByTestId('par')).toHaveText(/^\d+ s (under|over) par\s*$/);
  await expect(page.getByTestId('streak')).toHaveText('1');
  await expectAccessible(page);
  expect(await sharedText(page)).toMatch(shared);
  await openCalendar(page);
  await expect(dayButton(page, EVE)).toHaveAttribute('data-mark', 'won');
  await expectAccessible(page);

  await page.goto('history/');
  await page.getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog')).toContainText('daily streak will fall from 1 day to 0.');
});

test('an archive day is tried again after a loss, remembers its hints, and makes no streak', async ({
  page,
}) => {
  await page.clock.install({ time: `${NEW_YEAR}T12:00` });
  await page.goto('daily/');
  await openCalendar(page);
  await expect(dayButton(page, '2027-01-02')).toBeDisabled();
  await dayButton(page, NEW_YEAR).press('ArrowLeft');
  await expect(dayButton(page, EVE)).toBeFocused();
  await page.keyboard.press('Enter');
  await begin(page, 'Play this board');
  await button(page, 'Hint').click();
  const mine = dailySetup(EVE).layout.findIndex((value) => value > 8);
  await page.getByRole('gridcell').nth(mine).click();
  await begin(page, 'Same board');
  await clear(page, EVE);
  await page.goto(`daily/?day=${EVE}`);
  expect(await sharedText(page)).toMatch(/on try 2, with hints\. Cleared later\./);
  await expect(onScreen(page, 'Start a streak today')).toBeVisible();
  await openCalendar(page);
  await expect(page.getByTestId('daily-totals').locator('dd').first()).toHaveText('–');
  await expect(dayButton(page, EVE)).toHaveAttribute('data-mark', 'wonLate');
});

test('a try that is taken up the next morning is too late for the streak', async ({ page }) => {
  await page.clock.install({ time: `${EVE}T20:00` });
  await page.goto('daily/');
  await begin(page, 'Play today’s board');
  await button(page, 'Pause').click();
  await page.clock.setSystemTime(`${NEW_YEAR}T08:00`);
  await pauseToThink(page);
  await button(page, 'Resume').click();
  await pauseToThink(page);
  await clear(page, EVE);
  await expect(page.getByTestId('daily-result')).toContainText('the streak is unchanged');
});

test('a bad day in a link is named, and today is offered', async ({ page }) => {
  await page.clock.setFixedTime(`${NEW_YEAR}T12:00`);
  for (const [day, message] of [
    ['2026-02-30', 'is not a date'],
    ['2027-01-02', 'has not begun'],
    ['1999-01-01', 'Daily boards begin'],
  ]) {
    await page.goto(`daily/?day=${day}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(button(page, 'Play today’s board')).toBeEnabled();
  }
});

test('the game left for the daily is one click away, also after a full navigation', async ({
  page,
}) => {
  await openGame(page, linkTo(drawn('.*.*.')));
  await cell(page, 1, 1).click();
  const [{ id }] = await recordsSoFar(page);
  await page.goto('daily/');
  await button(page, 'Play today’s board').click();
  const goBack = button(page, 'Go back to it');
  await expect(goBack).toBeVisible();
  const title = page.locator('main').getByText('Daily board');
  await expect(title).toBeVisible();
  await page.reload();
  await goBack.click();
  await expect(title).toHaveCount(0);
  expect(await page.evaluate(() => JSON.parse(sessionStorage['tuanzi.tabGame']))).toBe(id);
});
