import { expect, test } from 'vitest';
import { standingOf } from './standing.ts';

const wins = (seconds, step = 1) =>
  seconds.map((time, at) => ({ time: time * 1000, date: +new Date(2025, 0, 1 + at * step) }));

test('a few wins give their median, and no comparison', () => {
  expect(standingOf([])).toBeUndefined();
  const few = wins([9, 30, 10]);
  expect(standingOf(few)).toEqual({ time: 10_000, latest: few });
});

test('a gain is clear only beyond the spread of the times', () => {
  expect(standingOf(wins([30, 31, 32, 20, 21, 22]))).toMatchObject({
    time: 21_000,
    before: { gain: 10_000, isClear: true, date: undefined },
  });
  expect(standingOf(wins([20, 21, 22, 30, 31, 32])).before).toMatchObject({
    gain: -10_000,
    isClear: true,
  });
  expect(standingOf(wins([10, 31, 50, 12, 21, 60])).before.isClear).toBe(false);
});

test('a month is named only where the first wins are dated, and older than the latest', () => {
  const spread = wins([30, 31, 32, 20, 21, 22], 40);
  expect(standingOf(spread).before.date).toBe(spread[1].date);
  expect(standingOf(spread.with(0, { ...spread[0], isUndated: true })).before.date).toBeUndefined();
});
