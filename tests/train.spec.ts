import { expectAccessible } from './support/axe.ts';
import {
  button,
  cell,
  expect,
  expectState,
  openGame,
  pauseToThink,
  shownCells,
  test,
} from './support/browser.ts';
import { drawn, linkTo } from './support/games.ts';
import { cellByRisk, expectPuzzle, solvePuzzle } from './support/puzzles.ts';

const rating = async (page) => Number(await page.getByTestId('rating').textContent());
const explanation = (page) => page.getByTestId('explanation');
const covered = (page) => page.locator('[data-cell=covered]');
const link = (page, name) => page.getByRole('link', { name, exact: true });

test('a right answer opens its cell and raises the rating, and a wrong one gets its proof', async ({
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
  await expect(page.locator('[data-theme-row="1-2"] td').last()).toHaveText('2');
});

test('a puzzle’s link opens it unrated, and a damaged one says what is wrong', async ({ page }) => {
  await page.goto('train/?theme=three');
  await page.getByText('Link to this puzzle').click();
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
  await expect(page.getByText('This link cannot be opened. It is cut off')).toBeVisible();
  await expectPuzzle(page, 'asking');
});

test('a rated puzzle that another tab has answered through its link is not rated', async ({
  page,
  context,
}) => {
  await page.goto('train/?theme=1-1');
  await page.getByText('Link to this puzzle').click();
  const other = await context.newPage();
  await other.goto(await page.getByRole('textbox').inputValue());
  await expectPuzzle(other, 'asking');
  await button(other, 'Answer').click();
  await pauseToThink(page);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await solvePuzzle(page);
  await expect(page.getByTestId('caption')).toContainText('not rated');
  expect(await rating(page)).toBe(800);
});

test('a lost game leads to its puzzle, which comes back the next day when it is missed', async ({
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
  await expect(page.getByText('It comes back on Jun 2.')).toBeVisible();

  await page.goto('train/?mode=practise');
  await expect(page.getByText('None of your mistakes is due')).toBeVisible();
  await page.clock.setFixedTime(new Date(2026, 5, 2, 8));
  await page.goto('train/');
  await expect(page.getByTestId('next-step')).toContainText('1 position from your games');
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
  await expect(page.getByText('0/3')).toBeVisible();
  await link(page, 'Rush').click();
  await pauseToThink(page);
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
