import { expect, test } from 'vitest';
import { reviewedGame, several } from '../../../tests/support/reviewed.ts';
import { normOf, othersFor } from './sprint-norm.ts';

test('the norm is of faster players where it fits, else of own better games, and needs three wins', () => {
  const wins = (count, hasPath) =>
    several(count, (index) => reviewedGame(index, { looking: 50_000 }, {}, { hasPath }));
  const cases = [wins(3, true), wins(3, false), wins(2, true)];
  expect(cases.map((games) => othersFor(games)?.[0])).toEqual(['faster', 'better', undefined]);
});

test('a sprint is charged for its 3BV and for each reading that it needs', () => {
  const costs = { reading: 90, looking: 50, pointer: 100, empty: 30, guessing: 9, opening: 9 };
  const others = { costs, readings: { single: 100, '1-2': 400 } };
  const sprint = { bv3: 20, readings: { single: 25, '1-2': 2, set: 1 } };
  expect(normOf(sprint, others)).toBe(20 * 180 + 25 * 100 + 3 * 400);
});
