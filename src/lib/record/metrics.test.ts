import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard, drawn, playGame } from '../../../tests/support/games.ts';
import { makeRules } from '#lib/core/rules.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { bv3PerSecond, seenBv3, countBv3, efficiency, estimatedTime } from './metrics.ts';
import { categoryOf } from './record.ts';
import { competesForBest, summarise } from './summary.ts';

// One opening on the left, and four numbers on the right that touch no zero.
const board = drawn('...*.', '.....', '...*.');
const summaryOf = (moves, setup = {}) =>
  summarise(recordOf(playGame({ ...board, ...setup }, moves)));

test('a lost game is measured by what was solved, wasted clicks included', () => {
  const summary = summaryOf([
    ['reveal', 0],
    ['reveal', 0],
    ['chord', 2],
    ['reveal', 4],
    ['reveal', 3],
  ]);
  expect(summary).toMatchObject({ result: 'lost', bv3: 5, solvedBv3: 2, clicks: 5, time: 1000 });
  expect([bv3PerSecond(summary), efficiency(summary), estimatedTime(summary)]).toEqual([
    2, 0.4, 2500,
  ]);
});

test('an opening that a flag holds back is not solved', () => {
  expect(
    summaryOf([
      ['flag', 10],
      ['reveal', 0],
      ['reveal', 3],
    ]).solvedBv3,
  ).toBe(0);
});

test('only unassisted wins compete, and flags added on a win are not the player’s', () => {
  const win = [0, 4, 8, 9, 14].map((cell) => ['reveal', cell]);
  const random = { origin: { kind: 'random' } };
  expect(summaryOf([...win.slice(0, 1), ['flag', 0], ...win], random)).toMatchObject({
    noFlags: true,
  });
  expect(summaryOf([['flag', 3], ...win], random)).toMatchObject({ noFlags: false });
  expect(competesForBest(summaryOf(win, random))).toBe(true);
  expect(competesForBest(summaryOf(win))).toBe(false);
  expect(competesForBest(summaryOf([['reveal', 3]], random))).toBe(false);
});

test('categories part rule sets, first clicks and no-guess, but not question marks', () => {
  const categories = [
    makeRules('classic'),
    makeRules('classic', { questionMarks: true }),
    makeRules('classic', { opening: true }),
    makeRules('classic', { noGuess: true }),
    makeRules('tuanzi'),
  ].map((rules) => categoryOf(board, rules));
  expect(categories[0]).toBe(categories[1]);
  expect(new Set(categories).size).toBe(4);
});

test('the live count of 3BV tells nothing of the covered cells, and is right at the end', () => {
  // The same 1 lies beside a hidden opening on the first board only.
  const [beside, alone] = [drawn('*....*'), drawn('*..*..')].map(
    (setup) => playGame(setup, [['reveal', 1]]).board,
  );
  expect([beside, alone].map((board) => countBv3(board).solvedBv3)).toEqual([0, 1]);
  expect([beside, alone].map(seenBv3)).toEqual([1, 1]);
  fc.assert(
    fc.property(anyBoard, (setup) => {
      const safe = [...setup.layout.keys()].filter((cell) => setup.layout[cell] <= 8);
      const { board } = playGame(
        setup,
        safe.map((cell) => ['reveal', cell]),
      );
      expect(seenBv3(board)).toBe(countBv3(board).bv3);
    }),
  );
});
