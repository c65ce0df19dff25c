// Plays lessons and course boards from what the page shows.
import { allLayouts, around, coveredCells, openCells, pictured } from './brute-force.ts';
import { expect, pauseToThink, shownCells } from './browser.ts';

const LETTERS = { covered: '.', flag: 'F' };

export async function positionOn(page) {
  const width = Number(await page.getByRole('grid').getAttribute('aria-colcount'));
  const letters = (await shownCells(page)).map((shown) => LETTERS[shown] ?? shown).join('');
  const left = Number(await page.getByTestId('mines-left').textContent());
  return pictured(
    left + letters.split('F').length - 1,
    ...letters.match(RegExp(`.{${width}}`, 'g')),
  );
}

/** Each number with the cells around it that are neither open nor flagged, and the mines in them. */
const cluesOf = (position) =>
  openCells(position)
    .map((cell) => {
      const showing = (shown) =>
        around(position, cell).filter((at) => position.cells[at] === shown);
      return { cell, covered: showing(9), need: position.cells[cell] - showing(10).length };
    })
    .filter(({ covered }) => covered.length > 0);

/** The cell that answers a lesson's position. */
export function answerTo(position, type) {
  if (type === 'chord') return cluesOf(position).find(({ need }) => need === 0).cell;
  const layouts = allLayouts(position);
  return coveredCells(position).find((cell) =>
    layouts.every((mines) => mines.has(cell) === (type === 'flag')),
  );
}

export const pressCell = (page, index, type = 'reveal') =>
  page
    .getByRole('gridcell')
    .nth(index)
    .click({ button: type === 'flag' ? 'right' : 'left' });

export async function answerUnaided(page, type) {
  await expect(page.getByTestId('explanation')).toContainText(/press \w+ on it\.\s*$/);
  await pauseToThink(page);
  await pressCell(page, answerTo(await positionOn(page), type), type);
  await expect(page.getByTestId('explanation')).toContainText('Right!');
}

/** Plays on by single numbers until the game ends. It fails where they are not enough. */
export async function winBySingles(page) {
  while ((await page.locator('main').getAttribute('data-state')) === 'playing') {
    const clues = cluesOf(await positionOn(page));
    const full = clues.find(({ need }) => need === 0);
    if (full) await pressCell(page, full.cell);
    else {
      const { covered } = clues.find((clue) => clue.need === clue.covered.length);
      for (const cell of covered) await pressCell(page, cell, 'flag');
    }
  }
}
