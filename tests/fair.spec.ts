import { readFileSync } from 'node:fs';
import {
  button,
  chooseMode,
  expect,
  expectState,
  onScreen,
  openGame,
  openMenu,
  pauseToThink,
  shownCells,
  spotOf,
  test,
} from './support/browser.ts';
import { tuanzi } from './support/command.ts';
import { storedRecords } from './support/stored.ts';
import { countRulings } from '#lib/record/record.ts';
import { replay } from '#lib/record/replay.ts';
import { oddsOf } from '#lib/solver/odds.ts';

const SPEC = { width: 8, height: 8, mines: 20 };
const LINK = '?size=8x8&mines=20&seed=fair';

const stateOf = (page) => page.locator('main').getAttribute('data-state');

async function chancesOn(page) {
  const cells = Uint8Array.from(await shownCells(page), (name) =>
    /\d/.test(name) ? Number(name) : 9,
  );
  return [...oddsOf({ ...SPEC, cells }).chances.entries()].filter(([cell]) => cells[cell] === 9);
}

/** Sends the clicks without waiting for the page between them. */
async function clickAll(page, cells) {
  const grid = page.getByRole('gridcell');
  const spots = await Promise.all(cells.map((cell) => spotOf(grid.nth(cell))));
  for (const spot of spots) await page.mouse.click(...spot);
  for (const cell of cells)
    await expect(grid.nth(cell)).not.toHaveAttribute('data-cell', 'covered');
}

/** Every safe cell at once, or else the worst guess there is. */
async function playRound(page) {
  const chances = await chancesOn(page);
  const safe = chances.filter(([, chance]) => chance === 0);
  const guesses = chances.filter(([, chance]) => chance < 1).sort((a, b) => b[1] - a[1]);
  await clickAll(
    page,
    (safe.length > 0 ? safe : guesses.slice(0, 1)).map(([cell]) => cell),
  );
}

for (const mode of ['forgiven', 'strict']) {
  test(`${mode}: quick clicks, the worst forced guesses and a reload end in a win`, async ({
    page,
  }) => {
    await openGame(page, `${LINK}&guesses=${mode}`);
    for (let round = 0; round < 4; round++) await playRound(page);
    const shown = await shownCells(page);
    await page.reload();
    await button(page, 'Resume').click();
    await pauseToThink(page);
    expect(await shownCells(page)).toEqual(shown);
    while ((await stateOf(page)) === 'playing') await playRound(page);
    await expectState(page, 'won');
    await expect(page.getByTestId('rulings')).toHaveText(/^\d+ guesses forgiven/);
    const told = await page.getByTestId('rulings').textContent();

    await pauseToThink(page);
    await page.getByRole('link', { name: 'Review' }).click();
    await expect(page.getByTestId('result')).toBeHidden();
    await expect(page.getByTestId('rulings')).toHaveText(told);
    const records = await storedRecords(page);
    expect(records).toHaveLength(1);
    expect(replay(records[0]).outcome).toBe('won');
    expect(countRulings(records[0].log, 'forgiven')).toBe(parseInt(told));
  });
}

test('strict: a needless guess loses, and the proof shows the move that was there @sample', async ({
  page,
}) => {
  await openGame(page, `${LINK}&guesses=strict`);
  await playRound(page);
  while (!(await chancesOn(page)).some(([, chance]) => chance === 0)) await playRound(page);
  const [guess] = (await chancesOn(page)).findLast(([, chance]) => chance > 0 && chance < 1);
  await clickAll(page, [guess]);
  await expectState(page, 'lost');
  await expect(page.getByTestId('result')).toContainText('A needless guess');
  await pauseToThink(page);
  await button(page, 'Show why').click();
  await expect(page.getByTestId('result')).toContainText(/safe/);
});

test('the mode is remembered, has its own history, and gives way on too large a board', async ({
  page,
}) => {
  await openGame(page);
  await chooseMode(page, 'Forgiven');
  await page.reload();
  await expect(button(page, 'Mode: Forgiven')).toBeVisible();
  await page.getByRole('gridcell').first().click();
  await openMenu(page, 'History');
  await expect(page.getByRole('table').last()).toContainText('Classic · Forgiven');

  await openMenu(page, 'Play');
  await button(page, 'Custom').click();
  for (const name of ['Width', 'Height']) await page.getByLabel(name).fill('300');
  await page.getByLabel('Height').press('Enter');
  await expect(onScreen(page, 'too large for Forgiven and Strict')).toBeVisible();
  await expect(button(page, 'Mode: Classic')).toBeVisible();
});

test('the console forgives a 50/50 whichever way it is taken @sample', () => {
  const told = [1, 3].map((column) => {
    const args = 'console --size 3x1 --mines 1 --seed s --guesses forgiven --lang en'.split(' ');
    const { stdout } = tuanzi(args, `r 1 2\nr 1 ${column}\n`);
    expect(stdout).toContain('You win');
    return /1 guess forgiven|No guess was forgiven/.exec(stdout)?.[0];
  });
  expect(told.sort()).toEqual(['1 guess forgiven', 'No guess was forgiven']);
});

test('the console gives the proof of a loss under Strict, also where the mine lay there', () => {
  const args = 'console --size 8x8 --mines 20 --seed fair --guesses strict --lang en'.split(' ');
  for (const cell of ['1 5', '8 8']) {
    expect(tuanzi(args, `r 1 1\nr ${cell}\n`).stdout).toMatch(
      /A needless guess.*so \(3,5\) is safe.*Under Strict a needless guess always loses/s,
    );
  }
});

test('the daily board and a challenge leave the player’s way of guessing as it was', async ({
  page,
}) => {
  await openGame(page);
  await chooseMode(page, 'Strict');
  await page.goto('daily/');
  await page.getByRole('button', { name: /^Play/ }).click();
  await expect(page.locator('[data-start]')).toBeVisible();
  await pauseToThink(page);
  await button(page, 'New game').click();
  await expect(button(page, 'Mode: Strict')).toBeVisible();

  await openGame(page, JSON.parse(readFileSync('tests/frozen/v2/links.json')).challenge);
  await expect(button(page, 'Mode: Classic')).toBeVisible();
  await expect(onScreen(page, 'guesses forgiven')).toBeVisible();
});
