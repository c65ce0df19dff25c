// Sets a position up, by making the moves that single numbers show.
import { applyMove, copyBoard, type Board } from '#lib/core/board.ts';
import { COVERED } from '#lib/core/cell.ts';
import { makeRules } from '#lib/core/rules.ts';
import { Field, MINED, SAFE, type Position } from '#lib/solver/field.ts';

const RULES = makeRules('classic');

export const cellsWhere = ({ cells }: Position, test: (cell: number) => boolean): number[] =>
  [...cells.keys()].filter(test);

export const cellsThatAre = (field: Field, state: number): number[] =>
  field.spotsThatAre(state).map((spot) => field.cellOf(spot));

function afterSingles(position: Position): Field {
  const field = Field.of(position);
  field.applySingles();
  return field;
}

export function withMoves(board: Board, type: 'reveal' | 'flag', cells: readonly number[]): Board {
  const next = copyBoard(board);
  for (const cell of cells)
    if (next.cells[cell] === COVERED) applyMove(next, { type, cell }, RULES);
  return next;
}

/** With a flag on each mine that single numbers show. */
export const withPlainFlags = (board: Board): Board =>
  withMoves(board, 'flag', cellsThatAre(afterSingles(board), MINED));

export const plainlySafe = (board: Board): number[] => cellsThatAre(afterSingles(board), SAFE);

/** Opens what single numbers show to be safe, until they show no more. */
export function afterPlainMoves(board: Board): Board {
  const safe = plainlySafe(board);
  return safe.length > 0 ? afterPlainMoves(withMoves(board, 'reveal', safe)) : board;
}
