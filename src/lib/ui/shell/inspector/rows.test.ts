import { expect, test } from 'vitest';
import { drawn, startGame } from '../../../../../tests/support/games.ts';
import { watchActors } from '#lib/inspect/actors.ts';
import { chartOf } from '#lib/inspect/chart.ts';
import { gameMachine } from '#lib/machine/game.ts';
import { rowWords } from './rows.ts';

test('a row says that no cell changed only where none did, and why a resume made no move', () => {
  const actor = startGame(drawn('..*.'));
  const outcomes = [];
  watchActors(actor, (row) =>
    outcomes.push(rowWords(row, chartOf(gameMachine), undefined, 'en').outcome),
  );
  for (const [type, cell] of [['reveal', 0], ['reveal', 0], ['pause'], ['resume'], ['reveal', 2]])
    actor.send({ type, cell, at: 2000 });
  expect(outcomes).toEqual([
    '2 cells opened',
    'no cell changed',
    'no cell changed',
    'no move: paused takes none',
    '1 cell changed',
  ]);
});
