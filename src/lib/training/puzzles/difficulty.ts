// A puzzle's difficulty on the rating's scale. The weights are chosen, and not measured on players.
import { isNumber } from '#lib/core/cell.ts';
import { neighbours } from '#lib/core/grid.ts';
import { cluesOf } from '#lib/coach/argument.ts';
import { movesOf, type Puzzle } from './puzzle.ts';
import { cellsWhere } from './plain-moves.ts';
import { themeOf } from './question.ts';
import { THEME_LEVELS } from './themes.ts';

const POINTS = {
  /** For each number that the proof reads, and each step of it, beyond the first. */
  number: 30,
  step: 50,
  /** For a step that tries layouts, where others compare numbers. */
  trial: 250,
  /** For each doubling of the undecided cells beside numbers, over the answers among them. */
  search: 50,
  move: 120,
};

function pointsOf({ board, answers, chances, solution }: Puzzle): number {
  const beside = cellsWhere(
    board,
    (cell) =>
      chances[cell] < 1 && neighbours(board, cell).some((near) => isNumber(board.cells[near])),
  );
  const search = POINTS.search * Math.max(0, Math.log2(beside.length / answers.length));
  if (!('reasons' in solution)) return search;
  const { reasons } = solution;
  const trials = reasons.filter((step) => ('form' in step ? step.form : step.kind) === 'trial');
  return (
    search +
    POINTS.number * Math.max(0, cluesOf(solution).length - 1) +
    POINTS.step * (reasons.length - 1) +
    POINTS.trial * trials.length
  );
}

export function difficultyOf(puzzle: Puzzle): number {
  const moves = movesOf(puzzle);
  const hardest = Math.max(...moves.map(pointsOf));
  return Math.round(THEME_LEVELS[themeOf(puzzle)] + hardest + POINTS.move * (moves.length - 1));
}
