// Answers puzzles from what the page shows, with the answer key that shares no code with the solver.
import { expect, shownCells } from './browser.ts';
import { chancesOf } from './enumerate.ts';

/** Each cell's chance of a mine. */
export async function chancesOnPage(page) {
  const shown = await shownCells(page);
  const width = Number(await page.getByRole('grid').getAttribute('aria-colcount'));
  const left = Number(await page.getByTestId('mines-left').textContent());
  return chancesOf({
    width,
    height: shown.length / width,
    mines: left + shown.filter((name) => name === 'flag').length,
    cells: shown.map((name) => (/^\d$/.test(name) ? Number(name) : 9)),
  });
}

export const expectPuzzle = (page, state) =>
  expect(page.locator('main')).toHaveAttribute('data-puzzle', state);

/** The covered cell with the least risk, or with the most. */
export async function cellByRisk(page, pick = Math.min) {
  const [chances, shown] = [await chancesOnPage(page), await shownCells(page)];
  const covered = [...shown.keys()].filter((cell) => shown[cell] === 'covered');
  const risk = pick(...covered.map((cell) => chances[cell]));
  return page.getByRole('gridcell').nth(covered.find((cell) => chances[cell] === risk));
}

export async function solvePuzzle(page) {
  await expectPuzzle(page, 'asking');
  while ((await page.locator('main').getAttribute('data-puzzle')) === 'asking')
    await (await cellByRisk(page)).click();
  await expectPuzzle(page, 'right');
}
