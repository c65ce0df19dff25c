import { expect, test } from 'vitest';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { progressOverTime } from './pace.ts';

test('progress is the share of 3BV that stood solved at each moment', () => {
  const moves = [
    ['reveal', 0],
    ['flag', 1],
    ['reveal', 2],
    ['reveal', 4],
    ['reveal', 6],
  ];
  const record = recordOf(playGame(drawn('.*.*.*.'), moves));
  expect(progressOverTime(record, 4)).toEqual([0.25, 0.25, 0.5, 0.75, 1]);
});
