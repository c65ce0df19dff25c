import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allLayouts,
  anyPosition,
  around,
  coveredCells,
  pictured,
} from '../../../tests/support/brute-force.ts';
import { makeBoard } from '#lib/core/board.ts';
import { COVERED, FLAG, MINE } from '#lib/core/cell.ts';
import { layMines } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { advise } from './guess.ts';
import { oddsOf, solve } from './odds.ts';
import { proveSafe } from './proofs.ts';

test('odds agree with brute force, also where the mine total makes them impossible', () => {
  const statuses = new Set();
  fc.assert(
    fc.property(anyPosition, fc.constantFrom(0, 0, 0, 1, -1, 3), (real, error) => {
      const position = { ...real, mines: Math.max(0, real.mines + error) };
      const layouts = allLayouts(position);
      const { status, chances, analysis } = solve(position);
      statuses.add(status);
      expect(status).toBe(layouts.length > 0 ? 'exact' : 'impossible');
      expect(Math.exp(analysis.logLayouts)).toBeCloseTo(layouts.length, 6);
      for (const cell of layouts.length > 0 ? coveredCells(position) : []) {
        const chance = layouts.filter((mines) => mines.has(cell)).length / layouts.length;
        if (chance === 0 || chance === 1) expect(chances[cell]).toBe(chance);
        else expect(chances[cell]).toBeCloseTo(chance, 12);
      }
    }),
    { numRuns: 600 },
  );
  expect(statuses.size).toBe(2);
});

test('two layouts with the same numbers get the same answer, whatever the flags', () => {
  fc.assert(
    fc.property(anyPosition, fc.nat(), (position, flags) => {
      const layouts = allLayouts(position);
      const [one, other] = [layouts[0], layouts.at(-1)].map((mines, i) => ({
        ...position,
        layout: position.cells.map((_, cell) => (mines.has(cell) ? MINE : 0)),
        cells: position.cells.map((shown, cell) =>
          i && shown === COVERED && (flags >> cell) & 1 ? FLAG : shown,
        ),
      }));
      expect(advise(other)).toEqual(advise(one));
      expect([...proveSafe(other, 0)]).toEqual([...proveSafe(one, 0)]);
    }),
  );
});

function scattered(side, mines, every) {
  const spec = { width: side, height: side, mines };
  const layout = layMines(spec, seededRandom('scatter'));
  const isShown = (cell) =>
    layout[cell] !== MINE && (cell % side) % every === 1 && Math.floor(cell / side) % every === 1;
  return {
    ...spec,
    layout,
    cells: makeBoard(spec).cells.map((_, cell) => (isShown(cell) ? layout[cell] : COVERED)),
  };
}

test('odds on 100x100 neither overflow nor lose a mine', () => {
  const { status, chances } = oddsOf(scattered(100, 2500, 3));
  expect(status).toBe('exact');
  expect(chances.reduce((sum, chance) => sum + (chance || 0), 0)).toBeCloseTo(2500, 6);
});

test('past its budget it gives what is certain, and nothing for the rest', () => {
  const position = scattered(60, 700, 2);
  const { status, chances, best } = advise(position);
  expect(status).toBe('partial');
  const known = [...chances.keys()].filter((cell) => !Number.isNaN(chances[cell]));
  expect(known).toContain(best);
  for (const cell of known) expect(chances[cell]).toBe(Number(position.layout[cell] === MINE));
});

test('a cell away from every number is safe by the mine count', () => {
  expect([...oddsOf(pictured(1, '1...', '....')).chances].slice(2, 4)).toEqual([0, 0]);
});

/** How many of the layouts the best play wins after opening `first`, by trying everything. */
function winsAfter(position, layouts, first, closed) {
  const parts = new Map();
  for (const mines of layouts.filter((layout) => !layout.has(first))) {
    const number = around(position, first).filter((cell) => mines.has(cell)).length;
    parts.set(number, [...(parts.get(number) ?? []), mines]);
  }
  const rest = closed.filter((cell) => cell !== first);
  const bestOf = (part) =>
    part.length === 1 ? 1 : Math.max(...rest.map((cell) => winsAfter(position, part, cell, rest)));
  return [...parts.values()].reduce((sum, part) => sum + bestOf(part), 0);
}

test('in a small endgame the best guess wins as often as any move can', () => {
  let guesses = 0;
  fc.assert(
    fc.property(anyPosition, (position) => {
      const closed = coveredCells(position);
      const { best, chances } = advise(position);
      if (closed.length > 7 || best === null || chances[best] === 0) return;
      guesses++;
      const layouts = allLayouts(position);
      const wins = (cell) => winsAfter(position, layouts, cell, closed);
      expect(wins(best)).toBe(Math.max(...closed.map(wins)));
    }),
    { numRuns: 1500 },
  );
  expect(guesses).toBeGreaterThan(50);
});
