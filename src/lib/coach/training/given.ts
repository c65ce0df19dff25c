import type { PuzzlePosition } from '#lib/formats/puzzle-link.ts';
import type { Board } from '#lib/core/board.ts';
import type { Puzzle } from '../puzzle.ts';
import { boardAfter, chained, chordQuestion, questionOf } from './question.ts';
import { boardOf, reshaped, turnOf } from './reshape.ts';

/** The puzzle of a link or a mistake, turned if asked. Null where its position asks nothing. */
export function givenPuzzle({
  position,
  turn = 0,
}: {
  position: PuzzlePosition;
  turn?: number;
}): Puzzle | null {
  const { width, height, mines, open, flags, moves } = position;
  const upright = boardOf({ width, height }, mines, open, flags);
  const first = reshaped(upright, turnOf(upright, turn));
  if (moves === 'chord') return chordQuestion(first) ?? null;
  const movesFrom = (board: Board, most: number): Puzzle[] => {
    const puzzle = questionOf(board);
    const goesOn = most > 1 && puzzle?.solution.kind === 'safe';
    return puzzle ? [puzzle, ...(goesOn ? movesFrom(boardAfter(puzzle), most - 1) : [])] : [];
  };
  const found = movesFrom(first, moves);
  return found.length > 0 ? chained(found) : null;
}
