import { expectAccessible } from './support/axe.ts';
import { around } from './support/brute-force.ts';
import {
  button,
  clickQuickly,
  expect,
  expectState,
  onScreen,
  openGame,
  openMenu,
  pauseToThink,
  shownCells,
  spotOf,
  test,
  withSettings,
} from './support/browser.ts';
import { answerUnaided, positionOn, pressCell, winBySingles } from './support/course.ts';
import { storedRecords } from './support/stored.ts';
import { parseMineText } from '#lib/core/layout.ts';

const explanation = (page) => page.getByTestId('explanation');
const lit = (page, role) => page.locator(`[data-hint=${role}]`);
const link = (page, name) => page.getByRole('link', { name, exact: true });
const pips = (page, count) => page.getByRole('img', { name: `${count} of 4 unaided answers` });

async function learn(page, type, from = 0) {
  for (let answered = from; answered < 4; answered++) {
    if (answered > from) await button(page, 'Another position').click();
    await answerUnaided(page, type);
    await expect(pips(page, answered + 1)).toBeVisible();
  }
  await expect(page.getByTestId('lesson-progress')).toHaveText('Lesson learnt.');
}

async function openStart(page) {
  await page.locator('[data-start]').waitFor();
  await pauseToThink(page);
  await page.locator('[data-start]').click();
  await expectState(page, 'playing');
}

async function beginBoard(page, name) {
  await page.goto('learn/');
  await page.getByRole('button', { name }).click();
  await openStart(page);
}

test('a newcomer goes through the first stage', async ({ page }) => {
  test.slow();
  await page.goto('learn/');
  await expect(page.getByTestId('next-step')).toContainText('What a number means');
  await expectAccessible(page);
  await link(page, 'Start the lesson').click();
  await expect(page.getByRole('gridcell')).toHaveCount(9);
  await expect(page.locator('[data-cell=covered]')).toHaveCount(1);
  await answerUnaided(page, 'flag');
  await expect(page.locator('[data-cell=flag]')).toHaveCount(1);
  await expect(page.getByTestId('lesson-progress')).toContainText('3 more on your own');
  await expect(link(page, 'Next lesson')).toBeHidden();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole('gridcell')).toHaveCount(12);
  await learn(page, 'flag', 1);
  await link(page, 'Next lesson').click();
  await expect(page.getByRole('heading', { name: '2. Flags' })).toBeVisible();
  await learn(page, 'reveal');

  await button(page, 'Play a board').click();
  await openStart(page);
  await expect(page.getByTestId('course-step')).toContainText('Your first board');
  await winBySingles(page);
  await expect(page.getByTestId('result')).toContainText(
    /You win!\s*[\d.]+ s\s*Course\s*Next: Chords/,
  );
  await link(page, 'Next lesson').click();
  await learn(page, 'chord');

  await button(page, 'Play a board').click();
  await openStart(page);
  const shown = await shownCells(page);
  await page.reload();
  await button(page, 'Resume').click();
  await expect.poll(() => shownCells(page)).toEqual(shown);
  await winBySingles(page);
  await expect(page.getByTestId('result')).toContainText('Next: The 1-1 pattern');
  await expect(page.getByTestId('best')).not.toContainText(/\d/);

  await openMenu(page, 'History');
  await expect(page.locator('tbody tr')).toHaveText([/Won\s*Course/, /Won\s*Course/]);
  await page.goto('learn/');
  await expect(page.getByRole('img', { name: 'done' })).toHaveCount(5);
  await expect(page.getByTestId('next-step')).toContainText('The 1-1 pattern');
});

test('an answer after a miss or a look is explained, and does not count', async ({ page }) => {
  await page.goto('learn/?lesson=numbers');
  await page.locator('[data-cell=covered]').click();
  await expect(explanation(page)).toContainText('asks for a flag');
  await button(page, 'Show the answer').click();
  await lit(page, 'mine').click({ button: 'right' });
  await expect(explanation(page)).toContainText(/Right!.*is a mine/s);
  await expect(page.getByTestId('lesson-progress')).toContainText('Only an answer found on your');
  await expect(pips(page, 0)).toBeVisible();
});

test('ticks from before stay, and Back leads from a lesson to the course', async ({ page }) => {
  await withSettings(page, { lessonsDone: ['numbers', 'flags'] });
  await page.goto('learn/');
  await expect(page.getByTestId('next-step')).toContainText('Your first board');
  await page.getByRole('link', { name: /^What a number means.*done/ }).click();
  await expect(pips(page, 4)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: /^Stage/ })).toHaveCount(6);
});

for (const leftChords of [true, false]) {
  test(`the chord lesson takes a click on the cell that it rings, left chords ${leftChords ? 'on' : 'off'}`, async ({
    page,
  }) => {
    await withSettings(page, { leftChords });
    await page.goto('learn/');
    await page.getByRole('link', { name: /^Chords/ }).click();
    await page.getByRole('grid').waitFor();
    await pauseToThink(page);
    await expect(onScreen(page, 'your settings turn that off')).toHaveCount(leftChords ? 0 : 1);
    await button(page, 'Show the answer').click();
    await expect(explanation(page)).toContainText('has all its flags. Click it');
    await lit(page, 'safe').click();
    await expect(explanation(page)).toHaveText('Right!');
  });
}

test('a loss, and the face, deal another board of the step @sample', async ({ page }) => {
  await beginBoard(page, /^Find the 1-1/);
  await expect.poll(() => storedRecords(page)).toHaveLength(1);
  const [first] = await storedRecords(page);
  await pressCell(page, parseMineText(first, first.layout)[0]);
  await expectState(page, 'lost');
  await button(page, 'Another board').click();
  await openStart(page);
  await button(page, 'New game').click();
  await openStart(page);
  await expect.poll(() => storedRecords(page)).toHaveLength(3);
  const records = await storedRecords(page);
  expect(records.map(({ origin }) => origin)).toEqual(
    Array(3).fill({ kind: 'course', step: '1-1' }),
  );
  expect(new Set(records.map(({ layout }) => layout)).size).toBe(3);
  await link(page, 'The course').click();
  await expect(page.getByTestId('next-step')).toContainText('What a number means');
});

test('a step goes on with its unfinished board, also at a double click', async ({ page }) => {
  await beginBoard(page, /^Your first Expert win/);
  await expect(page.getByRole('gridcell')).toHaveCount(480);
  const shown = await shownCells(page);
  await page.goto('learn/');
  const row = page.getByRole('button', { name: /^Your first Expert win/ });
  await row.scrollIntoViewIfNeeded();
  await clickQuickly(page, await spotOf(row), await spotOf(row));
  await pauseToThink(page);
  await button(page, 'Resume').click();
  await expect.poll(() => shownCells(page)).toEqual(shown);
  expect(await storedRecords(page)).toHaveLength(1);
});

test('the aids mark and speak a flag too many, on course boards alone', async ({ page }) => {
  const aided = (aid) => page.locator(`[data-aid=${aid}]`);
  /** Flags all around a number that has more covered neighbours than mines. */
  async function overflag() {
    const position = await positionOn(page);
    const coveredAt = (cell) => around(position, cell).filter((at) => position.cells[at] === 9);
    const number = position.cells.findIndex(
      (shown, at) => shown < 9 && coveredAt(at).length > shown,
    );
    for (const cell of coveredAt(number)) await pressCell(page, cell, 'flag');
    return page.getByRole('gridcell').nth(number);
  }
  await beginBoard(page, /^An Intermediate board/);
  await page.getByTestId('course-step').waitFor();
  await expect(await overflag()).toHaveAccessibleName(/, too many flags$/);
  await expect(page.getByTestId('voice')).toContainText('has too many flags.');
  await expectAccessible(page);

  await link(page, 'The course').click();
  await page.getByRole('switch', { name: 'Beginner’s aids' }).uncheck();
  await openMenu(page, 'Play');
  await button(page, 'Resume').click();
  await expect(page.getByTestId('course-step')).toBeVisible();
  await expect(page.locator('[data-cell=flag]').first()).toBeVisible();
  await expect(aided('overflagged')).toHaveCount(0);

  await link(page, 'The course').click();
  await page.getByRole('switch', { name: 'Beginner’s aids' }).check();
  await openGame(page, '?size=16x16&mines=40&noguess=1&seed=1');
  await pressCell(page, 0);
  await expectState(page, 'playing');
  await expect(await overflag()).toHaveAccessibleName(/: \d$/);
});
