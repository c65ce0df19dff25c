import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard, drawn } from '../../../../tests/support/games.ts';
import { verdictOf } from '../../../../tests/support/refusal.ts';
import { afterMove, makeBoard, MOVE_TYPES } from '#lib/core/board.ts';
import { layMines, layoutOf } from '#lib/core/layout.ts';
import { seededRandom } from '#lib/core/random.ts';
import { makeRules } from '#lib/core/rules.ts';
import { PRESETS } from '#lib/core/spec.ts';
import { countBv3 } from '#lib/record/metrics.ts';
import { fewestClicks } from './fewest.ts';

const RULES = makeRules('classic');

/** Breadth first over every move that the rules allow, so it shares no idea with the search. */
function bruteForce(spec) {
  let boards = [makeBoard(spec, spec.layout)];
  const seen = new Set();
  for (let clicks = 0; ; clicks++) {
    if (boards.some(({ safeLeft }) => safeLeft === 0)) return clicks;
    const next = [];
    for (const board of boards) {
      for (const cell of spec.layout.keys()) {
        for (const type of MOVE_TYPES) {
          // A wrong flag can only block a move or explode a chord.
          if (type === 'flag' && spec.layout[cell] <= 8) continue;
          const after = afterMove(board, { type, cell }, RULES);
          const key = String.fromCharCode(...after.cells);
          if (!after.exploded && !seen.has(key)) next.push(after);
          seen.add(key);
        }
      }
    }
    boards = next;
  }
}

function expectClears(spec, path) {
  const board = path.reduce(
    (before, move) => afterMove(before, move, RULES),
    makeBoard(spec, spec.layout),
  );
  expect(board).toMatchObject({ safeLeft: 0, exploded: false });
}

const smallBoard = fc
  .constantFrom([3, 3], [4, 3], [6, 2], [4, 4], [5, 3], [9, 1])
  .chain(([width, height]) =>
    fc.uniqueArray(fc.nat(width * height - 1), { minLength: 1, maxLength: 3 }).map((mineCells) => ({
      width,
      height,
      mines: mineCells.length,
      layout: layoutOf({ width, height }, mineCells),
    })),
  );

test('the fewest clicks equal brute force on small boards', () => {
  let chorded = 0;
  fc.assert(
    fc.property(smallBoard, (spec) => {
      const path = fewestClicks(spec, spec.layout);
      expectClears(spec, path);
      expect(path.length).toBe(bruteForce(spec));
      if (path.some(({ type }) => type === 'chord')) chorded++;
    }),
    { numRuns: 100 },
  );
  expect(chorded).toBeGreaterThan(20);
}, 60_000);

test('a path clears its board in at most 3BV clicks', () => {
  fc.assert(
    fc.property(anyBoard, (spec) => {
      const path = fewestClicks(spec, spec.layout);
      expectClears(spec, path);
      expect(path.length).toBeLessThanOrEqual(countBv3(makeBoard(spec, spec.layout)).bv3);
    }),
    { numRuns: 60 },
  );
});

test('an Expert board gets the same path every time', () => {
  const spec = { ...PRESETS.expert, layout: layMines(PRESETS.expert, seededRandom('again')) };
  const path = fewestClicks(spec, spec.layout);
  expectClears(spec, path);
  expect(fewestClicks(spec, spec.layout)).toEqual(path);
});

test.each([
  [['**'], 0],
  [['.'], 1],
  [['***', '*.*', '***'], 1],
])('%j takes %i', (rows, clicks) => {
  const spec = drawn(...rows);
  expect(fewestClicks(spec, spec.layout)).toHaveLength(clicks);
});

test.each([
  [100, 'accepted'],
  [101, 'tooLargeToSearch'],
])('a board of 100 by %i is %s', async (height, verdict) => {
  const size = { width: 100, height };
  expect(await verdictOf(() => fewestClicks(size, layoutOf(size, [])))).toBe(verdict);
});
