import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewedGame, several } from '../../../tests/support/reviewed.ts';
import { importedNames, isClaimed } from './claims.ts';
import { countLosses, readingTimesOf } from './habits.ts';
import { recordGame, gamesByDay, timeHistogram, yearsPlayed } from './statistics.ts';
import { sortOut } from './reviewed.ts';
import { splitIntoRuns } from './samples.ts';

const SPENT = { reading: 1000 };
const gameOf = (index, game) => reviewedGame(index, SPENT, game).game;

test('a reading has a time only where it came up often enough', () => {
  const readings = (at) =>
    at < 10 ? { '1-2': [1, 2000] } : { '1-2': [3, 3000], ...(at === 19 && { set: [4, 100] }) };
  const games = several(20, (at) => reviewedGame(at, SPENT, {}, { readings: readings(at) }));
  expect(readingTimesOf(games)).toEqual([
    { reading: '1-2', count: 40, overall: 1250, first: 2000, latest: 1000 },
    { reading: 'set', count: 4, overall: null, first: null, latest: null },
  ]);
});

test('losses are counted by the move that lost', () => {
  const lost = ['forced', 'mistake', 'mistake'].map((loss, at) =>
    reviewedGame(at, SPENT, { result: 'lost' }, { loss }),
  );
  expect(countLosses([...lost, reviewedGame(3, SPENT)])).toEqual([
    ['mistake', 2],
    ['forced', 1],
  ]);
});

test('a game is due where its insight is missing, old, damaged or of another copy', () => {
  const all = [
    reviewedGame(0, SPENT),
    reviewedGame(1, SPENT, {}, { id: 'missing' }),
    reviewedGame(2, SPENT, {}, { version: 0 }),
    reviewedGame(3, SPENT, {}, { spent: null }),
    reviewedGame(4, SPENT, { time: 2000 }),
    reviewedGame(5, SPENT, { width: 200, height: 200 }),
    reviewedGame(6, SPENT, { result: 'lost', isOneClick: true }),
  ];
  const games = all.map(({ game }) => game);
  expect(
    sortOut(
      games,
      all.map(({ insight }) => insight),
    ),
  ).toEqual({
    reviewed: [all[0]],
    due: games.slice(1, 5),
    tooLarge: 1,
  });
});

test('names are claimed one by one, the empty one too', () => {
  const games = [undefined, 'Ann', '', 'Ann'].map((player, at) =>
    gameOf(at, player === undefined ? {} : { player, origin: 'import' }),
  );
  expect(games.map((game) => isClaimed(game, ['']))).toEqual([false, false, true, false]);
  expect(importedNames(games, ['', 'gone'])).toEqual([
    { name: 'Ann', games: 2, isClaimed: false },
    { name: '', games: 1, isClaimed: true },
  ]);
});

test('an efficiency record takes a clean win on a fresh board, and a tie goes to the earlier', () => {
  const barred = [{ hinted: true }, { origin: 'retry' }, { result: 'lost' }].map((game, at) =>
    gameOf(at, { ...game, clicks: 50 }),
  );
  const fair = [gameOf(5, { clicks: 90 }), gameOf(4, { clicks: 90 }), gameOf(3, { clicks: 120 })];
  expect(recordGame([...barred, ...fair], 'efficiency')).toBe(fair[1]);
  expect(recordGame(barred, 'efficiency')).toBeUndefined();
});

test('runs and bars hold every win once', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(5_000_000), { minLength: 5, maxLength: 200, size: 'max' }),
      (times) => {
        expect(splitIntoRuns(times).flatMap(({ items }) => items)).toEqual(times);
        const bars = timeHistogram(times.map((time) => ({ time })));
        expect(bars.length).toBeLessThanOrEqual(17);
        expect(bars.reduce((sum, { count }) => sum + count, 0)).toBe(times.length);
        for (const { from, to, count } of bars) {
          expect(times.filter((time) => time / 1000 >= from && time / 1000 < to)).toHaveLength(
            count,
          );
        }
      },
    ),
  );
});

test('the calendar counts local days, with a leap day', () => {
  const games = [
    [2024, 1, 29, 0, 1],
    [2024, 1, 29, 23, 59],
    [2025, 0, 1],
  ].map((parts) => ({ date: +new Date(...parts) }));
  const days = gamesByDay(games, 2024);
  expect([days.length, yearsPlayed(games)]).toEqual([366, [2025, 2024]]);
  expect(days.filter((day) => day.games > 0)).toEqual([{ month: 1, day: 29, games: 2 }]);
});
