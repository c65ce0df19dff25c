import type { PuzzlePosition } from './link.ts';
import type { Puzzle } from './puzzle.ts';
import { chained, chordQuestion, movesFrom, questionOf } from './question.ts';
import { boardOf, reshaped, turnShape, TURNS } from './reshape.ts';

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
  const first = reshaped(upright, turnShape(upright, turn));
  if (moves === 'chord') return chordQuestion(first) ?? null;
  const found = movesFrom(questionOf(first), moves, questionOf);
  return found.length > 0 ? chained(found) : null;
}

/**
 * The position as it never lay in its game, so that the shape is learnt and not the place. One
 * `round` looks unlike the next, also where the position is symmetric.
 */
export function turnedPuzzle({
  position,
  round,
}: {
  position: PuzzlePosition;
  round: number;
}): Puzzle | null {
  const turned = Array.from({ length: TURNS }, (_, turn) => givenPuzzle({ position, turn }));
  const byLook = new Map(
    turned.map((puzzle) => [`${puzzle?.board.width} ${puzzle?.board.cells}`, puzzle]),
  );
  const [first, ...others] = byLook.values();
  return others[round % others.length] ?? first;
}
