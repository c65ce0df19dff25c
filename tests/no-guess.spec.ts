import { writeFileSync, mkdirSync } from 'node:fs';
import {
  button,
  cell,
  chooseMode,
  expect,
  expectState,
  onScreen,
  openGame,
  pauseToThink,
  shownCells,
  test,
} from './support/browser.ts';
import { jsonLines, tuanzi } from './support/command.ts';
import { oddsOf } from '#lib/solver/odds.ts';

test('a no-guess game is won by certain moves alone @sample', async ({ page }) => {
  await openGame(page, '?size=9x9&mines=15');
  await chooseMode(page, 'No-guess');
  await expect(onScreen(page, 'Logic alone can clear this board')).toBeVisible();
  await cell(page, 2, 7).click();
  await expect(onScreen(page, 'No guess needed')).toBeVisible();
  while ((await page.locator('main').getAttribute('data-state')) === 'playing') {
    const cells = Uint8Array.from(await shownCells(page), (name) =>
      /\d/.test(name) ? Number(name) : 9,
    );
    const safe = oddsOf({ width: 9, height: 9, mines: 15, cells }).chances.indexOf(0);
    expect(safe).not.toBe(-1);
    await page.getByRole('gridcell').nth(safe).click();
  }
  await expectState(page, 'won');
});

test('under Tuanzi rules the starting cell is marked', async ({ page }) => {
  await openGame(page, '?noguess=1&rules=tuanzi');
  await page.locator('[data-start]').click();
  await expect(cell(page, 6, 6)).toHaveAttribute('data-cell', '0');
});

test('a hopeless deal shows progress, leaves the page alive, and can be cancelled', async ({
  page,
}) => {
  await openGame(page, '?size=100x100&mines=7000&noguess=1');
  await cell(page, 5, 5).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, '中文').click();
  await button(page, '取消').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByRole('status').getByRole('button')).toHaveCount(3);
  await pauseToThink(page);
  await page.getByRole('status').getByRole('button').last().click();
  await pauseToThink(page);
  await cell(page, 5, 5).click({ button: 'right' });
  await expect(cell(page, 5, 5)).toHaveAttribute('data-cell', 'flag');
  await expectState(page, 'idle');
});

test('a failed deal says so and offers choices, and deals nothing by itself', async ({ page }) => {
  await openGame(page, '?size=2x5&mines=3&noguess=1');
  await cell(page, 1, 1).click();
  await button(page, 'Try again').click();
  await expect(page.getByRole('alert')).toContainText('Try 2 mines');
  expect(new Set(await shownCells(page))).toEqual(new Set(['covered']));
  await button(page, 'Play an ordinary board').click();
  await expect(button(page, 'Mode: Classic')).toBeVisible();
});

test('tuanzi deal repeats by seed, and refuses what cannot be @sample', () => {
  const args = [
    'deal',
    '--size',
    '9x9',
    '--mines',
    '10',
    '--no-guess',
    '--seed',
    's',
    '--count',
    '2',
    '--json',
  ];
  const boards = jsonLines(tuanzi([...args, '--first', '2,3']));
  expect(boards).toMatchObject(
    Array(2).fill({ width: 9, height: 9, start: 11, method: 'uniform' }),
  );
  expect(jsonLines(tuanzi([...args, '--first', '2,3']))).toEqual(boards);
  expect(tuanzi([...args, '--first', '10,1'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('1 to 9'),
  });
  expect(
    tuanzi(['deal', '--size', '2x5', '--mines', '3', '--no-guess', '--first', '1,1']).status,
  ).toBe(1);
  expect(tuanzi(['deal']).status).toBe(2);
});

test('tuanzi analyse gives odds, and goes on after an impossible position', () => {
  const { outputDir } = test.info();
  mkdirSync(outputDir, { recursive: true });
  const files = ['2x1x0\n1H\n', '3x2x1\n1HH\nHFH\n'].map((text, i) => {
    writeFileSync(`${outputDir}/${i}.mine`, text);
    return `${outputDir}/${i}.mine`;
  });
  const result = tuanzi(['analyse', ...files, '--json']);
  const third = expect.closeTo(1 / 3);
  expect(result.status).toBe(1);
  expect(jsonLines(result)).toMatchObject([
    { error: expect.stringContaining('impossible') },
    { probabilities: [null, third, 0, third, third, 0], best: 2 },
  ]);
});
