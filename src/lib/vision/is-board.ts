// Calendars, sudokus and tables are grids of digits too. A Minesweeper's are mostly low, stand
// together and have room for their mines, and its covered cells look unlike its open ones.
import { isNumber } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import type { Naming } from './naming.ts';
import { LEAST_DIFFERENCE } from './plain.ts';

const LEAST = { side: 5, numbers: 5 };
/** In shares of the sound numbers. */
const SHARES = {
  upToTwo: 0.4,
  upToThree: 0.6,
  together: 0.6,
  sureOnes: 0.9,
  unsound: 1 / 3,
  odd: 0.2,
  broken: 0.2,
  doubtful: 0.45,
};

export function isBoard(naming: Naming): boolean {
  const { width, height, cells, sound, difference, broken, doubtful, oddMarks, isFinished } =
    naming;
  const upTo = (digit: number): number => sound.filter((cell) => cells[cell] <= digit).length;
  const together = sound.filter((cell) =>
    neighbours(naming, cell).some((near) => isNumber(cells[near])),
  );
  const { length } = sound;
  // A small part of a board may be a dense one.
  const low = doubtful.length <= 1 && naming.openSides.length > 1 ? length / 2 : length;
  const isVaried = length - upTo(1) >= 2 && upTo(2) >= low * SHARES.upToTwo;
  return (
    // Any upright line passes for a 1, so a board of nothing else must be beyond doubt.
    (isVaried || (doubtful.length <= length - upTo(1) * SHARES.sureOnes && cells.includes(0))) &&
    Math.min(width, height) >= LEAST.side &&
    length >= LEAST.numbers &&
    upTo(3) >= low * SHARES.upToThree &&
    together.length >= length * SHARES.together &&
    cells.filter(isNumber).length - length <= length * SHARES.unsound &&
    // Mines that are shown are odd marks, and may leave nothing covered.
    (isFinished ||
      (difference >= LEAST_DIFFERENCE &&
        oddMarks <= 2 + length * SHARES.odd &&
        doubtful.length <= 5 + length * SHARES.doubtful)) &&
    broken.length <= length * SHARES.broken
  );
}
