import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allLayouts, anyPosition, coveredCells } from '../../../tests/support/brute-force.ts';
import { seededRandom } from '#lib/core/random.ts';
import { drawBreaking, drawHolding } from './draw.ts';
import { MINED, SAFE } from './field.ts';
import { solve } from './odds.ts';

const DRAWS_PER_LAYOUT = 30;
const keyOf = (mines) => [...mines].sort((a, b) => a - b).join();

test('a draw is uniform among the layouts that brute force finds for its demand', () => {
  const random = seededRandom('draws');
  let [allExcess, allFreedom] = [0, 0];
  fc.assert(
    fc.property(
      anyPosition,
      fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
      fc.constantFrom(SAFE, MINED),
      fc.boolean(),
      (position, picks, as, holds) => {
        const covered = coveredCells(position);
        fc.pre(covered.length > 0);
        const cells = [...new Set(picks.map((pick) => covered[pick % covered.length]))];
        const fitting = allLayouts(position).filter(
          (mines) => cells.every((cell) => mines.has(cell) === (as === MINED)) === holds,
        );
        fc.pre(fitting.length <= 80);
        const { field } = solve(position);
        const draw = () => (holds ? drawHolding : drawBreaking)(field, { cells, as }, random);
        if (fitting.length === 0) return void expect(draw()).toBeUndefined();

        const counts = new Map(fitting.map((mines) => [keyOf(mines), 0]));
        for (let i = 0; i < fitting.length * DRAWS_PER_LAYOUT; i++) {
          const key = keyOf(draw());
          counts.set(key, counts.get(key) + 1);
        }
        expect(counts.size).toBe(fitting.length);
        const chiSquare = [...counts.values()].reduce(
          (sum, count) => sum + (count - DRAWS_PER_LAYOUT) ** 2 / DRAWS_PER_LAYOUT,
          0,
        );
        const freedom = fitting.length - 1;
        expect(chiSquare).toBeLessThan(freedom + 5 * Math.sqrt(2 * freedom) + 10);
        allExcess += chiSquare - freedom;
        allFreedom += freedom;
      },
    ),
    { numRuns: 1500 },
  );
  // A small bias that no one position shows would add up over all of them.
  expect(allFreedom).toBeGreaterThan(1500);
  expect(Math.abs(allExcess)).toBeLessThan(4 * Math.sqrt(2 * allFreedom));
});
