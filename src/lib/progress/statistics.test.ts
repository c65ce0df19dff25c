import { expect, test } from 'vitest';
import { bestGames, sorted } from './history.ts';
import { fastestOf, statisticsOf, winTrend } from './statistics.ts';
import { samplesOf, TraceRecorder } from '#lib/record/trace.ts';

const DAY = 86_400_000;
const games = [
  ['won', 30],
  ['won', 40],
  ['unfinished', 2],
  ['won', 20],
  ['lost', 1],
  ['won', 20],
  ['won', 5, true],
].map(([result, seconds, hinted = false], day) => ({
  date: day * DAY,
  result,
  origin: 'random',
  hinted,
  time: seconds * 1000,
  category: 'one',
  bv3: 60,
  solvedBv3: 60,
  clicks: 80,
}));

test('streaks, rates and medians follow the order of play', () => {
  expect(statisticsOf(games.toReversed())).toMatchObject({
    finished: 6,
    unfinished: 1,
    winRate: 5 / 6,
    streak: 2,
    longestStreak: 2,
    medianTime: 20_000,
    medianBv3PerSecond: 3,
    medianEfficiency: 0.75,
  });
});

test('neither a quick loss, an assisted win nor an equal time is a best', () => {
  expect(bestGames(games.toReversed())).toMatchObject([{ date: 3 * DAY }]);
  expect(fastestOf(games).date).toBe(3 * DAY);
  expect(sorted(games, 'time', true).map(({ date }) => date / DAY)).toEqual([6, 3, 5, 0, 1, 2, 4]);
});

test('the moving median looks back over wins', () => {
  const medians = winTrend(statisticsOf(games).wins, 3, 100).map(({ median }) => median / 1000);
  expect(medians).toEqual([30, 35, 30, 20, 20]);
});

test('a trace keeps every press, thins the rest, and goes on after a reload', () => {
  const samples = [
    [40, 0],
    [45, 0],
    [50, 1],
    [55, 0],
    [90, 0],
  ].map(([time, buttons]) => ({ time, x: time / 4, y: -0.5, buttons }));
  const before = new TraceRecorder();
  samples.slice(0, 3).forEach((sample) => before.add(sample));
  const after = new TraceRecorder(before.trace);
  samples.slice(3).forEach((sample) => after.add(sample));
  expect(samplesOf(after.trace)).toEqual(samples.toSpliced(1, 1));
});

test('a long game that ends after a short one follows it in a streak', () => {
  const long = { ...games[0], result: 'won', date: 0, time: 90_000 };
  const short = { ...games[0], result: 'lost', date: 30_000, time: 1000 };
  expect(statisticsOf([long, short]).streak).toBe(1);
});

test('a game that is left for another ends a streak, and the one under way does not', () => {
  const streakOf = (...results) =>
    statisticsOf(results.map((result, day) => ({ ...games[0], result, date: day * DAY }))).streak;
  expect(streakOf('won', 'won', 'unfinished')).toBe(2);
  expect(streakOf('won', 'won', 'unfinished', 'unfinished')).toBe(0);
  expect(streakOf('won', 'won', 'unfinished', 'won')).toBe(1);
});
