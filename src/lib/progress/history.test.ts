import { expect, test } from 'vitest';
import { recordOf } from '#lib/machine/game-context.ts';
import { summarise } from '#lib/record/summary.ts';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { isRestart, NO_FILTER, offeredFilter } from './history.ts';

const summaryOf = (row, kind, cells) =>
  summarise(
    recordOf(
      playGame(
        { ...drawn(row), origin: { kind } },
        cells.map((cell) => ['reveal', cell]),
      ),
    ),
  );

test.each([
  ['left after one click', '.*.*.', 'random', [0], true],
  ['lost to its first click', '.*.*.', 'random', [1], true],
  ['left after two clicks', '.*.*.', 'random', [0, 2], false],
  ['won in one click', '...*', 'random', [0], false],
  ['chosen by its layout', '.*.*.', 'layout', [0], false],
])('whether a game %s is a restart', (_, row, kind, cells, answer) => {
  expect(isRestart(summaryOf(row, kind, cells))).toBe(answer);
});

test('“my own games” lapses with the last import, as its control goes too', () => {
  const mine = summaryOf('.*.*.', 'random', [0]);
  const filter = { ...NO_FILTER, player: 'me', board: '5x1/2', result: 'won' };
  expect(offeredFilter(filter, [mine, { ...mine, player: '' }])).toEqual(filter);
  expect(offeredFilter(filter, [mine])).toEqual({ ...filter, player: '' });
});
