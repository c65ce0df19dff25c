import { expect, test } from 'vitest';
import { drawn, playGame } from '../../../tests/support/games.ts';
import { parseRecord } from '#lib/formats/record-schema.ts';
import { recordOf } from '#lib/machine/game-context.ts';
import { summarise } from '#lib/record/summary.ts';
import {
  cleanWins,
  currentStreak,
  dailyDays,
  dailyStreak,
  longestStreak,
  streakCuts,
} from './daily.ts';

/** Games on boards of January, in the order of play. */
const played = (...games) =>
  games.map(([date, changes], index) => ({
    id: `game-${index}`,
    date: index * 1e6,
    day: `2027-01-0${date}`,
    board: date,
    time: 50_000,
    result: 'won',
    hinted: false,
    ...changes,
  }));

const winOf = (...games) => dailyDays(played(...games)).get('2027-01-01').win;

test('a win from the archive is marked, and mends no streak', () => {
  const games = played([1], [2], [4], [3, { isLate: true }]);
  expect([dailyStreak(games, '2027-01-04'), longestStreak(games)]).toEqual([1, 2]);
  expect(dailyDays(games).get('2027-01-03')).toMatchObject({ mark: 'wonLate', win: { streak: 0 } });
});

test('a stored win counts whatever its date, unless its record says that it was late', () => {
  const streakOf = (more) => {
    const origin = { kind: 'daily', day: '2020-01-01', ...more };
    const record = recordOf(playGame({ ...drawn('.*'), origin }, [['reveal', 0]]));
    return dailyStreak([summarise(parseRecord(record))], '2020-01-01');
  };
  expect([streakOf({}), streakOf({ isLate: true })]).toEqual([1, 0]);
});

test('hints in an earlier try or in practice taint a win, and later ones do not', () => {
  const hinted = { hinted: true, result: 'lost' };
  expect(winOf([1, hinted], [1])).toMatchObject({ tries: 2, isHelped: true });
  expect(winOf([1, { ...hinted, day: undefined }], [1])).toMatchObject({
    tries: 1,
    isHelped: true,
  });
  expect(winOf([2, hinted], [1], [1, hinted])).toMatchObject({ tries: 1, isHelped: false });
});

test('only a first try without hints competes for the daily best', () => {
  const games = played(
    [1, { time: 60_000 }],
    [1, { time: 1 }],
    [2, { result: 'lost' }],
    [2, { time: 2 }],
    [3, { time: 3, hinted: true }],
    [4],
    [5],
  );
  expect(cleanWins(dailyDays(games)).map(({ day }) => day.at(-1))).toEqual(['4', '5', '1']);
});

test('a streak stands until 01:00 while yesterday’s try can still save it', () => {
  const streakAt = (time, ...more) =>
    currentStreak(played([1], [2], ...more), '2027-01-04', Date.parse(`2027-01-04T${time}`));
  const open = [3, { result: 'unfinished' }];
  expect([streakAt('00:59', open), streakAt('01:00', open)]).toEqual([2, 0]);
  expect([streakAt('00:30', open, [4]), streakAt('00:30', open, [3])]).toEqual([3, 3]);
  expect(streakAt('00:30', [3, { result: 'unfinished', isLate: true }])).toBe(0);
  expect(streakAt('00:30', [3, { result: 'lost' }])).toBe(0);
});

test('deleting a day’s only win cuts the streaks, and deleting one of two does not', () => {
  const games = played([1], [2], [3], [4], [4]);
  const cuts = (id) => streakCuts(games, id, '2027-01-04', Date.parse('2027-01-04T12:00'));
  expect(cuts('game-2')).toEqual([
    { streak: 'current', from: 4, to: 1 },
    { streak: 'longest', from: 4, to: 2 },
  ]);
  expect(cuts('game-4')).toEqual([]);
});
