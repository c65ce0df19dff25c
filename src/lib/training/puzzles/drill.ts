// "Learn from your mistakes": the moves of a game at which a safe cell was missed, as puzzles.
import type { GameRecord } from '#lib/record/record.ts';
import { Timeline } from '#lib/record/timeline.ts';
import { oddsOf } from '#lib/solver/odds.ts';
import { hintFor } from '#lib/coach/hint.ts';
import type { Puzzle } from './puzzle.ts';
import type { ReviewedMove } from '#lib/coach/moves.ts';
import { viewOf } from '#lib/coach/view.ts';

export const missedMoves = (moves: readonly ReviewedMove[]): ReviewedMove[] =>
  moves.filter(({ safeCells }) => safeCells?.length);

export function drillPuzzle({ record, move }: { record: GameRecord; move: ReviewedMove }): Puzzle {
  const board = new Timeline(record).boardAfter(move.index);
  const view = viewOf(board, { ...record, log: [move] });
  const { chances } = oddsOf(view);
  return { board, type: 'reveal', answers: move.safeCells ?? [], chances, solution: hintFor(view) };
}
