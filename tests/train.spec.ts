import { expectAccessible } from './support/axe.ts';
import {
  button,
  cell,
  expect,
  expectState,
  onScreen,
  openGame,
  pauseToThink,
  shownCells,
  test,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { cellByRisk, expectPuzzle, solvePuzzle } from './support/puzzles.ts';
import { storedRecords } from './support/stored.ts';

const rating = async (page) => Number(await page.getByTestId('rating').textContent());
const explanation = (page) => page.getByTestId('explanation');
const covered = (page) => page.locator('[data-cell=covered]');
const link = (page, name) => page.getByRole('link', { name, exact: true });

async function showLink(page) {
  await expectPuzzle(page, 'asking');
  await button(page, 'Link to this puzzle').click();
}

test('a right answer opens its cell and raises the rating, and a wrong one gets its proof @sample', async ({
  page,
}) => {
  await page.goto('train/?theme=1-2');
  await expectPuzzle(page, 'asking');
  const [first, before] = [await rating(page), await covered(page).count()];
  await solvePuzzle(page);
  expect(await covered(page).count()).toBeLessThan(before);
  const raised = await rating(page);
  expect(raised).toBeGreaterThan(first);
  await expectAccessible(page);

  await button(page, 'Next').dblclick();
  await expectPuzzle(page, 'asking');
  const asked = await shownCells(page);
  await page.reload();
  await expectPuzzle(page, 'asking');
  expect([await shownCells(page), await rating(page)]).toEqual([asked, raised]);

  await (await cellByRisk(page, Math.max)).click();
  await expectPuzzle(page, 'wrong');
  await expect(explanation(page)).toContainText(/Not that one: A.* is a mine\./s);
  expect(await rating(page)).toBeLessThan(raised);
  await link(page, 'Back to Train').click();
  await expect(link(page, '1-2 10% mastered')).toBeVisible();
  await expectAccessible(page);
  await expect(page.locator('[data-theme-row="1-2"] td').last()).toHaveText('2');
});

test('a puzzle’s link opens it unrated, and a damaged one says what is wrong', async ({ page }) => {
  await page.goto('train/?theme=three');
  await showLink(page);
  const [address, asked] = [await page.getByRole('textbox').inputValue(), await shownCells(page)];
  await page.goto(address);
  await expect(page.getByTestId('caption')).toHaveText('From a link, not rated');
  expect(await shownCells(page)).toEqual(asked);
  await solvePuzzle(page);
  expect(await rating(page)).toBe(800);
  await page.goto('train/?theme=three');
  await expectPuzzle(page, 'asking');
  expect(await shownCells(page)).not.toEqual(asked);
  await page.goto(address.slice(0, -9));
  await expect(onScreen(page, 'This link cannot be opened. It is cut off')).toBeVisible();
  await expect(page.getByTestId('next-step')).toBeVisible();
});

test('a rated puzzle that another tab has answered through its link is not rated', async ({
  page,
  context,
}) => {
  await page.goto('train/?theme=1-1');
  await showLink(page);
  const other = await context.newPage();
  await other.goto(await page.getByRole('textbox').inputValue());
  await page.keyboard.press('Escape');
  await expectPuzzle(other, 'asking');
  await button(other, 'Answer').click();
  await pauseToThink(page);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await solvePuzzle(page);
  await expect(page.getByTestId('caption')).toContainText('not rated');
  expect(await rating(page)).toBe(800);
});

test('a lost game leads to its puzzle, which comes back the next day when it is missed @sample', async ({
  page,
}) => {
  await page.clock.setFixedTime(new Date(2026, 5, 1, 20));
  await openGame(page, linkTo(drawn('.....*', '.*..*.', '......', '......')));
  await cell(page, 4, 1).click();
  await cell(page, 2, 2).click();
  await expectState(page, 'lost');
  await pauseToThink(page);
  await link(page, 'Practise this').click();
  await expect(page.getByTestId('caption')).toHaveText('You lost a game here');
  const turned = await shownCells(page);
  await pauseToThink(page);
  await button(page, 'Answer').click();
  await expect(onScreen(page, 'It comes back on Jun 2.')).toBeVisible();

  await page.goto('train/?mode=practise');
  await expect(onScreen(page, 'None of your mistakes is due')).toBeVisible();
  await page.clock.setFixedTime(new Date(2026, 5, 2, 8));
  await page.goto('train/');
  await expect(page.getByTestId('next-step')).toContainText('1 mistake to retry');
  await page.getByTestId('next-step').getByRole('link').click();
  await expect(page.getByTestId('caption')).toHaveText('You lost a game here');
  expect(await shownCells(page)).not.toEqual(turned);
  await solvePuzzle(page);
});

test('a puzzle that two tabs show counts once', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto('train/?theme=1-1');
  for (const tab of [page, other]) await expectPuzzle(tab, 'asking');
  await button(page, 'Answer').click();
  await expect(button(page, 'Next')).toBeFocused();
  const lowered = await rating(page);
  await solvePuzzle(other);
  await other.reload();
  await expectPuzzle(other, 'asking');
  expect(await rating(other)).toBe(lowered);
});

test('a rush outlasts its tab and a reload, ends after three minutes, and its best is kept', async ({
  page,
}) => {
  await page.clock.install();
  await page.goto('train/?mode=rush');
  await button(page, 'Start').click();
  await pauseToThink(page);
  await (await cellByRisk(page)).dblclick();
  await expect(page.getByTestId('score')).toHaveText('1');
  await expect(explanation(page)).toContainText('Open a cell');
  await expect(page.getByRole('img', { name: 'Misses 0/3' })).toBeVisible();
  await link(page, 'Back to Train').click();
  await pauseToThink(page);
  await page.getByRole('link', { name: /^Rush/ }).click();
  await pauseToThink(page);
  await button(page, 'Resume').click();
  await expect(page.getByTestId('score')).toHaveText('1');
  await page.reload();
  await button(page, 'Resume').click();
  await expect(page.getByTestId('score')).toHaveText('1');
  await expect(explanation(page)).toContainText('Open a cell');
  await page.clock.fastForward('03:00');
  await expect(page.getByRole('heading', { name: 'You solved 1 puzzle.' })).toBeFocused();
  await page.reload();
  await expect(page.getByTestId('best')).toHaveText('Your best: 1');
});

test('a set of five outlasts a reload, and ends with its score', async ({ page }) => {
  await page.goto('train/?theme=single');
  for (let number = 0; number < 5; number++) {
    if (number === 2) await page.reload();
    await expect(page.getByRole('img', { name: `${number} of 5 answered` })).toBeVisible();
    await expectPuzzle(page, 'asking');
    await pauseToThink(page);
    if (number === 0) await solvePuzzle(page);
    else await button(page, 'Answer').click();
    await button(page, 'Next').click();
  }
  await expect(page.getByRole('heading', { name: '1 of 5 right' })).toBeFocused();
  await expectAccessible(page);
  await pauseToThink(page);
  await button(page, 'Another set').click();
  await expectPuzzle(page, 'asking');
  await expect(page.getByRole('img', { name: '0 of 5 answered' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test('after one game Train starts on the course, and it and Daily keep to 70 words', async ({
    page,
  }) => {
    await openGame(page, '?size=10x10&mines=30');
    await cell(page, 5, 5).click();
    while ((await page.locator('main').getAttribute('data-state')) !== 'lost')
      await covered(page).first().click();
    await expect.poll(() => storedRecords(page)).toHaveLength(1);
    for (const [path, last] of [
      ['daily/', 'par'],
      ['train/', 'next-step'],
    ]) {
      await page.goto(path);
      await page.getByTestId(last).waitFor();
      await onScreen(page, 'What a number means').waitFor();
      const words = (await page.locator('body').innerText()).trim().split(/\s+/);
      expect(words.length, words.join(' ')).toBeLessThanOrEqual(70);
    }
    await expect(page.getByTestId('next-step')).toContainText('What a number means');
  });

  test('a puzzle fits the screen: its task, its board, then its buttons', async ({ page }) => {
    await page.goto('train/?theme=three');
    await button(page, 'Answer').and(page.locator('[aria-disabled=false]')).click();
    const parts = [
      onScreen(page, 'Open a safe cell'),
      page.getByRole('grid'),
      button(page, 'Next'),
    ];
    let foot = 0;
    for (const part of parts) {
      const { y, height } = await part.boundingBox();
      expect(y).toBeGreaterThanOrEqual(foot);
      foot = y + height;
    }
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(844);
  });
});
