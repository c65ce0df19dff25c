import { expect, test } from 'vitest';
import { givenPuzzle, turnedPuzzle } from './given.ts';

test('a symmetric position comes back looking unlike its game and its last round', () => {
  const open = Array.from({ length: 12 }, (_, index) => 12 + index);
  const position = { width: 6, height: 4, moves: 1, mines: [5, 7, 10], open, flags: [] };
  const looks = [
    givenPuzzle({ position }),
    ...[0, 1, 2].map((round) => turnedPuzzle({ position, round })),
  ].map(({ board }) => board.cells.join(''));
  expect(new Set(looks).size).toBe(4);
});
