import { applyMove, makeBoard, outcomeOf, type Board } from '#lib/core/board.ts';
import { cellsShowing } from '#lib/core/cell.ts';
import { layMines } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { makeRules } from '#lib/core/rules.ts';
import type { Spec } from '#lib/core/spec.ts';
import { Field, SAFE } from '#lib/solver/field.ts';
import { advise } from '#lib/solver/guess.ts';

const RULES = makeRules('classic');

function plainlySafe(board: Board): number[] {
  const field = Field.of(board);
  field.applySinglesAndPairs();
  return cellsShowing(field.state, SAFE).map((spot) => field.cellOf(spot));
}

function advisedCells(board: Board): number[] {
  const { chances, best } = advise(board);
  if (best === null) return [];
  return chances[best] > 0 ? [best] : [...chances.keys()].filter((cell) => chances[cell] === 0);
}

/** Plays from a safe corner on the solver's advice, which sees only the board's open cells. */
export function selfPlay(spec: Spec, seed: string, onPosition?: (board: Board) => void): boolean {
  const board = makeBoard(spec, layMines(spec, seededRandom(seed), [0]));
  for (let cells = [0]; cells.length > 0;) {
    for (const cell of cells) applyMove(board, { type: 'reveal', cell }, RULES);
    if (outcomeOf(board, RULES)) break;
    onPosition?.(board);
    cells = plainlySafe(board);
    if (cells.length === 0) cells = advisedCells(board);
  }
  return outcomeOf(board, RULES) === 'won';
}
