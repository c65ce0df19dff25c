import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allLayouts,
  anyPosition,
  around,
  coveredCells,
  pictured,
} from '../../../tests/support/brute-force.ts';
import { settleCertain } from './analysis.ts';
import { searchEndgame } from './endgame.ts';
import { advise } from './guess.ts';
import { highBit, listLayouts, lowBit } from './layouts.ts';
import { solve } from './odds.ts';
import { Outlook } from './outlook.ts';
import { isDead, risksOf } from './risks.ts';
import { forcedToss, tossStakes, tossesOf } from './tosses.ts';

/** The solver's view of a position in which nothing is safe, or else undefined. */
function stuck(position) {
  const { field, analysis, chances } = solve(position);
  if (chances.includes(0)) return undefined;
  settleCertain(field, analysis);
  return field.unknown > 0 ? { field, analysis, risks: risksOf(field, analysis) } : undefined;
}

/** For each covered cell, the layouts that perfect play wins after opening it. */
function perfectWins(position) {
  const cells = coveredCells(position);
  const layouts = allLayouts(position);
  const shown = layouts.map((mines) =>
    cells.map((cell) =>
      mines.has(cell) ? -1 : around(position, cell).filter((near) => mines.has(near)).length,
    ),
  );
  const known = new Map();
  const partsOf = (set, index) =>
    [...Array(9).keys()]
      .map((number) => set.filter((layout) => shown[layout][index] === number))
      .filter((part) => part.length > 0);
  const sumOf = (parts) => parts.reduce((sum, part) => sum + bestOf(part), 0);
  function bestOf(set) {
    if (set.length === 1) return 1;
    if (!known.has(String(set))) {
      const moves = cells
        .map((_, index) => partsOf(set, index))
        .filter((parts) => parts[0]?.length !== set.length);
      const free = moves.find((parts) => parts.flat().length === set.length);
      known.set(String(set), free ? sumOf(free) : Math.max(...moves.map(sumOf)));
    }
    return known.get(String(set));
  }
  return new Map(cells.map((cell, index) => [cell, sumOf(partsOf([...layouts.keys()], index))]));
}

/** Checks `choose`, wherever it gives a spot, against perfect play. Returns how often it did. */
function expectPerfect(choose, numRuns) {
  let chosen = 0;
  fc.assert(
    fc.property(anyPosition, (position) => {
      const view = stuck(position);
      if (!view || view.field.unknown > 10 || view.analysis.logLayouts > Math.log(60)) return;
      const spot = choose(view);
      if (spot === undefined) return;
      chosen++;
      const wins = perfectWins(position);
      expect(wins.get(view.field.cellOf(spot))).toBe(Math.max(...wins.values()));
    }),
    { numRuns },
  );
  return chosen;
}

const covered = (width, height) => Array(height).fill('.'.repeat(width));
/** More cells than one word of a mask holds. */
const WIDE = pictured(2, '1...........', ...covered(12, 2));

describe('the endgame', () => {
  test('lists the layouts that brute force finds, also past 32 cells', () => {
    const check = (position) => {
      const field = stuck(position)?.field;
      if (!field || field.unknown > (position === WIDE ? 35 : 12)) return;
      const { spots, low, high } = listLayouts(field);
      const listed = low.map((_, at) =>
        spots.map((_, i) => Boolean((low[at] & lowBit(i)) | (high[at] & highBit(i)))),
      );
      const expected = allLayouts(position).map((mines) =>
        spots.map((spot) => mines.has(field.cellOf(spot))),
      );
      expect(listed.map(String).sort()).toEqual(expected.map(String).sort());
    };
    fc.assert(fc.property(anyPosition, check), { numRuns: 500, examples: [[WIDE]] });
  });

  test('wins as often as perfect play, with no help from the ranking', () => {
    const choose = ({ field, analysis }) => searchEndgame(field, Math.exp(analysis.logLayouts), []);
    expect(expectPerfect(choose, 2000)).toBeGreaterThan(50);
  });

  test('wins as often as perfect play past 32 cells', () => {
    const { field } = stuck(WIDE);
    const wins = perfectWins(WIDE);
    expect(wins.get(field.cellOf(searchEndgame(field, 96, [])))).toBe(Math.max(...wins.values()));
  });

  test('with many layouts, chooses among the ranked guesses', () => {
    const { field } = stuck(pictured(3, '1.....', ...covered(6, 3)));
    const [beside, corner] = [1, 23].map((cell) => field.spotOf(cell));
    expect(searchEndgame(field, 570, [beside, corner])).toBe(corner);
    expect(searchEndgame(field, 570, [beside])).toBe(beside);
  });

  test('leaves a board of too many cells alone', () => {
    const { field } = stuck(pictured(1, ...covered(9, 9)));
    expect(searchEndgame(field, 81, [field.spotOf(0)])).toBeUndefined();
  });
});

describe('tosses', () => {
  const tossesIn = ({ field, analysis, risks }) => tossesOf(field, analysis, risks, Infinity);

  test('opening one that every layout holds wins as often as perfect play', () => {
    const choose = (view) =>
      forcedToss(
        tossesIn(view).filter(({ chance }) => chance > 0.4999),
        view.risks,
      );
    expect(expectPerfect(choose, 4000)).toBeGreaterThan(20);
  });

  test('a forced one goes before safer cells', () => {
    // One mine is in the first two cells, and the only cells that could tell which are mines.
    const rows = ['..', '14', '03', '02'].map((row) => row.padEnd(20, '.'));
    const { best, chances } = advise(pictured(12, ...rows));
    expect(chances[best]).toBeGreaterThan(chances[79]);
    expect([0, 1]).toContain(best);
  });

  test('the stake of a cell is half of the layouts in which it walls one in', () => {
    // The first two cells may hold one mine, and then only cells 2 and 8 could tell which.
    const position = pictured(6, '......', '24....', '......');
    const view = stuck(position);
    const { field, risks } = view;
    const layouts = allLayouts(position);
    const walled = layouts.filter(
      (mines) => mines.has(2) && mines.has(8) && mines.has(0) !== mines.has(1),
    );
    const tosses = tossesIn(view).filter(({ spots }) => spots[0] === field.spotOf(0));
    expect(forcedToss(tosses, risks)).toBeUndefined();
    expect(tossStakes(field, tosses)[field.spotOf(2)]).toBeCloseTo(
      walled.length / layouts.length / 2,
    );
  });
});

describe('the outlook', () => {
  const outlookOf = (view) => new Outlook(view, view.analysis, [], Infinity);
  const OPENING = pictured(99, '1'.padEnd(30, '.'), ...covered(30, 15));

  test('a cell that can show only one number is dead, and worth nothing', () => {
    const strip = stuck(pictured(3, '.1......'));
    const { field, risks } = strip;
    expect(isDead(field, risks, field.spotOf(0))).toBe(true);
    expect(outlookOf(strip).worthOf(field.spotOf(0), Infinity)).toBe(0);
    expect(isDead(field, risks, field.spotOf(2))).toBe(false);
    expect(outlookOf(strip).worthOf(field.spotOf(2), Infinity)).toBeGreaterThan(0);
  });

  test('of equally safe cells, a corner is worth more than an edge, and an edge than the middle', () => {
    const view = stuck(OPENING);
    for (const leastFollowed of [Infinity, 0.1]) {
      const [corner, edge, middle] = [29, 15, 255].map((cell) =>
        outlookOf(view).worthOf(view.field.spotOf(cell), leastFollowed),
      );
      expect(corner).toBeGreaterThan(edge);
      expect(edge).toBeGreaterThan(middle);
    }
    expect([29, 450, 479]).toContain(advise(OPENING).best);
  });

  test('looks no further than one move once its budget is spent', () => {
    const view = stuck(OPENING);
    const spot = view.field.spotOf(29);
    const near = outlookOf(view).worthOf(spot, Infinity);
    expect(outlookOf(view).worthOf(spot, 0.1)).not.toBe(near);
    expect(new Outlook(view, view.analysis, [], 0).worthOf(spot, 0.1)).toBe(near);
  });
});
