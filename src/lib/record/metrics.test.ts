import { expect, test } from 'vitest';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { makeRules } from '#lib/core/rules.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { bv3PerSecond, efficiency, estimatedTime } from './metrics.ts';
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
