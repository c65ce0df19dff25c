import { PRESETS } from '#lib/core/spec.ts';
import { expectAccessible } from './support/axe.ts';
import { button, expect, onScreen, shownCells, test } from './support/browser.ts';
import { storeGames } from './support/histories.ts';
import { scriptedGame } from './support/scripted-player.ts';
import { certainCells, clearSprint, press, sprintIs } from './support/sprints.ts';
import { inDatabase, storedRecords } from './support/stored.ts';

const { expert } = PRESETS;

test('a set is cut from own games, outlasts a mine and a reload, and stores no game @sample', async ({
  page,
}) => {
  test.slow();
  const games = ['a', 'b', 'c'].map((seed) => scriptedGame(seed, 'looking').record);
  await storeGames(page, games);
  const before = await storedRecords(page);
  await page.goto('train/?mode=sprint&focus=pointer');
  await expect(onScreen(page, '5 slow stretches from your games')).toBeVisible();
  await button(page, 'Start').click();

  await sprintIs(page, 'running').waitFor();
  await press(page, (await certainCells(page, expert))[0]);
  await page.keyboard.press('p');
  await page.keyboard.press('p');
  await expect(page.getByRole('gridcell')).toHaveCount(480);
  const cells = await shownCells(page);
  await page.reload();
  await button(page, 'Resume').click();
  await expect.poll(() => shownCells(page)).toEqual(cells);
  const { run } = await page.evaluate(() => JSON.parse(sessionStorage['tuanzi.sprints']));
  const { mineCells, flags } = run.set.sprints[0];
  await page.waitForTimeout(550);
  await press(
    page,
    mineCells.find((cell) => !flags.includes(cell)),
  );
  await expect(page.locator('.goal')).toContainText('A mine: +5 s');

  await clearSprint(page, expert);
  await expect(page.getByTestId('beat')).toContainText(/than the first time.*penalties/s);
  for (let number = 2; number <= 5; number++) {
    await sprintIs(page, 'running').waitFor();
    await (number === 2 ? clearSprint(page, expert) : button(page, 'Skip').click());
  }
  await expect(page.getByTestId('result-time')).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(3);
  await expectAccessible(page);
  const facts = await inDatabase(page, 'training', 'getAll', []);
  const sprints = facts.filter(({ kind }) => kind === 'sprint').sort((a, b) => a.date - b.date);
  expect(sprints).toMatchObject([1, 0].map((mistakes) => ({ focus: 'pointer', mistakes })));
  expect(await storedRecords(page)).toEqual(before);
});
