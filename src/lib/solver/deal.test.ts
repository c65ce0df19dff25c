import { expect, test } from 'vitest';
import { allLayouts, around, coveredCells, layoutsOf } from '../../../tests/support/brute-force.ts';
import { COVERED, MINE } from '#lib/core/cell.ts';
import { PROOF_GRADES } from '#lib/core/rules.ts';
import { layoutOf } from '#lib/core/layout.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { dealNoGuess } from './deal.ts';
import { oddsOf } from './odds.ts';
import { proveSafe } from './proofs.ts';

const deal = (spec, seed, cap = 'count', start = 0) =>
  dealNoGuess({ ...spec, start, seed: String(seed), cap });

/** Opens whatever `safeCells` finds, and returns whether that cleared the board. */
function clears(spec, mineCells, safeCells) {
  const layout = layoutOf(spec, mineCells);
  const position = { ...spec, cells: layout.map(() => COVERED) };
  for (let next = [0]; next.length > 0; next = safeCells(position)) {
    for (const cell of next) position.cells[cell] = layout[cell];
    expect(position.cells).not.toContain(MINE);
  }
  return coveredCells(position).length === spec.mines;
}

test('a small board is drawn evenly from exactly the layouts that brute force can clear', () => {
  const spec = { width: 4, height: 4, mines: 3 };
  const room = [...Array(16).keys()].filter((cell) => cell > 0 && !around(spec, 0).includes(cell));
  const byBruteForce = (position) => {
    const layouts = allLayouts(position);
    return coveredCells(position).filter((cell) => !layouts.some((mines) => mines.has(cell)));
  };
  const solvable = layoutsOf(spec, [], room, 3)
    .map((mines) => [...mines])
    .filter((mines) => clears(spec, mines, byBruteForce));
  const counts = {};
  const each = 60;
  for (let seed = 0; seed < solvable.length * each; seed++) {
    const key = String(deal(spec, seed).mineCells);
    counts[key] = (counts[key] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(solvable.map(String).sort());
  const chiSquared = Object.values(counts).reduce(
    (sum, count) => sum + (count - each) ** 2 / each,
    0,
  );
  expect(chiSquared).toBeLessThan(solvable.length + 4 * Math.sqrt(2 * solvable.length));
});

test.each([
  [{ ...PRESETS.expert, mines: 170 }, 8],
  [{ width: 9, height: 9, mines: 40 }, 8],
  [{ width: 100, height: 100, mines: 2200 }, 1],
])('a repaired %j board has all its mines, and needs no guess', (spec, count) => {
  const byOdds = (position) => {
    const { chances } = oddsOf(position);
    return [...chances.keys()].filter((cell) => chances[cell] === 0);
  };
  for (let seed = 0; seed < count; seed++) {
    const { mineCells } = deal(spec, seed);
    expect(new Set(mineCells).size).toBe(spec.mines);
    expect(layoutOf(spec, mineCells)[0]).toBe(0);
    expect(clears(spec, mineCells, byOdds)).toBe(true);
  }
});

test.each(PROOF_GRADES)(
  'capped at %s, the grade is the hardest proof that the board needs',
  (cap) => {
    const spec = { width: 9, height: 9, mines: 17 };
    const grades = new Set();
    for (let seed = 0; seed < 150; seed++) {
      const { mineCells, grade } = deal(spec, seed, cap);
      let hardest = 0;
      clears(spec, mineCells, (position) =>
        [...proveSafe(position, 0)].map((proof) => {
          hardest = Math.max(hardest, PROOF_GRADES.indexOf(proof.grade));
          return proof.cell;
        }),
      );
      expect(grade).toBe(PROOF_GRADES[hardest]);
      grades.add(grade);
    }
    expect(PROOF_GRADES.findLast((grade) => grades.has(grade))).toBe(cap);
  },
);

test('where no board exists it says so, after reporting its progress', () => {
  const shares = [];
  const request = { width: 2, height: 5, mines: 3, start: 0, seed: '', cap: 'count' };
  expect(dealNoGuess(request, (share) => shares.push(share))).toBeNull();
  expect(shares.at(-1)).toBeGreaterThan(0.9);
});

test('a seed deals the same board in every release', () => {
  expect(deal(PRESETS.beginner, 'a').mineCells).toMatchInlineSnapshot(`
    [
      15,
      26,
      33,
      48,
      53,
      61,
      63,
      69,
      70,
      77,
    ]
  `);
  expect(deal({ ...PRESETS.expert, mines: 170 }, 'a').mineCells.slice(0, 12))
    .toMatchInlineSnapshot(`
    [
      7,
      12,
      13,
      18,
      19,
      20,
      21,
      22,
      23,
      24,
      36,
      42,
    ]
  `);
});
