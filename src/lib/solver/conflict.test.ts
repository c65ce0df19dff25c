import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  anyPosition,
  around,
  coveredCells,
  openCells,
  pictured,
} from '../../../tests/support/brute-force.ts';
import { layoutOf } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { conflictOf } from './conflict.ts';

const bitsOf = (mask) => mask.toString(2).replaceAll('0', '').length;

/** For every layout of the covered cells: its mines, and the numbers that it meets, a bit each. */
function outcomesOf(position) {
  const [open, covered] = [openCells(position), coveredCells(position)];
  const maskOf = (among, cells) =>
    among.reduce((mask, cell, bit) => mask | (cells.includes(cell) << bit), 0);
  const seen = open.map((cell) => maskOf(covered, around(position, cell)));
  const layouts = Array.from({ length: 2 ** covered.length }, (_, layout) => ({
    mines: bitsOf(layout),
    met: open.reduce(
      (met, cell, bit) => met | ((bitsOf(layout & seen[bit]) === position.cells[cell]) << bit),
      0,
    ),
  }));
  const clashes = (mask, total) =>
    !layouts.some(({ mines, met }) => (met & mask) === mask && (total ?? mines) === mines);
  const fewest = (total) => {
    let least = Infinity;
    for (let mask = 0; mask < 2 ** open.length; mask++)
      if (bitsOf(mask) < least && clashes(mask, total)) least = bitsOf(mask);
    return least;
  };
  return { clash: (cells, total) => clashes(maskOf(open, cells), total), fewest };
}

/** A true position with a few numbers off by one, and any total or none. */
const spoiled = fc
  .tuple(
    anyPosition.filter((one) => openCells(one).length <= 11 && coveredCells(one).length <= 11),
    fc.array(fc.tuple(fc.nat(23), fc.constantFrom(-1, 1)), { maxLength: 3 }),
    fc.option(fc.integer({ min: -3, max: 3 })),
  )
  .map(([position, slips, off]) => {
    const cells = position.cells.slice();
    for (const [cell, by] of slips)
      if (cells[cell] <= 8) cells[cell] = Math.min(8, Math.max(0, cells[cell] + by));
    return { ...position, cells, mines: off === null ? null : Math.max(0, position.mines + off) };
  });

test('the conflict is a smallest one, and blames the total only where it must', () => {
  fc.assert(
    fc.property(spoiled, (position) => {
      const { clash, fewest } = outcomesOf(position);
      const usesTotal = fewest(null) === Infinity;
      const total = usesTotal ? position.mines : null;
      const conflict = conflictOf(position);
      if (fewest(total) === Infinity) return void expect(conflict).toBeNull();
      expect(conflict).toMatchObject({ usesTotal, isSmallest: true });
      expect(conflict.numbers).toHaveLength(fewest(total));
      expect(clash(conflict.numbers, total)).toBe(true);
    }),
    { numRuns: 1500 },
  );
});

test('with no budget, the conflict is still one that needs all its numbers', () => {
  fc.assert(
    fc.property(spoiled, (position) => {
      const conflict = conflictOf(position, 0);
      fc.pre(conflict !== null);
      const { clash } = outcomesOf(position);
      const total = conflict.usesTotal ? position.mines : null;
      expect(clash(conflict.numbers, total)).toBe(true);
      for (const at of conflict.numbers.keys())
        expect(clash(conflict.numbers.toSpliced(at, 1), total)).toBe(false);
    }),
    { numRuns: 400 },
  );
});

test.each([
  [pictured(3, '01HHHH', '01HHHH', '04HHHH'), [13], false],
  [pictured(null, '12', 'HH'), [0, 1], false],
  [pictured(1, '1HH1'), [0, 3], true],
  [pictured(4, '1HH1'), [], true],
])('case %#', (position, numbers, usesTotal) =>
  expect(conflictOf(position)).toEqual({ numbers, usesTotal, isSmallest: true }),
);

test.each([
  [30, 16],
  [300, 300],
])('on a %ix%i board, the conflict holds the one number that is wrong', (width, height) => {
  const random = seededRandom('conflict');
  const mines = [...Array(width * height).keys()].filter(() => random(5) === 0);
  const layout = layoutOf({ width, height }, mines);
  const cells = layout.map((number) => (number > 8 || random(8) === 0 ? 9 : number));
  expect(conflictOf({ width, height, cells, mines: mines.length })).toBeNull();
  const wrong = cells.indexOf(2, cells.length >> 1);
  const conflict = conflictOf({ width, height, cells: cells.with(wrong, 1), mines: null });
  expect(conflict.numbers).toContain(wrong);
  expect(conflict.numbers.length).toBeLessThan(6);
});
