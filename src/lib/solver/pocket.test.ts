import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allLayouts,
  anyPosition,
  around,
  coveredCells,
  pictured,
} from '../../../tests/support/brute-force.ts';
import { solve } from './odds.ts';
import { pocketOf } from './pocket.ts';

test.each([
  ['two cells at a wall', pictured(2, '.1001...', '.1001...'), 0, [0, 8]],
  ['two cells with an unknown wall behind them', pictured(3, '...10', '...10'), 2, [2, 7]],
  ['a square of four behind mines', pictured(7, '...2', '...3', '...2', '2321'), 0, [0, 1, 4, 5]],
  ['two cells that a third can tell apart', pictured(2, '.1..', '....'), 0, undefined],
])('%s', (_, position, cell, pocket) => {
  expect(pocketOf(solve(position), cell)).toEqual(pocket);
});

test('in every layout, all that lies outside a pocket counts the same mines in it', () => {
  const sizes = new Set();
  fc.assert(
    fc.property(anyPosition, (position) => {
      const [layouts, solved] = [allLayouts(position), solve(position)];
      const isOneCount = (cells) =>
        new Set(layouts.map((mines) => cells.filter((cell) => mines.has(cell)).length)).size === 1;
      for (const cell of coveredCells(position).filter((one) => !isOneCount([one]))) {
        const pocket = pocketOf(solved, cell);
        if (!pocket) continue;
        sizes.add(pocket.length);
        const tellers = [...position.cells.keys()].filter(
          (one) => !pocket.includes(one) && !layouts.every((mines) => mines.has(one)),
        );
        const seen = tellers.map((one) =>
          around(position, one).filter((near) => pocket.includes(near)),
        );
        expect([pocket.includes(cell), [pocket, ...seen].every(isOneCount)]).toEqual([true, true]);
      }
    }),
    { numRuns: 500 },
  );
  expect([...sizes]).toEqual(expect.arrayContaining([2, 3, 4]));
});
